#pragma once

#include "core/data/protocol.h"

namespace oddscope {

/// The cases of an experiment, each list ordered by context and then by sample. A sample is on one side in all
/// contexts. Training and validation cases are normal, except under the contaminated split.
struct Split {
    std::vector<Case> training;
    std::vector<Case> validation;
    std::vector<Case> test;
    /// Per test case; Unused for one without a label, which is scored but counts in no metric.
    std::vector<Role> roles;
};

/// Validation takes a tenth of the training samples, at least one where there are two. Samples of one origin are drawn
/// together. Throws Error if a column does not exist.
Split makeSplit(const Dataset& dataset, const Protocol& protocol, std::uint32_t seed);

} // namespace oddscope
