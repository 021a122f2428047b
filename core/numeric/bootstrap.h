#pragma once

#include "core/numeric/metrics.h"

#include <algorithm>
#include <array>
#include <set>
#include <vector>

namespace oddscope {

/// How much a mean of AUCs or of average precisions depends on which test samples were drawn.
///
/// It is Rubin's Bayesian bootstrap: each replicate gives every sample a random weight. Unlike resampling, that never
/// loses all novelties of a small context. A sample has the same weights in every curve, so that seeds and contexts
/// which share samples do not count as independent evidence.
class Bootstrap {
public:
    static constexpr std::size_t replicateCount = 256;

    struct Interval {
        double low = 0;
        double high = 0;
    };

    /// Both labels must occur.
    void addCurve(std::vector<LabelledScore> scores);

    /// With fewer than ten samples of a label, an interval is far too narrow.
    [[nodiscard]] bool hasEnoughSamples() const
    {
        return std::min(m_seen[0].size(), m_seen[1].size()) >= fewestSamples;
    }
    /// The middle 95% of the replicates' means over the curves. There must be a curve.
    [[nodiscard]] Interval auc() const { return intervalOf(m_aucSums); }
    [[nodiscard]] Interval averagePrecision() const { return intervalOf(m_precisionSums); }

private:
    static constexpr std::size_t fewestSamples = 10;
    using Replicates = std::array<double, replicateCount>;

    [[nodiscard]] Interval intervalOf(Replicates sums) const;

    Replicates m_aucSums{};
    Replicates m_precisionSums{};
    double m_curveCount = 0;
    /// The first few normal samples, and novel ones.
    std::array<std::set<SampleId>, 2> m_seen;
};

} // namespace oddscope
