#include "widgets/samples/row_entries.h"

#include <QHeaderView>
#include <QtMath>
#include <cmath>
#include <numeric>

namespace oddscope {

std::vector<BarList::Entry> explainRow(const Dataset& dataset, const std::vector<Field>& fields,
                                       const Reconstruction& row, Doubt doubt)
{
    const double total = std::reduce(row.errors.begin(), row.errors.end(), 0.0);
    std::vector<BarList::Entry> entries;
    for (const Field& field : fields) {
        const double share = total > 0 ? row.errors[field.column] / total : 0;
        const QString value = dataset.cellText(row.source.sample, field.column);
        entries.push_back(
            {.texts = {dataset.table[field.column].name, value.isEmpty() ? QObject::tr("missing") : value,
                       describePrediction(dataset, field, row, doubt), QString::number(qRound(100 * share)) + '%'},
             .fraction = share});
    }
    std::ranges::stable_sort(entries, std::greater(), &BarList::Entry::fraction);
    return entries;
}

BarList* makeRowList(const QString& name)
{
    auto* list =
        new BarList(name, {QObject::tr("Column"), QObject::tr("Value"), QObject::tr("Expected"), QObject::tr("Share")});
    list->setColumnWidth(1, 96);
    list->setColumnWidth(2, 140);
    list->setColumnWidth(3, 56);
    list->horizontalHeader()->setToolTip(QObject::tr("Expected is the mean ± one deviation, or the likeliest category "
                                                     "with its chance. Share is the column's part in the score."));
    return list;
}

QString describePrediction(const Dataset& dataset, const Field& field, const Reconstruction& row, Doubt doubt)
{
    const TableColumn& column = dataset.table[field.column];
    const float value = row.frames[field.column];
    const float deviation = row.deviations[field.column];
    if (std::isnan(value)) {
        return {};
    }
    if (field.isCategorical) {
        return doubt == Doubt::LeftOut
                   ? column.textOf(value)
                   : QString("%1 (%2%)").arg(column.textOf(value), QString::number(qRound(100 * (1 - deviation))));
    }
    // Two digits of the deviation, or without one, three of the column's range.
    const double unit = deviation > 0 ? deviation / 10 : (column.range.second - column.range.first) / 100;
    const int decimals = unit > 0 ? std::clamp(-qFloor(std::log10(unit)), 0, 12) : 3;
    const QString mean = QString::number(value + column.offset, 'f', decimals);
    return deviation > 0 && doubt == Doubt::Shown ? mean + " ± " + QString::number(deviation, 'f', decimals) : mean;
}

} // namespace oddscope
