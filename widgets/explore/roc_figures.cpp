#include "widgets/explore/roc_figures.h"

#include "core/experiment/result_tables.h"
#include "widgets/theme/theme.h"

#include <QObject>

namespace oddscope {
namespace {

Figure emptyRocFigure()
{
    return {.x = {.label = QObject::tr("False-alarm rate"), .range = {{0, 1}}},
            .y = {.label = QObject::tr("Hit rate"), .range = {{0, 1}}},
            .series = {{.colour = seriesColour(0), .line = Figure::Series::Line::Dashed, .points = {{0, 0}, {1, 1}}}},
            .legend = Qt::AlignBottom | Qt::AlignRight,
            .message = QObject::tr("No curve: it needs both\nnormal and novel test samples.")};
}

/// Adds the mean of the run's curves in `contexts`, if any has one.
void addCurve(Figure& figure, const RunResult& run, const std::vector<ContextId>& contexts, const QString& name,
              const QColor& colour, bool bold)
{
    std::vector<std::vector<RocPoint>> curves;
    std::vector<double> aucs;
    for (const ContextId context : contexts) {
        if (const std::optional<Metrics>& metrics = run.metrics(context)) {
            std::ranges::move(run.rocs(context), std::back_inserter(curves));
            aucs.push_back(metrics->auc);
        }
    }
    if (curves.empty()) {
        return;
    }
    Figure::Series series{.name = describeAuc(spreadOf(aucs).value_or(Spread()).mean) + "  " + name,
                          .colour = colour,
                          .line = bold ? Figure::Series::Line::Bold : Figure::Series::Line::Solid};
    for (const RocCorner& corner : meanRoc(curves)) {
        series.points << QPointF(corner.falseAlarmRate, corner.hitRate);
    }
    figure.series.push_back(std::move(series));
    figure.message.clear();
}

} // namespace

Figure rocByContext(const RunResult& run, const QStringList& contexts, std::optional<ContextId> focus)
{
    Figure figure = emptyRocFigure();
    for (qsizetype index = 0; index < contexts.size(); ++index) {
        const ContextId context(index);

        addCurve(figure, run, {context}, contexts[index], contextColour(context), focus == context);
    }
    return figure;
}

Figure rocByMethod(const RunList& runs, const RunPointer& focus, std::optional<ContextId> context)
{
    std::vector<ContextId> contexts;
    for (std::size_t index = 0; index < focus->record().protocol.scheme.contexts.size(); ++index) {
        if (!context || context->index() == index) {
            contexts.emplace_back(index);
        }
    }
    const auto seedOf = [](const RunPointer& run) { return run->record().spec.seed; };
    Figure figure = emptyRocFigure();
    std::size_t position = 0;
    for (const ComparisonRow& row : compareRuns(runs)) {
        const auto sameSeed = std::ranges::find(row.runs, seedOf(focus), seedOf);
        const RunPointer& run = sameSeed != row.runs.end() ? *sameSeed : row.runs.front();
        const QString seed = sameSeed != row.runs.end() ? QString() : QObject::tr(", seed %1").arg(seedOf(run));
        addCurve(figure, *run, contexts, withVariant(row.method->title, row.variant) + seed, seriesColour(position++),
                 run == focus);
    }
    return figure;
}

} // namespace oddscope
