#include "core/data/tables/table_column.h"

#include "core/data/failure.h"
#include "core/numeric/text.h"

#include <QLocale>
#include <QObject>

#include <bit>
#include <cmath>

namespace oddscope {
namespace {

constexpr std::uint32_t quietNan = 0x7fc0'0000;
constexpr std::uint32_t payload = 0x003f'ffff;

} // namespace

QString useName(ColumnUse use)
{
    return QStringList{"numeric", "categorical", "ignored"}.at(static_cast<int>(use));
}

ColumnUse useNamed(const QString& name)
{
    for (const ColumnUse use : {ColumnUse::Numeric, ColumnUse::Categorical, ColumnUse::Ignored}) {
        if (useName(use) == name) {
            return use;
        }
    }
    failUsage(QObject::tr("A column is numeric, categorical or ignored, not \"%1\".").arg(name));
}

float TextPool::add(std::string_view text)
{
    if (m_ends.size() == payload) {
        return cellOf(0);
    }
    m_ends.push_back(m_bytes.append(text).size());
    return cellOf(m_ends.size());
}

std::string_view TextPool::at(float cell) const
{
    const std::size_t number = numberOf(cell);
    if (number == 0 || number > m_ends.size()) {
        return {};
    }
    const std::size_t start = number > 1 ? m_ends[number - 2] : 0;
    return std::string_view(m_bytes).substr(start, m_ends[number - 1] - start);
}

std::size_t TextPool::numberOf(float cell)
{
    return std::isnan(cell) ? std::bit_cast<std::uint32_t>(cell) & payload : 0;
}

float TextPool::cellOf(std::size_t number)
{
    return std::bit_cast<float>(quietNan | static_cast<std::uint32_t>(number));
}

QString TableColumn::textOf(float cell) const
{
    if (std::isnan(cell)) {
        return QString::fromUtf8(QByteArrayView(texts.at(cell)));
    }
    if (const auto found = categories.find(cell); found != categories.end()) {
        return found->second;
    }
    // Through the float's shortest text, or 0.1 would show as 0.100000001.
    return QString::number(parseNumber<double>(exactText(cell)).value_or(0) + offset, 'g', 15);
}

QString TableColumn::summary() const
{
    if (type == Type::Number && range.first == range.second) {
        return categories.empty() ? QObject::tr("none") : textOf(range.first);
    }
    if (type == Type::Number) {
        return QObject::tr("%1 to %2")
            .arg(range.first + offset, 0, 'g', offset == 0 ? 4 : 12)
            .arg(range.second + offset, 0, 'g', offset == 0 ? 4 : 12);
    }
    return type == Type::Text ? QObject::tr("many") : QObject::tr("%1 different").arg(categories.size());
}

QString typeName(TableColumn::Type type)
{
    return QStringList{"number", "category", "text"}.at(static_cast<int>(type));
}

bool TableColumn::allows(ColumnUse use) const
{
    if (use == ColumnUse::Numeric) {
        return type == Type::Number;
    }
    return use == ColumnUse::Ignored || !categories.empty();
}

} // namespace oddscope
