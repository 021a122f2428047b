#include "widgets/figures/threshold_figures.h"

#include "core/data/context_scheme.h"
#include "core/experiment/wording.h"
#include "core/project/run_record.h"
#include "widgets/common/captions.h"
#include "widgets/figures/curve_figure.h"
#include "widgets/samples/sample_view.h"
#include "widgets/theme/theme.h"

#include <QPolygonF>

#include <algorithm>
#include <cmath>
#include <ranges>

namespace oddscope {
namespace {

/// How much of a row's half a distribution's peak takes.
constexpr double peakHeight = 0.44;

using Bins = std::vector<Figure::Series::Bar>;

/// Scores beyond the axis count in its first or last bin.
Bins histogramOf(const std::vector<float>& ascending, const Figure::Axis& axis)
{
    const int binCount = std::clamp(static_cast<int>(2 * std::sqrt(ascending.size())), 24, 72);
    const auto [low, high] = axis.range.value_or(std::pair(0.0, 1.0));
    const auto edge = [&, low = low, high = high](int bin) {
        return axis.logarithmic ? low * std::pow(high / low, 1.0 * bin / binCount)
                                : std::lerp(low, high, 1.0 * bin / binCount);
    };
    Bins bins;
    auto start = ascending.begin();
    for (int bin = 1; bin <= binCount; ++bin) {
        const auto end = bin == binCount ? ascending.end() : std::upper_bound(start, ascending.end(), edge(bin));
        bins.push_back(
            {.from = edge(bin - 1), .to = edge(bin), .value = static_cast<double>(end - std::exchange(start, end))});
    }
    return bins;
}

/// It starts and ends on the row's line.
QList<QPointF> outlineOf(const Bins& bins, double row, double direction)
{
    const double scale = direction * peakHeight / std::ranges::max(bins, {}, &Figure::Series::Bar::value).value;
    QList<QPointF> outline{{bins.front().from, row}};
    for (const auto& [from, to, count] : bins) {
        outline << QPointF(from, row + (scale * count)) << QPointF(to, row + (scale * count));
    }
    return outline << QPointF(bins.back().to, row);
}

Figure distributionsOf(const RunResult& run, const std::vector<ContextScores>& all, const QStringList& names)
{
    std::vector<float> scores;
    Figure figure{.y = {.range = {{-0.5, static_cast<double>(all.size()) - 0.5}}}};
    for (const ContextScores& own : all) {
        scores.append_range(std::views::join(own.byRole));
        scores.append_range(run.heldOutScores(own.context));
        // The header names a single context.
        figure.y.names << (all.size() > 1 ? names.at(static_cast<qsizetype>(own.context.index())) : QString());
    }
    const bool hasNovel = std::ranges::any_of(
        all, [](const ContextScores& own) { return !own.byRole[static_cast<std::size_t>(Role::Novel)].empty(); });
    figure.x = scoreAxis(hasNovel ? QObject::tr("Score: normal above the line, novel below") : QObject::tr("Score"),
                         std::move(scores), 0.001);
    figure.rowHeight = all.size() > mostNamedCurves ? 22 : std::max(44.0, 130.0 / static_cast<double>(all.size()));
    for (std::size_t row = 0; row < all.size(); ++row) {
        for (const Role role : {Role::Normal, Role::Novel, Role::Unused}) {
            if (const std::vector<float>& own = all[row].byRole.at(static_cast<std::size_t>(role)); !own.empty()) {
                const Bins bins = histogramOf(own, figure.x);
                const QList<QPointF> outline = outlineOf(bins, static_cast<double>(row), role == Role::Novel ? 1 : -1);
                const bool isBesideNormals = role == Role::Unused && !all[row].byRole[1].empty();
                figure.series.push_back(
                    {.colour = isBesideNormals ? seriesColour(0) : contextColour(all[row].context),
                     .points = outline,
                     .tag = names.at(static_cast<qsizetype>(all[row].context.index())) +
                            QStringList{QObject::tr(", no label"), QObject::tr(", normal"), QObject::tr(", novel")}.at(
                                static_cast<int>(role)),
                     .band = role == Role::Novel || isBesideNormals ? QPolygonF() : outline,
                     .bars = bins});
            }
        }
    }
    return figure;
}

/// Many curves are a tangle, so they fade behind their mean.
void addMeanCurve(ThresholdFigures& figures)
{
    std::vector<std::vector<RocPoint>> curves;
    double sum = 0;
    for (const ContextScores& own : figures.scores) {
        if (const std::optional<Metrics> metrics = metricsOf(own.roc)) {
            figures.roc.series[own.series].colour.setAlphaF(0.3F);
            curves.push_back(own.roc);
            sum += metrics->auc;
        }
    }
    if (!curves.empty()) {
        figures.roc.series.push_back({.name = QObject::tr("%1  mean of %2")
                                                  .arg(describeAuc(sum / static_cast<double>(curves.size())))
                                                  .arg(curves.size()),
                                      .colour = emphasisColour,
                                      .line = Figure::Series::Line::Bold,
                                      .points = meanLine(CurveKind::Roc, curves)});
    }
}

} // namespace

QPointF ContextScores::ratesAt(float threshold) const
{
    const auto shareAbove = [&](Role role) {
        const std::vector<float>& own = byRole.at(static_cast<std::size_t>(role));
        return static_cast<double>(own.end() - std::ranges::upper_bound(own, threshold)) /
               static_cast<double>(own.size());
    };
    return {shareAbove(Role::Normal), shareAbove(Role::Novel)};
}

ThresholdFigures thresholdFigures(const RunResult& run, const std::vector<ContextId>& contexts,
                                  const QStringList& names, JobControl& control)
{
    ThresholdFigures figures{.scores = {}, .roc = emptyCurveFigure(CurveKind::Roc), .distributions = {}};
    for (const ContextId context : contexts) {
        control.checkpoint();
        ContextScores own{
            .context = context, .roc = rocCurve(run.labelledScores(context)), .series = figures.roc.series.size()};
        for (const ScoredCase& each : run.record().test) {
            if (each.source.context == context) {
                own.byRole.at(static_cast<std::size_t>(each.role)).push_back(each.score);
            }
        }
        std::ranges::for_each(own.byRole, std::ranges::sort);
        if (const std::optional<Metrics> metrics = metricsOf(own.roc)) {
            const QString& name = names.at(static_cast<qsizetype>(context.index()));
            Figure::Series series{
                .name = contexts.size() > mostNamedCurves ? QString() : describeAuc(metrics->auc) + "  " + name,
                .colour = contextColour(context),
                .tag = name,
                .describe = [curve = std::make_shared<const std::vector<RocPoint>>(own.roc),
                             title = QObject::tr("%1, AUC %2\n").arg(name, describeAuc(metrics->auc))](QPointF place) {
                    return title + describePlace(CurveKind::Roc, {curve.get(), 1}, place);
                }};
            for (const RocPoint& point : own.roc) {
                series.points << QPointF(point.falseAlarmRate, point.hitRate);
            }
            figures.roc.series.push_back(std::move(series));
            figures.roc.message.clear();
        }
        figures.scores.push_back(std::move(own));
    }
    if (contexts.size() > mostNamedCurves) {
        addMeanCurve(figures);
    }
    figures.distributions = distributionsOf(run, figures.scores, names);
    return figures;
}

std::vector<Figure::Marker> thresholdKnobs(const std::vector<ContextScores>& scores,
                                           const std::vector<Threshold>& thresholds)
{
    std::vector<Figure::Marker> knobs;
    for (const ContextScores& own : scores) {
        if (!own.roc.empty()) {
            knobs.push_back({.place = own.ratesAt(thresholds[own.context.index()].value),
                             .colour = contextColour(own.context),
                             .series = own.series});
        }
    }
    return knobs;
}

std::vector<Figure::Marker> thresholdBars(const std::vector<ContextScores>& scores,
                                          const std::vector<Threshold>& thresholds, const Figure::Axis& axis)
{
    const auto [low, high] = axis.range.value_or(std::pair(0.0, 1.0));
    std::vector<Figure::Marker> bars;
    for (const ContextScores& own : scores) {
        const float threshold = thresholds[own.context.index()].value;
        bars.push_back({.place = {std::clamp<double>(threshold, low, high), static_cast<double>(bars.size())},
                        .colour = contextColour(own.context),
                        .shape = Figure::Marker::Shape::Bar,
                        .label = scores.size() <= mostNamedCurves ? describeScore(threshold) : QString()});
    }
    return bars;
}

Figure::Axis scoreAxis(const QString& label, std::vector<float> scores, double tail)
{
    const auto quantile = [&scores](double share) -> double {
        const auto place = scores.begin() + std::lround(share * static_cast<double>(scores.size() - 1));
        std::ranges::nth_element(scores, place);
        return *place;
    };
    const double low = quantile(tail);
    const double high = quantile(1 - tail);
    if (low > 0 && high > 8 * low) {
        return {.label = label, .range = {{low / 1.05, quantile(1) * 1.05}}, .logarithmic = true};
    }
    const double margin = std::max({0.02 * (high - low), 1e-4 * std::abs(high), 1e-12});
    return {.label = label, .range = {{low - margin, high + margin}}};
}

} // namespace oddscope
