#pragma once

#include "core/detectors/device.h"
#include "core/detectors/fit_monitor.h"
#include "core/numeric/job_control.h"
#include "core/numeric/named_arrays.h"
#include "core/numeric/sample_array.h"
#include "core/numeric/settings.h"

namespace oddscope {

/// All that fixes a detector's shape.
struct DetectorSetup {
    Settings settings;
    std::size_t rowWidth = 0;
    std::size_t contextCount = 0;
    Device device;
};

/// What a fit may look at. It holds no test sample and no novelty label. Each context occurs in both lists.
struct TrainingData {
    SampleArray samples;
    std::vector<Case> training;
    std::vector<Case> validation;
};

struct FitSummary {
    /// Optimiser steps of all networks together.
    std::int64_t steps = 0;
    /// The fit ended at JobControl::requestStop(), before its planned length.
    bool stoppedEarly = false;
    /// The share of validation rows whose context the discriminator names correctly, where there is one.
    std::optional<double> discriminatorAccuracy;
};

/// A novelty detector. It is made, used and destroyed on one thread, and uses one core.
class Detector {
public:
    virtual ~Detector() = default;

    /// The result depends on the setup, the data and the seed alone. Throws Error if training fails.
    virtual FitSummary fit(const TrainingData& data, std::uint32_t seed, JobControl& control, FitMonitor& monitor) = 0;

    /// A score per case; higher is more novel. A score does not depend on the other cases.
    virtual std::vector<float> score(const SampleArray& samples, std::span<const Case> cases, JobControl& control) = 0;

    virtual Reconstruction reconstruct(const SampleArray& samples, Case source) = 0;

    [[nodiscard]] virtual NamedArrays weights() const = 0;
    /// Stands in for fit(). Throws Error if the weights are not those of a detector with this setup.
    virtual void load(const NamedArrays& weights) = 0;
};

} // namespace oddscope
