#pragma once

#include "core/data/protocol.h"

namespace oddscope {

/// The cases of an experiment, each list ordered by context and then by sample. A sample is on one side in all
/// contexts. Training and validation cases are normal.
struct Split {
    std::vector<Case> training;
    std::vector<Case> validation;
    std::vector<Case> test;
    /// Per test case.
    std::vector<bool> novel;
};

/// Validation takes a tenth of the training samples, at least one where there are two. Samples of one origin are drawn
/// together. Throws Error if the label column does not exist.
Split makeSplit(const Dataset& dataset, const Protocol& protocol, std::uint32_t seed);

} // namespace oddscope
