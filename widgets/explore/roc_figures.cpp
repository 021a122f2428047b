#include "widgets/explore/roc_figures.h"

#include "core/experiment/result_tables.h"
#include "widgets/theme/theme.h"

#include <QObject>

namespace oddscope {
namespace {

Figure emptyFigure(CurveKind kind)
{
    Figure figure{
        .x = {.label = QObject::tr("False-alarm rate"), .range = {{0, 1}}},
        .y = {.label = QObject::tr("Hit rate"), .range = {{0, 1}}},
        .series = {{.colour = seriesColour(0), .line = Figure::Series::Line::Dashed, .points = {{0, 0}, {1, 1}}}},
        .legend = Qt::AlignBottom | Qt::AlignRight,
        .message = QObject::tr("No curve: it needs both\nnormal and novel test samples.")};
    if (kind == CurveKind::PrecisionRecall) {
        figure.x.label = QObject::tr("Recall");
        figure.y.label = QObject::tr("Precision");
        figure.series.clear();
        figure.legend = Qt::AlignBottom | Qt::AlignLeft;
    }
    return figure;
}

/// Adds the mean of the run's curves in `contexts`, if any has one.
void addCurve(Figure& figure, CurveKind kind, const RunResult& run, const std::vector<ContextId>& contexts,
              const QString& name, const QColor& colour, bool bold)
{
    std::vector<std::vector<RocPoint>> curves;
    std::vector<double> areas;
    for (const ContextId context : contexts) {
        if (const std::optional<Metrics>& metrics = run.metrics(context)) {
            std::ranges::move(run.rocs(context), std::back_inserter(curves));
            areas.push_back(kind == CurveKind::Roc ? metrics->auc : metrics->averagePrecision);
        }
    }
    if (curves.empty()) {
        return;
    }
    Figure::Series series{.name = describeAuc(spreadOf(areas).value_or(Spread()).mean) + "  " + name,
                          .colour = colour,
                          .line = bold ? Figure::Series::Line::Bold : Figure::Series::Line::Solid};
    if (kind == CurveKind::Roc) {
        for (const RocCorner& corner : meanRoc(curves)) {
            series.points << QPointF(corner.falseAlarmRate, corner.hitRate);
        }
    } else {
        for (const PrecisionCorner& corner : meanPrecisionCurve(curves)) {
            series.points << QPointF(corner.recall, corner.precision);
        }
    }
    figure.series.push_back(std::move(series));
    figure.message.clear();
}

} // namespace

Figure curvesByContext(CurveKind kind, const RunResult& run, const QStringList& contexts,
                       std::optional<ContextId> focus)
{
    Figure figure = emptyFigure(kind);
    for (qsizetype index = 0; index < contexts.size(); ++index) {
        const ContextId context(index);

        addCurve(figure, kind, run, {context}, contexts[index], contextColour(context), focus == context);
    }
    return figure;
}

Figure curvesByMethod(CurveKind kind, const RunList& runs, const RunPointer& focus, std::optional<ContextId> context)
{
    std::vector<ContextId> contexts;
    for (std::size_t index = 0; index < focus->record().protocol.scheme.contexts.size(); ++index) {
        if (!context || context->index() == index) {
            contexts.emplace_back(index);
        }
    }
    const auto seedOf = [](const RunPointer& run) { return run->record().spec.seed; };
    Figure figure = emptyFigure(kind);
    std::size_t position = 0;
    for (const ComparisonRow& row : compareRuns(runs)) {
        const auto sameSeed = std::ranges::find(row.runs, seedOf(focus), seedOf);
        const RunPointer& run = sameSeed != row.runs.end() ? *sameSeed : row.runs.front();
        const QString seed = sameSeed != row.runs.end() ? QString() : QObject::tr(", seed %1").arg(seedOf(run));
        addCurve(figure, kind, *run, contexts, withVariant(row.method->title, row.variant) + seed,
                 seriesColour(position++), run == focus);
    }
    return figure;
}

} // namespace oddscope
