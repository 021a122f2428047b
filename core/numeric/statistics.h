#pragma once

#include <optional>
#include <span>
#include <vector>

namespace oddscope {

struct Spread {
    double mean = 0;
    /// The sample standard deviation; nothing for a single value.
    std::optional<double> deviation;
};

/// Nothing for no values.
std::optional<Spread> spreadOf(std::span<const double> values);

/// Rank 1 is the highest value. Equal values share the mean of their ranks.
std::vector<double> descendingRanks(std::span<const double> values);

} // namespace oddscope
