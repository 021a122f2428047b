#pragma once

#include "core/experiment/run_result.h"
#include "core/numeric/ids.h"
#include "core/numeric/job_control.h"
#include "core/numeric/metrics.h"
#include "widgets/plot/figure.h"

#include <array>
#include <vector>

namespace oddscope {

/// One context's test scores, ready for any threshold.
struct ContextScores {
    ContextId context;
    /// By Role, ascending.
    std::array<std::vector<float>, 3> byRole{};
    /// Of all SNRs or domains together, which share the threshold. Empty unless both labels occur.
    std::vector<RocPoint> roc{};
    /// Its position in the ROC figure's series, if it has a curve.
    std::size_t series = 0;

    /// The false-alarm rate and the hit rate.
    [[nodiscard]] QPointF ratesAt(float threshold) const;
};

/// The two figures in which thresholds are set, without their markers.
struct ThresholdFigures {
    std::vector<ContextScores> scores;
    Figure roc;
    /// A row for each of `scores`: normal and unlabelled samples above its line, and novel ones below.
    Figure distributions;
};

ThresholdFigures thresholdFigures(const RunResult& run, const std::vector<ContextId>& contexts,
                                  const QStringList& names, JobControl& control);

/// For the ROC figure, a knob on each curve. For the distributions, a bar in each row.
std::vector<Figure::Marker> thresholdKnobs(const std::vector<ContextScores>& scores,
                                           const std::vector<Threshold>& thresholds);
std::vector<Figure::Marker> thresholdBars(const std::vector<ContextScores>& scores,
                                          const std::vector<Threshold>& thresholds, const Figure::Axis& axis);

/// Logarithmic where the scores span orders of magnitude. It leaves out the share `tail` of them at the low end, and
/// unless it is logarithmic at the high end too. There must be a score.
Figure::Axis scoreAxis(const QString& label, std::vector<float> scores, double tail);

} // namespace oddscope
