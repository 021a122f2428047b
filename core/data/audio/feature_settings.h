#pragma once

#include "core/numeric/settings.h"

namespace oddscope {

/// How a recording becomes rows: channel, rate, clip length and the log-mel transform.
std::vector<SettingSpec> featureSpecs();

/// Changes to the defaults, by name: mimii, dcase2020 and dcase2023.
const std::map<std::string, SettingValues>& featurePresets();

/// The defaults with `changes`, which may name a preset under the key "preset". Throws UsageError.
Settings featureSettings(SettingValues changes);

} // namespace oddscope
