#pragma once

#include "core/detectors/registry.h"

namespace oddscope {

/// Generated data with a known answer: each context has its own pattern, and the next context's pattern is novel.
struct PatternProblem {
    PatternProblem(std::size_t contextCount, std::size_t samplesPerContext, std::size_t width);

    /// Small networks and few steps, which are enough here. `changes` come before those settings.
    [[nodiscard]] DetectorSetup briefSetup(const Method& method, Device device, SettingValues changes = {}) const;

    std::size_t contextCount;
    DataKind kind = DataKind::Images;
    std::vector<Field> fields;
    TrainingData data;
    /// The validation samples in their own context, then in another.
    std::vector<Case> test;
    std::vector<bool> novel;
    /// As many samples again, of no pattern.
    SampleArray strangers;
};

/// Each sample becomes 32 frames that swell and fade.
PatternProblem asSounds(PatternProblem problem);
/// The first two columns become categories, and some cells are left empty.
PatternProblem asTable(PatternProblem problem);

} // namespace oddscope
