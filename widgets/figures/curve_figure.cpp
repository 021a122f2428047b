#include "widgets/figures/curve_figure.h"

#include "core/experiment/results/comparison.h"
#include "core/experiment/wording.h"
#include "core/numeric/bootstrap.h"
#include "core/numeric/statistics.h"
#include "widgets/common/captions.h"
#include "widgets/common/controls.h"
#include "widgets/samples/sample_view.h"
#include "widgets/theme/theme.h"

#include <QPolygonF>

#include <algorithm>
#include <cmath>

#include <numeric>

namespace oddscope {
namespace {

using Curves = std::vector<std::vector<RocPoint>>;

/// From the lowest to the highest of the lines, which all run from x = 0 to 1.
QPolygonF bandOver(const std::vector<QList<QPointF>>& lines)
{
    constexpr int steps = 400;
    QPolygonF upper;
    QPolygonF lower;
    for (int step = 0; step <= steps; ++step) {
        // Closer together on the left, where a ROC curve is steep.
        const double x = std::pow(1.0 * step / steps, 1.5);
        std::vector<double> heights;
        for (const QList<QPointF>& line : lines) {
            const auto right = std::ranges::upper_bound(line, x, {}, &QPointF::x);
            const QPointF left = *std::prev(right);
            heights.push_back(right == line.end()
                                  ? left.y()
                                  : std::lerp(left.y(), right->y(), (x - left.x()) / (right->x() - left.x())));
        }
        upper << QPointF(x, std::ranges::max(heights));
        lower.prepend(QPointF(x, std::ranges::min(heights)));
    }
    return upper << lower;
}

std::optional<Figure::Series> seriesOf(CurveKind kind, const CurveSpec& spec, const Dataset& dataset,
                                       JobControl& control)
{
    const auto curves = std::make_shared<Curves>();
    std::vector<QList<QPointF>> seedLines;
    std::vector<double> areas;
    Bootstrap bootstrap;
    for (const RunPointer& run : spec.runs) {
        const std::size_t first = curves->size();
        std::vector<double> own;
        for (const ContextId context : spec.contexts) {
            for (std::vector<LabelledScore>& scores : run->scoresByCurve(context)) {
                control.checkpoint();
                // Clips of one recording are not independent.
                for (LabelledScore& each : scores) {
                    each.sample = dataset.origins[each.sample.index()];
                }
                bootstrap.addCurve(scores);
                curves->push_back(rocCurve(scores));
            }
            if (const std::optional<Metrics>& metrics = run->metrics(context)) {
                own.push_back(kind == CurveKind::Roc ? metrics->auc : metrics->averagePrecision);
            }
        }
        if (const std::optional<Spread> area = spreadOf(own)) {
            areas.push_back(area->mean);
            seedLines.push_back(meanLine(kind, std::span(*curves).subspan(first)));
        }
    }
    const std::optional<Spread> area = spreadOf(areas);
    if (!area) {
        return std::nullopt;
    }
    const Bootstrap::Interval interval = kind == CurveKind::Roc ? bootstrap.auc() : bootstrap.averagePrecision();
    const QString range = bootstrap.hasEnoughSamples()
                              ? QString(" [%1, %2]").arg(describeAuc(interval.low), describeAuc(interval.high))
                              : QString();
    return Figure::Series{.name = describeAuc(area->mean) + range + "  " + spec.name,
                          .colour = spec.colour,
                          .line = spec.isBold ? Figure::Series::Line::Bold : Figure::Series::Line::Solid,
                          .points = seedLines.size() > 1 ? meanLine(kind, *curves) : seedLines.front(),
                          .band = seedLines.size() > 1 ? bandOver(seedLines) : QPolygonF(),
                          .describe = [kind, curves, name = spec.name](QPointF place) {
                              return name + '\n' + describePlace(kind, *curves, place);
                          }};
}

} // namespace

std::vector<CurveSpec> curveSpecs(const std::vector<ComparisonRow>& rows, const QStringList& contextNames,
                                  const CurveChoice& choice)
{
    // The contexts' part of each line, and then the methods'.
    std::vector<CurveSpec> parts;
    if (choice.hasMean) {
        parts.push_back({.name = QObject::tr("mean of contexts"), .colour = seriesColour(0)});
        for (qsizetype index = 0; index < contextNames.size(); ++index) {
            parts.front().contexts.emplace_back(index);
        }
    }
    for (const ContextId context : choice.contexts) {
        parts.push_back({.name = contextNames.at(static_cast<qsizetype>(context.index())),
                         .colour = contextColour(context),
                         .contexts = {context}});
    }
    const auto isChecked = [&choice](const ComparisonRow& row) { return !choice.hiddenMethods.contains(row.name()); };
    const bool areSeveral = std::ranges::count_if(rows, isChecked) > 1;

    std::vector<CurveSpec> specs;
    for (std::size_t position = 0; position < rows.size(); ++position) {
        const ComparisonRow& row = rows[position];
        RunList runs = row.runs;
        std::erase_if(runs, [&](const RunPointer& run) {
            return !isChecked(row) ||
                   (choice.isOfFocusSeed && run->record().spec.seed != choice.focus->record().spec.seed);
        });
        for (CurveSpec spec : runs.empty() ? std::vector<CurveSpec>() : parts) {
            if (parts.size() == 1) {
                spec.name = row.title();
                spec.colour = seriesColour(position);
            } else if (areSeveral) {
                spec.name = row.title() + ", " + spec.name;
                spec.colour = seriesColour(specs.size());
            }
            spec.isBold = areSeveral && std::ranges::contains(runs, choice.focus);
            spec.runs = runs;
            specs.push_back(std::move(spec));
        }
    }
    return specs;
}

QList<QPointF> meanLine(CurveKind kind, std::span<const std::vector<RocPoint>> curves)
{
    QList<QPointF> line;
    if (kind == CurveKind::Roc) {
        for (const RocCorner& corner : meanRoc(curves)) {
            line << QPointF(corner.falseAlarmRate, corner.hitRate);
        }
    } else {
        for (const PrecisionCorner& corner : meanPrecisionCurve(curves)) {
            line << QPointF(corner.recall, corner.precision);
        }
    }
    return line;
}

Figure emptyCurveFigure(CurveKind kind)
{
    Figure figure{.x = {.label = QObject::tr("False-alarm rate"), .range = {{0, 1}}},
                  .y = {.label = QObject::tr("Hit rate"), .range = {{0, 1}}},
                  .series = {{.colour = seriesColour(0),
                              .line = Figure::Series::Line::Dashed,
                              .points = {{0, 0}, {1, 1}},
                              .tag = QObject::tr("chance")}},
                  .legend = Qt::AlignBottom | Qt::AlignRight,
                  .message = QObject::tr("No curve: it needs both\nnormal and novel test samples.")};
    if (kind == CurveKind::PrecisionRecall) {
        figure.x.label = QObject::tr("Recall");
        figure.y.label = QObject::tr("Precision");
        figure.series.clear();
    }
    return figure;
}

Figure curveFigure(CurveKind kind, const std::vector<CurveSpec>& specs, const Dataset& dataset, JobControl& control)
{
    Figure figure = emptyCurveFigure(kind);
    figure.legend = Figure::besidePlot;
    for (const CurveSpec& spec : specs) {
        if (std::optional<Figure::Series> series = seriesOf(kind, spec, dataset, control)) {
            figure.series.push_back(std::move(*series));
            figure.message.clear();
        }
    }
    if (specs.empty()) {
        figure.message = QObject::tr("Check a method\nand a context above.");
    }
    return figure;
}

QString describePlace(CurveKind kind, std::span<const std::vector<RocPoint>> curves, QPointF place)
{
    RocPoint mean{.precision = 0};
    std::vector<float> thresholds;
    for (const std::vector<RocPoint>& curve : curves) {
        // A mean of several is taken straight up, so each gives its point at that x.
        const auto atX =
            std::ranges::lower_bound(curve.begin() + 1, curve.end() - 1, place.x(), {},
                                     kind == CurveKind::Roc ? &RocPoint::falseAlarmRate : &RocPoint::hitRate);
        const std::size_t point =
            kind == CurveKind::Roc && curves.size() == 1 ? nearestPoint(curve, place) : atX - curve.begin();
        for (const auto rate : {&RocPoint::falseAlarmRate, &RocPoint::hitRate, &RocPoint::precision}) {
            mean.*rate += curve[point].*rate / static_cast<double>(curves.size());
        }
        thresholds.push_back(thresholdAt(curve, point));
    }
    const auto [low, high] = std::ranges::minmax(thresholds);
    return (curves.size() == 1 ? QObject::tr("Threshold %1").arg(describeScore(low))
                               : QObject::tr("Thresholds %1 to %2").arg(describeScore(low), describeScore(high))) +
           QObject::tr("\nHit rate %1\nFalse-alarm rate %2\nPrecision %3")
               .arg(percentText(mean.hitRate), percentText(mean.falseAlarmRate), percentText(mean.precision));
}

std::size_t nearestPoint(const std::vector<RocPoint>& curve, QPointF place)
{
    return std::ranges::min_element(curve, {},
                                    [place](const RocPoint& point) {
                                        const QPointF way = QPointF(point.falseAlarmRate, point.hitRate) - place;
                                        return QPointF::dotProduct(way, way);
                                    }) -
           curve.begin();
}

float thresholdAt(const std::vector<RocPoint>& curve, std::size_t point)
{
    if (point == 0) {
        return curve[1].threshold;
    }
    const float justBelow = std::nextafter(curve[point].threshold, -HUGE_VALF);
    return point + 1 == curve.size()
               ? justBelow
               : std::min(justBelow, std::midpoint(curve[point].threshold, curve[point + 1].threshold));
}

} // namespace oddscope
