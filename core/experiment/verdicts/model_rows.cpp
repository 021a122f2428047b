#include "core/experiment/verdicts/model_rows.h"

#include "core/data/context_scheme.h"
#include "core/data/failure.h"
#include "core/data/tables/table_column.h"
#include "core/numeric/ids.h"

#include <QHash>

#include <algorithm>
#include <limits>

namespace oddscope {
namespace {

using Cells = std::function<float(SampleId)>;

/// The reader takes a column of one number and blanks for categories, so its texts are read as numbers after all.
std::optional<QHash<float, float>> numbersOfCategories(const ModelColumn& wanted, const TableColumn& column)
{
    QHash<float, float> numbers;
    for (const auto& [cell, text] : column.categories) {
        bool isNumber = false;
        const double number = QString(text).replace(',', '.').toDouble(&isNumber);
        if (!isNumber && !text.isEmpty()) {
            return std::nullopt;
        }
        numbers[cell] = isNumber ? static_cast<float>(number - wanted.offset) : NAN;
    }
    return column.type == TableColumn::Type::Text ? std::nullopt : std::optional(numbers);
}

/// `categories` starts as the model's, and gets a cell for each text that the model has not seen.
Cells cellsFor(const ModelColumn& wanted, const Dataset& table, std::size_t position,
               std::map<float, QString>& categories)
{
    const TableColumn& column = table.table[position];
    const Cells cellOf = [&table, position](SampleId row) { return table.samples.frames(row)[position]; };
    if (wanted.holdsNumbers && column.type == TableColumn::Type::Number) {
        if (wanted.offset != 0 && column.offset == 0 &&
            std::max(-column.range.first, column.range.second) > std::abs(wanted.offset) / 2) {
            fail(QObject::tr("its column %1 has numbers far from the usual %2, beside which the others lose their last "
                             "digits. Score those rows apart.")
                     .arg(column.name)
                     .arg(wanted.offset, 0, 'g', 15));
        }
        return [cellOf, shift = column.offset - wanted.offset](SampleId row) {
            return static_cast<float>(cellOf(row) + shift);
        };
    }
    if (const auto numbers = wanted.holdsNumbers ? numbersOfCategories(wanted, column) : std::nullopt) {
        return [cellOf, numbers = *numbers](SampleId row) { return numbers.value(cellOf(row), NAN); };
    }
    if (!wanted.field.isCategorical) {
        fail(QObject::tr("its column %1 holds text, where the model learned numbers.").arg(column.name));
    }
    // By text, since a part of a column can be read as another type than the whole. The exact spelling goes first.
    QHash<QString, float> known{{"", NAN}};
    for (const auto& [cell, text] : wanted.categories) {
        known[text.toCaseFolded()] = cell;
    }
    for (const auto& [cell, text] : wanted.categories) {
        known[text] = cell;
    }
    return [&table, position, known, &categories, unseen = std::numeric_limits<float>::lowest()](SampleId row) mutable {
        const QString text = table.cellText(row, position);
        if (!known.contains(text) && !known.contains(text.toCaseFolded())) {
            unseen = std::nextafter(unseen, 0.0F);
            known[text] = unseen;
            categories[unseen] = text;
        }
        return known.value(text, known.value(text.toCaseFolded()));
    };
}

/// Without names, only the number of columns can show that they have shifted.
void checkUnnamedColumns(const ModelFile& model, const Dataset& table)
{
    const auto isUnnamed = [](const ModelColumn& column) {
        return column.name == "column" + QString::number(column.field.column + 1);
    };
    if (model.columns.empty() || !std::ranges::all_of(model.columns, isUnnamed)) {
        return;
    }
    if (table.table.size() != model.frameWidth && table.table.size() != model.columns.back().field.column + 1) {
        fail(QObject::tr("it has %1 columns. The model's table had %2, and no header to find them by.")
                 .arg(table.table.size())
                 .arg(model.frameWidth));
    }
}

} // namespace

Dataset rowsFor(const ModelFile& model, const Dataset& table)
{
    checkUnnamedColumns(model, table);
    Dataset rows;
    rows.kind = DataKind::Table;
    rows.layout = Layout::Table;
    rows.table.resize(model.frameWidth);
    std::vector<float> values(table.size() * model.frameWidth, NAN);
    const QStringList names = columnNamesOf(table);
    for (const ModelColumn& wanted : model.columns) {
        TableColumn& column = rows.table[wanted.field.column];
        column.name = wanted.name;
        column.type = wanted.holdsNumbers ? TableColumn::Type::Number : TableColumn::Type::Category;
        column.offset = wanted.offset;
        column.categories = wanted.categories;
        column.range = {NAN, NAN};
        const Cells cellOf = cellsFor(wanted, table, positionOfColumn(names, wanted.name), column.categories);
        for (std::size_t row = 0; row < table.size(); ++row) {
            const float cell = cellOf(SampleId(row));
            values[(row * model.frameWidth) + wanted.field.column] = cell;
            column.range = {std::fmin(column.range.first, cell), std::fmax(column.range.second, cell)};
        }
    }
    rows.samples = SampleArray(std::move(values), model.frameWidth);
    return rows;
}

std::vector<QStringList> groupsFor(const ModelFile& model, const Dataset& table)
{
    const QStringList& by = model.run.protocol.scheme.by;
    const QStringList names = columnNamesOf(table);
    const bool hasAny =
        std::ranges::any_of(by, [&names](const QString& name) { return names.contains(name, Qt::CaseInsensitive); });
    std::vector<QStringList> groups(table.size());
    for (const QString& name : hasAny ? by : QStringList()) {
        const std::size_t position = positionOfColumn(names, name);
        for (std::size_t row = 0; row < table.size(); ++row) {
            groups[row] << table.cellText(SampleId(row), position);
        }
    }
    return groups;
}

QStringList labelsFor(const ModelFile& model, const Dataset& table)
{
    const QString& name = model.run.protocol.scheme.labelColumn;
    const QStringList names = columnNamesOf(table);
    QStringList labels;
    if (names.contains(name, Qt::CaseInsensitive)) {
        const std::size_t position = positionOfColumn(names, name);
        for (std::size_t row = 0; row < table.size(); ++row) {
            labels << table.cellText(SampleId(row), position);
        }
    }
    return labels;
}

} // namespace oddscope
