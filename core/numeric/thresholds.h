#pragma once

#include <cstdint>
#include <span>

namespace oddscope {

/// A score above it is flagged.
struct Threshold {
    enum class Source : std::uint8_t {
        Rate,   ///< from held-out scores and a false-alarm rate
        TooFew, ///< the highest held-out score, since there are too few of them for that rate
        Chosen, ///< by the user
    };

    float value = 0;
    Source source = Source::Rate;

    [[nodiscard]] bool flags(float score) const { return score > value; }
    /// 0 at the median of the held-out scores and 1 at the threshold, so that contexts compare. `heldOut` is ascending.
    [[nodiscard]] double unusualness(float score, std::span<const float> heldOut) const;
    bool operator==(const Threshold&) const = default;
};

/// The lowest of the scores that a new sample of their kind exceeds with a chance of `rate` at most. `heldOut` is
/// ascending and not empty.
Threshold thresholdFor(std::span<const float> heldOut, double rate);

} // namespace oddscope
