#pragma once

#include "core/experiment/run_result.h"

namespace oddscope {

/// Rebuilds samples with stored runs, on the CPU. It keeps the last run's model loaded, so use it on one thread.
class Reconstructor {
public:
    /// `run` must be current in `experiment`. Throws Error if its weights cannot be read.
    Detector& detectorOf(const Experiment& experiment, const RunPointer& run);

    Reconstruction reconstruct(const Experiment& experiment, const RunPointer& run, Case source)
    {
        return detectorOf(experiment, run).reconstruct(experiment.dataset->samples, source);
    }

private:
    RunPointer m_run;
    std::unique_ptr<Detector> m_detector;
};

} // namespace oddscope
