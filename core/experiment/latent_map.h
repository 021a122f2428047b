#pragma once

#include "core/experiment/run_result.h"

namespace oddscope {

/// Where a run's samples lie in its latent space.
struct LatentMap {
    std::vector<ScoredCase> cases;
    LatentPoints points;
    /// A latent dimension's is multiplied by the deviation of the points along it, so that dimensions compare.
    Relevance relevance;
    /// How many cases there were to choose from.
    std::size_t candidateCount = 0;

    [[nodiscard]] std::span<const float> meanOf(std::size_t index) const
    {
        return std::span(points.means).subspan(index * points.width, points.width);
    }
};

/// Of the run's test cases, or with `withTraining` of all its cases; of over `mostCases`, the highest scores and a
/// seeded part of the rest. `detector` must hold the run's weights. Without a latent space, the map has only the
/// relevance of the inputs.
LatentMap mapLatentSpace(Detector& detector, const Experiment& experiment, const RunRecord& record, bool withTraining,
                         std::size_t mostCases, JobControl& control);

} // namespace oddscope
