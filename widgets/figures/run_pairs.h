#pragma once

#include "core/experiment/run_result.h"
#include "core/numeric/case_set.h"
#include "core/numeric/ids.h"
#include "core/numeric/thresholds.h"
#include "widgets/figures/colouring.h"
#include "widgets/plot/figure.h"

#include <optional>
#include <vector>

namespace oddscope {

/// The test cases that two runs share.
struct RunPairs {
    /// With the first run's scores.
    SharedCases cases;
    CaseSet flaggedByOther;
    /// Score against score, still without colours.
    Figure figure;
};

RunPairs pairsOf(const RunResult& run, const RunResult& other, const std::vector<Threshold>& otherThresholds,
                 std::optional<ContextId> context);

/// By which of the runs flag a case. The arguments must outlive it.
Colouring agreementColouring(const std::vector<Threshold>& thresholds, const CaseSet& flaggedByOther);

} // namespace oddscope
