#pragma once

#include "core/experiment/results/comparison.h"
#include "core/experiment/run_result.h"
#include "core/numeric/ids.h"
#include "core/numeric/job_control.h"
#include "core/numeric/metrics.h"
#include "widgets/plot/figure.h"

#include <QColor>

#include <cstdint>
#include <span>
#include <vector>

namespace oddscope {

enum class CurveKind : std::uint8_t { Roc, PrecisionRecall };

/// One line of a figure: the mean over some seeds of one method, and over some contexts.
struct CurveSpec {
    QString name;
    QColor colour;
    bool isBold = false;
    RunList runs{};
    std::vector<ContextId> contexts{};
};

/// Which lines a figure has.
struct CurveChoice {
    /// By ComparisonRow::name().
    QStringList hiddenMethods{};
    bool hasMean = true;
    std::vector<ContextId> contexts{};
    /// Its method's lines are bold. It may be null.
    RunPointer focus{};
    bool isOfFocusSeed = false;
};

std::vector<CurveSpec> curveSpecs(const std::vector<ComparisonRow>& rows, const QStringList& contextNames,
                                  const CurveChoice& choice);

/// Its area is the mean of theirs.
QList<QPointF> meanLine(CurveKind kind, std::span<const std::vector<RocPoint>> curves);

/// Axes, and a message that there is no curve.
Figure emptyCurveFigure(CurveKind kind);

/// The legend has each area, with its bootstrap interval unless a label has too few samples for one. A band spans the
/// seeds.
Figure curveFigure(CurveKind kind, const std::vector<CurveSpec>& specs, const Dataset& dataset, JobControl& control);

/// The threshold, hit rate, false-alarm rate and precision at the place on the mean of `curves`.
QString describePlace(CurveKind kind, std::span<const std::vector<RocPoint>> curves, QPointF place);

/// The point of a ROC curve that is nearest to a place.
std::size_t nearestPoint(const std::vector<RocPoint>& curve, QPointF place);

/// A threshold that flags what the curve's point does, halfway to the next score.
float thresholdAt(const std::vector<RocPoint>& curve, std::size_t point);

} // namespace oddscope
