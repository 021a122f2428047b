#include "widgets/figures/history_figures.h"

#include "core/experiment/results/comparison.h"
#include "widgets/theme/theme.h"

#include <QObject>

namespace oddscope {
namespace {

/// At the steps at which every run has the measure.
QList<QPointF> meanCurve(const RunList& runs, TestMeasure measure)
{
    std::map<std::int64_t, std::pair<QPointF, std::size_t>> sums;
    for (const RunPointer& run : runs) {
        for (const TestPoint& point : run->record().testPoints) {
            if (const std::optional<double>& value = point.*measure) {
                sums[point.step].first += QPointF(point.seconds, *value);
                ++sums[point.step].second;
            }
        }
    }
    QList<QPointF> points;
    for (const auto& [step, sum] : sums) {
        if (sum.second == runs.size()) {
            points << sum.first / static_cast<double>(runs.size());
        }
    }
    return points;
}

} // namespace

Figure emptyHistoryFigure(TestMeasure measure)
{
    const bool isPrecision = measure == &TestPoint::averagePrecision;
    return {.x = {.label = QObject::tr("Training time in seconds")},
            .y = {.label = isPrecision ? QObject::tr("Average precision") : QObject::tr("Mean log-likelihood")},
            .legend = Figure::besidePlot,
            .message =
                isPrecision
                    ? QObject::tr(
                          "No curve. It needs novel test samples, and a\nDGP, VAE or NADE, or on a table any network.")
                    : QObject::tr("No curve. Train a DGP, a VAE or a NADE.")};
}

Figure historyByMethod(const RunList& runs, const RunPointer& focus, TestMeasure measure)
{
    Figure figure = emptyHistoryFigure(measure);
    std::size_t position = 0;
    for (const ComparisonRow& row : compareRuns(runs)) {
        const QColor colour = seriesColour(position++);
        if (QList<QPointF> points = meanCurve(row.runs, measure); !points.isEmpty()) {
            figure.series.push_back({.name = row.title(),
                                     .colour = colour,
                                     .line = std::ranges::contains(row.runs, focus) ? Figure::Series::Line::Bold
                                                                                    : Figure::Series::Line::Solid,
                                     .points = std::move(points)});
            figure.message.clear();
        }
    }
    return figure;
}

} // namespace oddscope
