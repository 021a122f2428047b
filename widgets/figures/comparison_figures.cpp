#include "widgets/figures/comparison_figures.h"

#include "core/numeric/significance.h"
#include "core/numeric/statistics.h"

#include <algorithm>

#include "core/experiment/results/comparison.h"
#include "core/experiment/wording.h"
#include "widgets/theme/theme.h"

namespace oddscope {

Figure dotPlotByContext(const std::vector<ComparisonRow>& rows, const QStringList& contexts, Metric metric)
{
    const QStringList names = contexts.size() > 1 ? contexts + QStringList{QObject::tr("Mean")} : contexts;
    const auto count = static_cast<double>(rows.size());
    Figure figure{.x = {.label = QObject::tr("%1, with its deviation over seeds").arg(metricName(metric))},
                  .y = cellAxis({}, names.size(), names),
                  .legend = Figure::besidePlot,
                  .message = QObject::tr("It needs both normal and novel test samples."),
                  .rowHeight = 12 + ((names.size() > 8 ? 2.5 : 5) * count)};
    for (const ComparisonRow& row : rows) {
        const std::size_t position = figure.series.size();
        Figure::Series series{
            .name = row.title(), .colour = seriesColour(position), .line = Figure::Series::Line::None};
        for (qsizetype index = 0; index < names.size(); ++index) {
            if (const std::optional<Spread>& value = index < contexts.size() ? row.byContext[index] : row.mean) {
                series.points << QPointF(value->mean,
                                         static_cast<double>(index) +
                                             (0.7 * (((static_cast<double>(position) + 0.5) / count) - 0.5)));
                series.errors << value->deviation.value_or(0);
                figure.message.clear();
            }
        }
        figure.series.push_back(std::move(series));
    }
    return figure;
}

Figure rankDiagram(std::vector<ComparisonRow> rows)
{
    std::erase_if(rows, [](const ComparisonRow& row) { return !row.averageRank; });
    if (rows.size() < 2) {
        return {.message = QObject::tr("Ranks need two methods or more.")};
    }
    std::ranges::stable_sort(rows, {}, &ComparisonRow::averageRank);
    const double critical =
        criticalRankDifference(rows.size(), std::ranges::min(rows, {}, &ComparisonRow::rankCount).rankCount);
    Figure figure{
        .x = {.label = QObject::tr("Average rank; bars span the critical difference, %1").arg(critical, 0, 'f', 2),
              .range = {{0.5, static_cast<double>(rows.size()) + 0.5}},
              .hasMargin = false},
        .y = cellAxis({}, rows.size()),
        .series = {{.colour = emphasisColour, .line = Figure::Series::Line::None, .tag = QObject::tr("average rank")}}};
    for (const ComparisonRow& row : rows) {
        figure.series.front().points << QPointF(row.averageRank.value_or(0),
                                                static_cast<double>(figure.y.names.size()));
        figure.series.front().errors << critical / 2;
        figure.y.names << row.title();
        if (const qsizetype rank = figure.y.names.size(); rows.size() <= 12 || rank % 2 == 1) {
            figure.x.ticks.append({rank, QString::number(rank)});
        }
    }
    return figure;
}

} // namespace oddscope
