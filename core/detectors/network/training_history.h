#pragma once

#include "core/detectors/fit_monitor.h"
#include "core/numeric/named_arrays.h"

#include <optional>
#include <vector>

namespace oddscope {

/// What a Trainer knows beside its tensors.
struct TrainingHistory {
    /// Of this network alone.
    double seconds = 0;
    std::optional<double> firstLoss;
    double firstDivergence = 0;
    std::vector<LossPoint> points;

    /// Exactly: a double is two of an array's integers.
    void store(NamedArrays& arrays) const;
    /// Throws Error unless the arrays hold a history with a point.
    static TrainingHistory load(const NamedArrays& arrays);
};

} // namespace oddscope
