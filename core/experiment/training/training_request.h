#pragma once

#include "core/experiment/run_result.h"

namespace oddscope {

/// What the Train page or the train command asks for.
struct TrainingRequest {
    static constexpr int mostSeeds = 1000;

    std::vector<std::string> methods;
    Recipe recipe = Recipe::Default;
    /// Each applies to the methods that have that setting.
    SettingValues changes{};
    /// The seeds count up from the first.
    int seedCount = 1;
    std::uint32_t firstSeed = 0;

    /// One per seed and method. Throws UsageError for an unknown method, or a change that no method takes.
    [[nodiscard]] std::vector<RunSpec> specs(DataKind kind = DataKind::Images) const;
};

/// The options of the train command that give these settings, each after a space. No shell reads more into them.
QString settingOptionsOf(const RunSpec& spec);

/// The specs that have no complete and sound run yet. Throws Error if the experiment's protocol allows no training.
std::vector<RunSpec> missingRuns(std::vector<RunSpec> specs, const Experiment& experiment,
                                 const RunInventory& inventory);

} // namespace oddscope
