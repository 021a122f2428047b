#pragma once

#include "core/numeric/settings.h"

namespace oddscope {

std::vector<SettingSpec> autoencoderSettings();
/// The autoencoder's, and where FiLM acts.
std::vector<SettingSpec> candeSettings();
/// CANDE's, and those of the context discriminator.
std::vector<SettingSpec> candeEmbeddingSettings();

} // namespace oddscope
