#include "core/data/tables/table_labels.h"

#include <QCollator>
#include <QObject>
#include <QRegularExpression>

#include <cmath>

namespace oddscope {
namespace {

/// In a wider table, such as one of pixels, numbers are offered as labels only at its edges.
constexpr std::size_t mostOfferedColumns = 256;
constexpr qsizetype mostGuessedClasses = 20;

Column columnOf(const Dataset& dataset, std::size_t index)
{
    const TableColumn& own = dataset.table[index];
    std::vector<std::pair<float, QString>> sorted(own.categories.begin(), own.categories.end());
    if (own.type != TableColumn::Type::Number) {
        QCollator natural(QLocale::English);
        natural.setNumericMode(true);
        std::ranges::stable_sort(sorted, natural, &std::pair<float, QString>::second);
    }
    Column column;
    column.name = own.name;
    if (own.missingCount > 0) {
        column.values << QString();
        column.captions << QObject::tr("(none)");
    }
    std::unordered_map<float, int> codeOf;
    for (const auto& [cell, text] : sorted) {
        codeOf[cell] = static_cast<int>(column.values.size());
        column.values << text;
        column.captions << (text.isEmpty() ? QObject::tr("(none)") : text);
    }
    column.codes.resize(dataset.size());
    const float* cells = dataset.samples.values().get() + index;
    for (std::size_t row = 0; row < dataset.size(); ++row) {
        const float cell = cells[row * dataset.table.size()];
        column.codes[row] = std::isnan(cell) ? 0 : codeOf[cell];
    }
    return column;
}

bool allValues(const Column& column, const std::function<bool(const QString&)>& isRight)
{
    return std::ranges::all_of(column.values,
                               [&](const QString& value) { return value.isEmpty() || isRight(value.toLower()); });
}

/// The signs that a column is the label, from the weakest.
enum class Sign : std::uint8_t { None, LastOfMany, FirstOfTwo, LastOfTwo, Words, NamePart, Name };

Sign signOf(const Column& column, bool isFirst, bool isLast)
{
    static const QRegularExpression name(
        "^(is[_ ]?)?(label|class|y|target|outlier|anomaly|anomalous|novel|novelty|abnormal|fault|faulty)s?$",
        QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression namePart("label|outlier|anomal|abnormal|fraud|attack",
                                             QRegularExpression::CaseInsensitiveOption);
    const bool isDiscrete =
        allValues(column, [](const QString& value) { return !value.contains('.') || value.toDouble() == 0; });
    const bool isFew = isDiscrete && column.values.size() <= mostGuessedClasses;
    if (column.name.contains(name) && (column.name.size() > 1 ? isDiscrete : isFew)) {
        return Sign::Name;
    }
    if (column.values.size() < 2 || !isFew) {
        return Sign::None;
    }
    if (column.name.contains(namePart)) {
        return Sign::NamePart;
    }
    if (allValues(column, [](const QString& value) { return isWordForNormal(value) || isWordForNovel(value); })) {
        return Sign::Words;
    }
    if (isLast) {
        return column.values.size() == 2 ? Sign::LastOfTwo : Sign::LastOfMany;
    }
    // Where nothing has a name, and every column is of categories, the class often comes first.
    return isFirst && column.values.size() == 2 ? Sign::FirstOfTwo : Sign::None;
}

/// Takes the parts from a column that says train or test, if this is one.
void takeParts(Dataset& dataset, const Column& column, TableColumn& own)
{
    const auto isPart = [](const QString& value) { return value == "train" || value == "training" || value == "test"; };
    if (column.values.size() > 1 && allValues(column, isPart)) {
        own.suggestedUse = ColumnUse::Ignored;
        own.remark = QObject::tr("marks the test rows");
        for (std::size_t row = 0; row < dataset.size(); ++row) {
            const bool isTest = column.values[column.codes[row]].compare("test", Qt::CaseInsensitive) == 0;
            dataset.parts[row] = isTest ? Part::Test : Part::Training;
        }
    }
}

} // namespace

void addTableLabels(Dataset& dataset, bool labelMayBeLast)
{
    dataset.parts.assign(dataset.size(), Part::Training);
    // Equal rows are natural in a table, and no sign of a common source.
    dataset.origins.resize(dataset.size());
    std::ranges::generate(dataset.origins, [row = std::size_t{0}]() mutable { return SampleId(row++); });

    std::vector<Sign> signs;
    std::size_t usable = 0;
    for (std::size_t index = dataset.table.size(); index-- > 0;) {
        TableColumn& own = dataset.table[index];
        const bool isOffered = own.type != TableColumn::Type::Number || dataset.table.size() <= mostOfferedColumns ||
                               index == 0 || index + 2 >= dataset.table.size();
        if (!own.categories.empty() && isOffered) {
            const Column& column = dataset.columns.emplace_back(columnOf(dataset, index));
            takeParts(dataset, column, own);
            const bool isContext = own.name.compare("context", Qt::CaseInsensitive) == 0;
            const bool isLast = labelMayBeLast && usable == 0 && index > 1 && own.remark.isEmpty();
            const bool isFirst = labelMayBeLast && index == 0 && own.name == "column1" &&
                                 !std::ranges::contains(dataset.table, TableColumn::Type::Number, &TableColumn::type);
            signs.push_back(isContext ? Sign::None : signOf(column, isFirst, isLast));
            // Whichever is chosen as the label, such a column would give it away.
            if (signs.back() >= Sign::NamePart) {
                own.suggestedUse = ColumnUse::Ignored;
            }
            dataset.contextColumns = isContext ? QStringList{own.name} : dataset.contextColumns;
        }
        usable += own.remark.isEmpty() && !dataset.contextColumns.contains(own.name) ? 1 : 0;
    }
    const auto best = std::ranges::max_element(signs);
    const bool hasLabel = best != signs.end() && *best > Sign::None;
    const std::ptrdiff_t label = hasLabel ? signs.end() - best - 1 : std::ssize(signs);
    std::ranges::reverse(dataset.columns);

    QString none = "none";
    while (std::ranges::contains(dataset.table, none, &TableColumn::name)) {
        none += '_';
    }
    dataset.columns.push_back(
        {.name = none, .values = {"normal"}, .captions = {}, .codes = std::vector<int>(dataset.size())});
    std::rotate(dataset.columns.begin(), dataset.columns.begin() + label, dataset.columns.begin() + label + 1);
}

const QString& noLabelColumn(const Dataset& dataset)
{
    const Column& first = dataset.columns.front();
    return first.name.startsWith("none") && !std::ranges::contains(dataset.table, first.name, &TableColumn::name)
               ? first.name
               : dataset.columns.back().name;
}

} // namespace oddscope
