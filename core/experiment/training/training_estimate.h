#pragma once

#include "core/data/protocol_review.h"
#include "core/experiment/experiment.h"
#include "core/project/run_record.h"

namespace oddscope {

/// What some runs would need on this CPU, roughly.
struct TrainingEstimate {
    double seconds = 0;

    /// For example "About 3 min on the CPU, in 1.2 GB", which is beyond the data itself.
    QString text;
};
TrainingEstimate estimateTraining(const std::vector<RunSpec>& specs, const Experiment& experiment,
                                  std::span<const ContextCounts> counts, int threads);

} // namespace oddscope
