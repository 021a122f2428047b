#pragma once

#include "core/numeric/settings.h"

namespace oddscope {

struct TrainingDefaults {
    SettingDefaults steps{};
    SettingDefaults epochs{"0"};
    SettingDefaults batch{};
    SettingDefaults rate{};
    SettingDefaults schedule{"one-cycle"};
    SettingDefaults share{"1"};
    SettingDefaults scaling{"none", "", "standard", "standard"};
};

/// Appends what Trainer and Model::Inputs read.
void addTrainingSettings(std::vector<SettingSpec>& specs, const TrainingDefaults& defaults);
SettingSpec scalingSetting(SettingDefaults defaults = TrainingDefaults().scaling);
SettingSpec layersSetting(SettingDefaults defaults);

std::vector<SettingSpec> autoencoderSettings();
/// The autoencoder's, and where FiLM acts.
std::vector<SettingSpec> candeSettings();
/// Appends its layers, and the length and rate of its training.
void addDiscriminatorSettings(std::vector<SettingSpec>& specs, const SettingDefaults& steps);
/// For a discriminator that is a method's only network.
std::vector<SettingSpec> discriminatorSettings();
/// CANDE's, and those of the context discriminator.
std::vector<SettingSpec> candeEmbeddingSettings();

} // namespace oddscope
