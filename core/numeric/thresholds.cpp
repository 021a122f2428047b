#include "core/numeric/thresholds.h"

#include <algorithm>
#include <cmath>

namespace oddscope {

double Threshold::unusualness(float score, std::span<const float> heldOut) const
{
    const double median = heldOut[(heldOut.size() - 1) / 2];
    const double reach = value - median;
    // With one held-out sample, the threshold is the median.
    return (score - median) / (reach > 0 ? reach : std::max(std::abs(median), 1e-30));
}

Threshold thresholdFor(std::span<const float> heldOut, double rate)
{
    // A new score is as likely to take any of the n + 1 places among n others.
    const auto placesAbove = static_cast<std::size_t>((rate * static_cast<double>(heldOut.size() + 1)) + 1e-9);
    if (placesAbove == 0) {
        return {.value = heldOut.back(), .source = Threshold::Source::TooFew};
    }
    return {.value = heldOut[heldOut.size() - std::min(placesAbove, heldOut.size())]};
}

} // namespace oddscope
