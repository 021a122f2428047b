#include "core/data/tables/column_roles.h"
#include "widgets/common/bar_list.h"
#include "widgets/common/controls.h"
#include "widgets/explore/explanation.h"

#include <QCoreApplication>
#include <QHeaderView>
#include <QtMath>

#include <numeric>

namespace oddscope {
namespace {

class RowExplanation : public Explanation {
    Q_DECLARE_TR_FUNCTIONS(RowExplanation)

public:
    RowExplanation()
    {
        m_list->setColumnWidth(1, 104);
        m_list->setColumnWidth(2, 150);
        m_list->setColumnWidth(3, 60);
        auto* layout = new QVBoxLayout(this);
        layout->setContentsMargins({});
        layout->addWidget(m_list, 1);
        m_list->horizontalHeader()->setToolTip(tr("Expected is the mean ± one deviation, or the likeliest category "
                                                  "with its chance. Share is the column's part in the score."));
    }

    void explain(const Experiment& experiment, const RunPointer& run, Case source) override
    {
        worker().request(
            [model = reconstructor(), experiment, run, source](JobControl& /*control*/) {
                return entriesOf(experiment, model->reconstruct(experiment, run, source));
            },
            [this](const std::vector<BarList::Entry>& entries) {
                m_list->setEntries(entries);
                m_list->scrollToTop();
                show();
            });
    }

private:
    static std::vector<BarList::Entry> entriesOf(const Experiment& experiment, const Reconstruction& row)
    {
        const Dataset& dataset = *experiment.dataset;
        const double total = std::reduce(row.errors.begin(), row.errors.end(), 0.0);
        std::vector<BarList::Entry> entries;
        for (const Field& field : fieldsOf(dataset, experiment.protocol())) {
            const double share = total > 0 ? row.errors[field.column] / total : 0;
            const QString value = dataset.cellText(row.source.sample, field.column);
            entries.push_back(
                {.texts = {dataset.table[field.column].name, value.isEmpty() ? tr("missing") : value,
                           describePrediction(dataset, field, row), QString::number(qRound(100 * share)) + '%'},
                 .fraction = share});
        }
        std::ranges::stable_sort(entries, std::greater(), &BarList::Entry::fraction);
        return entries;
    }

    BarList* m_list = new BarList("rowExplanation", {tr("Column"), tr("Value"), tr("Expected"), tr("Share")});
};

} // namespace

Explanation* makeRowExplanation()
{
    return new RowExplanation;
}

QString describePrediction(const Dataset& dataset, const Field& field, const Reconstruction& row)
{
    const TableColumn& column = dataset.table[field.column];
    const float value = row.frames[field.column];
    const float deviation = row.deviations[field.column];
    if (std::isnan(value)) {
        return {};
    }
    if (field.isCategorical) {
        return QString("%1 (%2%)").arg(column.textOf(value), QString::number(qRound(100 * (1 - deviation))));
    }
    // Two digits of the deviation, or without one, three of the column's range.
    const double unit = deviation > 0 ? deviation / 10 : (column.range.second - column.range.first) / 100;
    const int decimals = unit > 0 ? std::clamp(-qFloor(std::log10(unit)), 0, 12) : 3;
    const QString mean = QString::number(value + column.offset, 'f', decimals);
    return deviation > 0 ? mean + " ± " + QString::number(deviation, 'f', decimals) : mean;
}

} // namespace oddscope
