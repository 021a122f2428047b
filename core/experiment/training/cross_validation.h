#pragma once

#include "core/data/protocol_review.h"
#include "core/data/split.h"
#include "core/numeric/ids.h"
#include "core/numeric/job_control.h"
#include "core/project/run_record.h"

#include <functional>
#include <span>
#include <vector>

namespace oddscope {

/// Scores training cases with fits that did not see them, nor any other case of their origin.
struct CrossValidation {
    static constexpr std::size_t foldCount = 5;

    /// Fits to the first cases, and returns the scores of the second.
    using FitAndScore = std::function<std::vector<float>(const std::vector<Case>&, const std::vector<Case>&)>;

    /// Those of a context that has only one origin get no score.
    std::vector<Case> cases{};
    /// Every fit gets these too.
    std::vector<Case> others{};
    /// With fewer than all, only some of the cases get a score.
    std::size_t usedFolds = foldCount;

    /// For the contexts with too few held-out samples for the usual false-alarm rate: as many folds as fill them up,
    /// within about half a minute. `work` is Method::estimateWork of one fit.
    static CrossValidation toFillUp(const Split& split, std::size_t contextCount, double work);

    /// Its usedFolds.
    static std::size_t foldsToFillUp(std::span<const ContextCounts> counts, double work);

    /// `origins` is by sample. Each fold is a stage of `control`, after a first one for the caller's own fit.
    std::vector<ScoredCase> run(std::span<const SampleId> origins, JobControl& control,
                                const FitAndScore& fitAndScore) const;
};

} // namespace oddscope
