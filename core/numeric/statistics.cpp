#include "core/numeric/statistics.h"

#include <algorithm>
#include <cmath>

namespace oddscope {

std::optional<Spread> spreadOf(std::span<const double> values)
{
    if (values.empty()) {
        return std::nullopt;
    }
    const auto count = static_cast<double>(values.size());
    Spread spread{.mean = std::ranges::fold_left(values, 0.0, std::plus()) / count, .deviation = {}};
    if (values.size() > 1) {
        double squares = 0;
        for (const double value : values) {
            squares += (value - spread.mean) * (value - spread.mean);
        }
        spread.deviation = std::sqrt(squares / (count - 1));
    }
    return spread;
}

std::vector<double> descendingRanks(std::span<const double> values)
{
    std::vector<double> ranks;
    for (const double value : values) {
        const auto higher = std::ranges::count_if(values, [value](double other) { return other > value; });
        const auto equal = std::ranges::count(values, value);
        ranks.push_back(static_cast<double>(higher) + (static_cast<double>(equal + 1) / 2));
    }
    return ranks;
}

} // namespace oddscope
