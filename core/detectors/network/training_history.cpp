#include "core/detectors/network/training_history.h"

#include <algorithm>
#include <cmath>

#include <cstring>

namespace oddscope {
namespace {

constexpr std::size_t numbersBeforePoints = 3;
constexpr std::size_t numbersPerPoint = 5;

std::optional<double> unlessNan(double number)
{
    return std::isnan(number) ? std::nullopt : std::optional(number);
}

} // namespace

void TrainingHistory::store(NamedArrays& arrays) const
{
    std::vector<double> numbers{seconds, firstLoss.value_or(NAN), firstDivergence};
    for (const LossPoint& point : points) {
        numbers.insert(numbers.end(), {static_cast<double>(point.step), point.training, point.validation,
                                       point.accuracy.value_or(NAN), point.divergence.value_or(NAN)});
    }
    std::vector<std::int32_t> halves(2 * numbers.size());
    std::memcpy(halves.data(), numbers.data(), std::span(numbers).size_bytes());
    arrays["history"] = {.shape = {std::ssize(halves)}, .values = halves};
}

TrainingHistory TrainingHistory::load(const NamedArrays& arrays)
{
    const std::size_t count =
        std::max<std::size_t>(1, valuesOf<std::int32_t>(arrays, "history").size() / 2 / numbersPerPoint);
    std::vector<double> numbers(numbersBeforePoints + (count * numbersPerPoint));
    std::memcpy(numbers.data(), valuesOf<std::int32_t>(arrays, "history", 2 * numbers.size()).data(),
                std::span(numbers).size_bytes());
    TrainingHistory history{
        .seconds = numbers[0], .firstLoss = unlessNan(numbers[1]), .firstDivergence = numbers[2], .points = {}};
    for (std::size_t at = numbersBeforePoints; at < numbers.size(); at += numbersPerPoint) {
        history.points.push_back({.step = std::llround(numbers[at]),
                                  .training = numbers[at + 1],
                                  .validation = numbers[at + 2],
                                  .accuracy = unlessNan(numbers[at + 3]),
                                  .divergence = unlessNan(numbers[at + 4])});
    }
    return history;
}

} // namespace oddscope
