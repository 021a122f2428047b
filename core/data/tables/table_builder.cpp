#include "core/data/tables/table_builder.h"

#include "core/data/failure.h"
#include "core/data/tables/table_labels.h"
#include "core/numeric/large_memory.h"
#include "core/numeric/vectorised.h"

#include <QCryptographicHash>
#include <QObject>
#include <QRegularExpression>
#include <QSet>
#include <QtEndian>

#define XXH_INLINE_ALL
#include <xxhash.h>

#include <cmath>

namespace oddscope {
namespace {

/// Several spellings can be one category.
constexpr std::size_t mostSpellings = 8 * mostCategories;
/// A float keeps whole numbers up to 16 million apart.
constexpr double largestWithoutOffset = 1e6;
/// Half the range, so that it still fits with the offset taken off.
constexpr double largestNumber = std::numeric_limits<float>::max() / 2;
/// Fewer rows than this say nothing about whether a column numbers them.
constexpr std::size_t fewestIdRows = 10;

/// Returns whether all are numbers that a cell can hold.
ODDSCOPE_VECTORISED bool toCells(std::span<const double> numbers, float* cells)
{
    int wild = 0;
#pragma omp simd simdlen(4) reduction(| : wild)
    for (std::size_t i = 0; i < numbers.size(); ++i) {
        cells[i] = static_cast<float>(numbers[i]) + 0.0F;
        wild |= std::abs(cells[i]) < static_cast<float>(largestNumber) ? 0 : 1;
    }
    return wild == 0;
}

QString tidied(std::string_view bytes)
{
    QString text = QString::fromUtf8(QByteArrayView(bytes)).simplified().normalized(QString::NormalizationForm_C);
    const bool isQuoted = text.size() > 1 && text.front() == text.back() && QStringView(u"'\"").contains(text.front());
    return isQuoted ? text.sliced(1, text.size() - 2).trimmed() : text;
}

/// Letter case does not count, except in a single letter.
QString comparable(const QString& text)
{
    return text.size() > 1 ? text.normalized(QString::NormalizationForm_KC).toCaseFolded() : text;
}

/// A whole number from -2^24 to -2^23, where a column of categories has no numbers of its own.
float hashedCell(const QString& text)
{
    const QByteArray hash = QCryptographicHash::hash(comparable(text).toUtf8(), QCryptographicHash::Sha1);
    return -static_cast<float>((qFromLittleEndian<quint32>(hash.data()) >> 10U) + 0x80'0000);
}

/// By its name, which also finds a spreadsheet's serial days, or by its first text.
bool holdsDates(const TableColumn& column)
{
    static const QRegularExpression name("^(date|datum|datetime|time[_ ]?stamp)$",
                                         QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression date(
        R"(^(\d{4}([-/.])\d\d?\2\d\d?|\d\d?([-/.])\d\d?\3\d\d(\d\d)?|\d\d?[-. ]+\pL{3,9}[-. ]+\d\d(\d\d)?|\pL{3,9}\.? \d\d?, \d{4})($|[ T]))");
    const QString first =
        column.categories.empty() ? column.textOf(TextPool::cellOf(1)) : column.categories.begin()->second;
    return column.name.contains(name) || first.contains(date);
}

QString fingerprintOf(const std::vector<TableColumn>& columns, std::span<const float> cells)
{
    const XXH128_hash_t ofCells = XXH3_128bits(cells.data(), cells.size_bytes());
    QCryptographicHash hash(QCryptographicHash::Blake2b_256);
    hash.addData(QByteArrayView(std::as_bytes(std::span(&ofCells, 1))));
    for (const TableColumn& column : columns) {
        hash.addData((column.name + '\n' + QString::number(column.offset, 'g', 17) + '\n').toUtf8());
    }
    return hash.result().toHex();
}

} // namespace

bool meansMissing(std::string_view text)
{
    static constexpr std::array words{"", "?", "na", "n/a", "n.a.", "nan", "null", "#n/a", "<na>", "nat", "#nv"};
    // Spreadsheets write their errors as #DIV/0! and the like.
    return (text.starts_with('#') && (text.ends_with('!') || text.ends_with('?'))) ||
           std::ranges::any_of(words, [text](std::string_view word) {
               return word.size() == text.size() && QByteArrayView(word).compare(text, Qt::CaseInsensitive) == 0;
           });
}

TableBuilder::TableBuilder(const std::vector<Heading>& headings, std::size_t expectedRows)
{
    checkSize(1, static_cast<double>(headings.size()));
    m_columns.resize(headings.size());
    m_tallies.resize(headings.size());
    QSet<QString> taken;
    for (std::size_t index = 0; index < headings.size(); ++index) {
        const QString given = tidied(headings[index].name.toStdString());
        QString name = given.isEmpty() ? "column" + QString::number(index + 1) : given;
        while (taken.contains(name)) {
            name += '_' + QString::number(index + 1);
        }
        taken << name;
        m_columns[index].name = name;
        m_tallies[index].hasName = !given.isEmpty();
        m_tallies[index].isCategorical = headings[index].isCategorical;
    }
    // Only what is filled takes memory, whereas growing would copy it all.
    m_cells.reserve(std::min(expectedRows * headings.size(), mostCells));
    adviseHugePages(m_cells.data(), m_cells.capacity() * sizeof(float));
}

void TableBuilder::checkSize(double rows, double columns)
{
    if (columns > mostColumns || rows * columns > mostCells) {
        fail(QObject::tr("is past the limit of %1 columns and %2 cells.").arg(mostColumns).arg(mostCells));
    }
}

void TableBuilder::addNumber(double number)
{
    if (!(std::abs(number) < largestNumber)) {
        addText(std::isnan(number) ? "" : "inf");
        return;
    }
    Tally& tally = m_tallies[m_next];
    double& offset = m_columns[m_next].offset;
    if (tally.numberCount == 0 && std::abs(number) > largestWithoutOffset) {
        offset = std::round(number);
    }
    if (std::abs(number) < std::abs(number - offset)) {
        dropOffset();
    }
    tally.isRising = tally.isRising && number > tally.highest;
    tally.isWhole = tally.isWhole && number == std::floor(number);
    tally.count(number);
    tally.sum += number - offset;
    // The sum turns -0 into 0.
    const float cell = static_cast<float>(number - offset) + 0.0F;
    if (tally.numbers.size() <= mostCategories) {
        tally.numbers.insert(cell);
    }
    add(cell);
}

void TableBuilder::addNumbers(std::span<const double> numbers)
{
    while (m_measuredCount < m_columns.size() && !m_tallies[m_measuredCount].isWhole &&
           m_tallies[m_measuredCount].numbers.size() > mostCategories && m_columns[m_measuredCount].offset == 0) {
        ++m_measuredCount;
    }
    if (m_next + numbers.size() > m_measuredCount || !addMeasurements(numbers)) {
        for (const double number : numbers) {
            addNumber(number);
        }
    }
}

bool TableBuilder::addMeasurements(std::span<const double> numbers)
{
    const std::size_t start = m_cells.size();
    m_cells.resize(start + numbers.size());
    if (!toCells(numbers, m_cells.data() + start)) {
        m_cells.resize(start);
        return false;
    }
    for (Tally* tally = &m_tallies[m_next]; const double number : numbers) {
        tally++->count(number);
    }
    advance(numbers.size());
    return true;
}

void TableBuilder::dropOffset()
{
    Tally& tally = m_tallies[m_next];
    const double offset = std::exchange(m_columns[m_next].offset, 0);
    tally.sum += offset * static_cast<double>(tally.numberCount);
    tally.numbers.clear();
    for (std::size_t index = m_next; index < m_cells.size(); index += m_columns.size()) {
        if (float& cell = m_cells[index]; !std::isnan(cell)) {
            cell = static_cast<float>(cell + offset);
            if (tally.numbers.size() <= mostCategories) {
                tally.numbers.insert(cell);
            }
        }
    }
}

void TableBuilder::addText(std::string_view text)
{
    Tally& tally = m_tallies[m_next];
    const auto known = tally.cellOfText.find(text);
    float cell = TextPool::cellOf(0);
    if (known != tally.cellOfText.end()) {
        cell = known->second;
    } else if (!meansMissing(text)) {
        cell = m_columns[m_next].texts.add(text);
        if (tally.cellOfText.size() <= mostSpellings) {
            tally.cellOfText.emplace(text, cell);
        }
    }
    tally.textCount += TextPool::numberOf(cell) > 0 ? 1 : 0;
    add(cell);
}

void TableBuilder::add(float cell)
{
    m_cells.push_back(cell);
    advance(1);
}

void TableBuilder::advance(std::size_t count)
{
    m_next += count;
    if (m_next == m_columns.size()) {
        m_next = 0;
        checkSize(static_cast<double>(m_cells.size()), 1);
    }
}

Dataset TableBuilder::finish(bool labelMayBeLast)
{
    if (m_cells.empty()) {
        fail(QObject::tr("holds no rows of data."));
    }
    Dataset dataset;
    dataset.kind = DataKind::Table;
    dataset.layout = Layout::Table;
    std::vector<std::pair<std::size_t, std::vector<float>>> replacements;
    for (std::size_t index = 0; index < m_columns.size(); ++index) {
        if (std::vector<float> cells = settleType(index, dataset);
            cells.size() > 1 || m_columns[index].type == TableColumn::Type::Category) {
            replacements.emplace_back(index, std::move(cells));
        }
        suggestUse(index);
    }
    for (std::size_t start = 0; start < m_cells.size(); start += m_columns.size()) {
        for (const auto& [index, cells] : replacements) {
            float& cell = m_cells[start + index];
            cell = std::isnan(cell) ? cells[TextPool::numberOf(cell)] : cell;
        }
    }
    dataset.fingerprint = fingerprintOf(m_columns, m_cells);
    dataset.samples = SampleArray(std::move(m_cells), m_columns.size());
    dataset.table = std::move(m_columns);
    addTableLabels(dataset, labelMayBeLast);
    for (std::size_t index = 0; index < dataset.table.size(); ++index) {
        const TableColumn& column = dataset.table[index];
        // A separator at the end of each line makes a column that nobody meant.
        const bool isMeant = m_tallies[index].hasName || column.missingCount < dataset.size();
        if (!column.remark.isEmpty() && isMeant) {
            dataset.problems.push_back(
                {column.name, QObject::tr("%1, so it is not used as a feature.").arg(column.remark)});
        }
    }
    return dataset;
}

std::vector<float> TableBuilder::settleType(std::size_t index, Dataset& dataset)
{
    TableColumn& column = m_columns[index];
    Tally& tally = m_tallies[index];
    std::vector<float> cells(column.texts.size() + 1, TextPool::cellOf(0));
    // Among many different numbers, a few words are a way of leaving cells out. Among a few, they are categories too.
    const bool hasStrays =
        tally.textCount > 0 && !tally.isCategorical &&
        (tally.numbers.size() > 10 ? tally.textCount * 10 <= tally.numberCount || column.texts.size() <= 2
                                   : tally.textCount == 1 && tally.numberCount >= 50);
    if (hasStrays) {
        dataset.problems.push_back(
            {column.name,
             QObject::tr("has cells that are not numbers, such as \"%1\". They count as missing: %2.")
                 .arg(tidied(column.texts.at(TextPool::cellOf(1))).left(40), QString::number(tally.textCount))});
        tally.textCount = 0;
    }
    column.missingCount = rowCount() - tally.numberCount - tally.textCount;
    if (tally.numberCount > 0) {
        column.range = {static_cast<float>(tally.lowest - column.offset),
                        static_cast<float>(tally.highest - column.offset)};
    }
    for (const float number : tally.numbers) {
        column.categories.emplace(number, column.textOf(number));
    }
    for (std::size_t number = 1;
         number < cells.size() && tally.textCount > 0 && column.categories.size() <= mostCategories; ++number) {
        const QString text = tidied(column.texts.at(TextPool::cellOf(number)));
        cells[number] = hashedCell(text);
        while (comparable(column.categories.emplace(cells[number], text).first->second) != comparable(text)) {
            cells[number] -= 1;
        }
    }
    if (column.categories.size() > mostCategories) {
        column.categories.clear();
    }
    // One value among blanks is a mark, such as an error code, and the blanks are its other category.
    const bool isMark = column.categories.size() == 1 && 2 * column.missingCount > rowCount();
    if (isMark) {
        cells.front() = column.categories.emplace(hashedCell({}), QString()).first->first;
        column.missingCount = 0;
    }
    if (tally.textCount > 0 || isMark) {
        column.type = column.categories.empty() ? TableColumn::Type::Text : TableColumn::Type::Category;
    }
    if (column.type == TableColumn::Type::Text) {
        return {};
    }
    column.texts = {};
    return cells;
}

void TableBuilder::suggestUse(std::size_t index)
{
    TableColumn& column = m_columns[index];
    const Tally& tally = m_tallies[index];
    const bool isNumber = column.type == TableColumn::Type::Number;
    const auto rows = static_cast<double>(rowCount());
    const bool isShuffledCount = tally.highest - tally.lowest + 1 == rows &&
                                 tally.numbers.size() >= std::min(rowCount(), mostCategories) &&
                                 tally.sum == rows * (((tally.lowest + tally.highest) / 2) - column.offset);
    const bool counts =
        isNumber && tally.isWhole && tally.numberCount == rowCount() && (tally.isRising || isShuffledCount);
    const bool names = !isNumber && std::max(column.texts.size(), column.categories.size()) == rowCount();
    column.isId = (counts || names) && rowCount() >= fewestIdRows;
    if (column.isId) {
        column.remark = QObject::tr("only tells the rows apart");
    } else if (holdsDates(column)) {
        column.remark = QObject::tr("holds dates, which later rows never share");
    } else if (column.type == TableColumn::Type::Text) {
        column.remark = QObject::tr("has over %1 different texts").arg(mostCategories);
    } else if (column.missingCount == rowCount()) {
        column.remark = QObject::tr("is empty");
    } else if (column.categories.size() == 1) {
        column.remark = QObject::tr("is constant");
    }
    const bool isFlag = tally.isWhole && tally.lowest == 0 && tally.highest == 1;
    if (!column.remark.isEmpty()) {
        column.suggestedUse = ColumnUse::Ignored;
    } else if ((!isNumber || isFlag || tally.isCategorical) && column.allows(ColumnUse::Categorical)) {
        column.suggestedUse = ColumnUse::Categorical;
    }
}

} // namespace oddscope
