#pragma once

#include "core/detectors/probabilistic/gp_stack.h"
#include "core/numeric/settings.h"

namespace oddscope {

/// Each appends the settings that one class reads: LikelihoodModel, LatentModel, and gpShape().
void addLikelihoodSettings(std::vector<SettingSpec>& specs, bool isMixed, SettingDefaults draws,
                           SettingDefaults leastNoise = {"0.1"});
void addLatentSettings(std::vector<SettingSpec>& specs, SettingDefaults width, SettingDefaults noise = {"shared"});
void addGpSettings(std::vector<SettingSpec>& specs, SettingDefaults lengthScale, SettingDefaults frequencies = {"100"},
                   SettingDefaults omegaHeld = {"0.1"});

GpStack::Shape gpShape(const Settings& settings, std::vector<std::int64_t> widths);

} // namespace oddscope
