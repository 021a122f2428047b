#include "core/detectors/training_plan.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace oddscope {
namespace {

constexpr std::int64_t roundsPerFit = 16;
constexpr double warmUpShare = 0.15;
constexpr double startingShareOfPeak = 0.04;

std::int64_t divideUp(std::int64_t count, std::int64_t size)
{
    return (count + size - 1) / size;
}

} // namespace

TrainingPlan::TrainingPlan(const Settings& settings, const std::string& prefix, std::size_t rowCount)
    : batchSize(std::min(settings.integer(prefix + "batch"), static_cast<std::int64_t>(rowCount))),
      steps(settings.integer(prefix + "steps")),
      stepsPerRound(divideUp(steps, roundsPerFit)),
      peakRate(settings.real(prefix + "learning_rate")),
      oneCycle(settings.choice("schedule") == "one-cycle"),
      rateKey(prefix + "learning_rate")
{
    if (const std::int64_t epochs = settings.integer(prefix + "epochs"); epochs > 0) {
        stepsPerRound = divideUp(static_cast<std::int64_t>(rowCount), batchSize);
        steps = epochs * stepsPerRound;
    }
}

double TrainingPlan::rateAt(std::int64_t step) const
{
    if (!oneCycle) {
        return peakRate;
    }
    const double done = static_cast<double>(step) / static_cast<double>(steps);
    if (done < warmUpShare) {
        return peakRate * std::lerp(startingShareOfPeak, 1.0, done / warmUpShare);
    }
    return peakRate * (1 + std::cos(std::numbers::pi * (done - warmUpShare) / (1 - warmUpShare))) / 2;
}

} // namespace oddscope
