#pragma once

#include "core/numeric/ids.h"

#include <optional>
#include <span>
#include <vector>

namespace oddscope {

/// A higher score means more novel.
struct LabelledScore {
    float score = 0;
    bool novel = false;
    /// The bootstrap weights the scores of one sample alike, wherever they occur.
    SampleId sample{};
};

/// What happens when every score from `threshold` up is flagged.
struct RocPoint {
    double falseAlarmRate = 0;
    double hitRate = 0;
    double precision = 1;
    float threshold = 0;
};

struct RocCorner {
    double falseAlarmRate = 0;
    double hitRate = 0;
};

struct PrecisionCorner {
    double recall = 0;
    double precision = 0;
};

struct Metrics {
    double auc = 0;
    /// The area up to a false-alarm rate of 0.1, scaled so that chance is 0.5 and perfect is 1.
    double partialAuc = 0;
    double averagePrecision = 0;
};

/// Which of the metrics.
using Metric = double Metrics::*;

/// The origin, then one point per distinct score from the highest down. Empty unless both labels occur.
std::vector<RocPoint> rocCurve(std::vector<LabelledScore> scores);

/// The corners of the curve whose hit rate is the mean of those of `curves`, none of which may be empty. Its area is
/// exactly the mean of theirs.
std::vector<RocCorner> meanRoc(std::span<const std::vector<RocPoint>> curves);

/// The same for precision against recall, as steps whose area is exactly the mean average precision.
std::vector<PrecisionCorner> meanPrecisionCurve(std::span<const std::vector<RocPoint>> curves);

/// Nothing for an empty curve.
std::optional<Metrics> metricsOf(std::span<const RocPoint> curve);

} // namespace oddscope
