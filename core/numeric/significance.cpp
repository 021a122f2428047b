#include "core/numeric/significance.h"

#include "core/numeric/statistics.h"

#include <algorithm>
#include <cmath>
#include <numeric>

#include <numbers>

namespace oddscope {
namespace {

/// The chance that Student's t lies further from 0, by the finite series for whole degrees of freedom.
double tailsOfStudent(double t, std::size_t freedom)
{
    const double angle = std::atan(std::abs(t) / std::sqrt(static_cast<double>(freedom)));
    const bool isOdd = freedom % 2 == 1;
    double term = isOdd ? std::cos(angle) : 1;
    double sum = 0;
    for (std::size_t power = freedom % 2; power + 2 <= freedom; power += 2) {
        sum += term;
        term *= std::pow(std::cos(angle), 2) * static_cast<double>(power + 1) / static_cast<double>(power + 2);
    }
    return std::max(0.0,
                    1 - (isOdd ? 2 * (angle + (std::sin(angle) * sum)) / std::numbers::pi : std::sin(angle) * sum));
}

double tailsOfSignedRanks(std::span<const double> differences)
{
    // Rounded, or the last bits of equal differences would break their tie.
    std::vector<double> sizes;
    std::vector<bool> isPositive;
    for (const double difference : differences) {
        if (const double size = std::round(1e12 * std::abs(difference)); size > 0) {
            sizes.push_back(-size);
            isPositive.push_back(difference > 0);
        }
    }
    // The chance of each sum of doubled ranks, which are whole even with ties.
    std::vector<double> chances{1};
    std::size_t observed = 0;
    const std::vector<double> ranks = descendingRanks(sizes);
    for (std::size_t index = 0; index < ranks.size(); ++index) {
        const auto step = static_cast<std::size_t>(2 * ranks[index]);
        observed += isPositive[index] ? step : 0;
        chances.resize(chances.size() + step);
        for (std::size_t sum = chances.size(); sum-- > 0;) {
            chances[sum] = (chances[sum] + (sum >= step ? chances[sum - step] : 0)) / 2;
        }
    }
    const auto nearer = static_cast<std::ptrdiff_t>(std::min(observed, chances.size() - 1 - observed));
    return std::min(1.0, 2 * std::reduce(chances.begin(), chances.begin() + nearer + 1));
}

/// The chance that so many standard normal numbers span less than `range`.
double chanceOfRangeBelow(double range, double count)
{
    constexpr double step = 0.02;
    const auto below = [](double z) { return std::erfc(-z / std::numbers::sqrt2) / 2; };
    double sum = 0;
    for (int index = -400; index <= 400; ++index) {
        const double z = index * step;
        sum += std::exp(-z * z / 2) * std::pow(below(z) - below(z - range), count - 1);
    }
    return count * sum * step / std::sqrt(2 * std::numbers::pi);
}

} // namespace

PairedTest pairedTest(std::span<const double> differences)
{
    const Spread spread = spreadOf(differences).value_or(Spread());
    const double error = spread.deviation.value_or(0) / std::sqrt(static_cast<double>(differences.size()));
    return {.meanDifference = spread.mean,
            .positiveCount =
                static_cast<std::size_t>(std::ranges::count_if(differences, [](double each) { return each > 1e-12; })),
            .tTest = error > 1e-12 ? std::optional(tailsOfStudent(spread.mean / error, differences.size() - 1))
                                   : std::nullopt,
            .wilcoxon = tailsOfSignedRanks(differences)};
}

double criticalRankDifference(std::size_t methodCount, std::size_t rankingCount)
{
    const auto count = static_cast<double>(methodCount);
    double range = 4;
    for (int halving = 0; halving < 24; ++halving) {
        range += std::ldexp(chanceOfRangeBelow(range, count) < 0.95 ? 2 : -2, -halving);
    }
    return range * std::sqrt(count * (count + 1) / (12 * static_cast<double>(rankingCount)));
}

} // namespace oddscope
