#pragma once

#include "core/detectors/conditioning.h"
#include "core/detectors/detector.h"
#include "core/experiment/experiment.h"
#include "core/numeric/job_control.h"
#include "core/numeric/points.h"
#include "core/project/run_record.h"

namespace oddscope {

/// What a run makes of its contexts. Each matrix has a point for each context, with a value for each context.
struct ContextComparison {
    /// The share of a context's held-out samples that the discriminator gives to each. Empty without one.
    Points confusion{};
    /// Between the contexts' embeddings, or without those between their gammas and betas; 1 is the farthest pair. Empty
    /// without FiLM.
    Points distances{};
    Conditioning conditioning{};
    /// The mean score of a context's held-out samples under each. Empty where that would take minutes.
    Points crossScores{};
    /// The most samples of a context that those are the mean of.
    std::size_t scoredPerContext = 0;
};

/// `detector` must hold the run's weights. No test sample is used.
ContextComparison compareContexts(Detector& detector, const Experiment& experiment, const RunRecord& record,
                                  JobControl& control);

} // namespace oddscope
