#pragma once

#include "core/numeric/settings.h"

namespace oddscope {

/// How long and how fast one network trains.
struct TrainingPlan {
    /// Reads `<prefix>steps`, `<prefix>epochs`, `<prefix>batch`, `<prefix>learning_rate` and `schedule`.
    TrainingPlan(const Settings& settings, const std::string& prefix, std::size_t rowCount);

    /// For a step counted from 0.
    [[nodiscard]] double rateAt(std::int64_t step) const;

    std::int64_t batchSize;
    std::int64_t steps;
    /// A round ends with a validation. It is an epoch where the length is given in epochs.
    std::int64_t stepsPerRound;
    double peakRate;
    bool oneCycle;
    /// The setting to name if training diverges.
    std::string rateKey;
};

} // namespace oddscope
