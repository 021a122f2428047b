#pragma once

#include "core/detectors/registry.h"

namespace oddscope {

/// Generated data with a known answer: each context has its own pattern, and the next context's pattern is novel.
struct PatternProblem {
    PatternProblem(std::size_t contextCount, std::size_t samplesPerContext, std::size_t width);

    std::size_t contextCount;
    TrainingData data;
    /// The validation samples in their own context, then in another.
    std::vector<Case> test;
    std::vector<bool> novel;
    /// As many samples again, of no pattern.
    SampleArray strangers;
};

/// Trains every method briefly on every device, and reports line by line. A method passes if it learns, repeats
/// exactly from its seed, and its weights give the same scores on the CPU. Returns whether all passed.
bool checkAllDevices(const std::function<void(const std::string&)>& report);

} // namespace oddscope
