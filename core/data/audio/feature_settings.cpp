#include "core/data/audio/feature_settings.h"

#include "core/numeric/error.h"
#include "core/numeric/message.h"
#include "core/numeric/text.h"

#include <algorithm>

namespace oddscope {

std::vector<SettingSpec> featureSpecs()
{
    using Type = SettingSpec::Type;
    return {
        numberSetting(Type::Integer, "channel", Core::tr("Channel"), {0, 255}, {"0"},
                      Core::tr("Which channel to use, counted from 0.")),
        numberSetting(
            Type::Integer, "rate", Core::tr("Sample rate"), {0, 768'000}, {"0"},
            Core::tr("In Hz; recordings at other rates are resampled. 0 takes the commonest rate among the files.")),
        numberSetting(
            Type::Real, "clip_seconds", Core::tr("Clip seconds"), {0, 3600}, {"0"},
            Core::tr("Cuts longer recordings into clips of this length and drops the rest. 0 keeps them whole.")),
        numberSetting(Type::Integer, "fft", Core::tr("FFT size"), {16, 65'536}, {"1024"},
                      Core::tr("Samples in a frame.")),
        numberSetting(Type::Integer, "hop", Core::tr("Hop"), {16, 65'536}, {"512"},
                      Core::tr("Samples from one frame to the next.")),
        numberSetting(Type::Integer, "bands", Core::tr("Mel bands"), {1, 512}, {"64"},
                      Core::tr("Bands from 0 Hz to half the sample rate.")),
        choiceSetting("padding", Core::tr("Padding"), {"reflect", "zeros"}, {"reflect"},
                      Core::tr("What the first and last frames see beyond the clip.")),
        numberSetting(Type::Integer, "frames", Core::tr("Frames a row"), {1, 64}, {"5"},
                      Core::tr("How many frames in a row a detector sees at once.")),
    };
}

const std::map<std::string, SettingValues>& featurePresets()
{
    static const std::map<std::string, SettingValues> presets{
        {"mimii", {{"fft", "1024"}, {"hop", "512"}, {"frames", "5"}, {"bands", "64"}, {"padding", "reflect"}}},
        {"dcase2020", {{"fft", "1024"}, {"hop", "512"}, {"frames", "5"}, {"bands", "128"}, {"padding", "reflect"}}},
        {"dcase2023", {{"fft", "1024"}, {"hop", "512"}, {"frames", "5"}, {"bands", "128"}, {"padding", "zeros"}}}};
    return presets;
}

Settings featureSettings(SettingValues changes)
{
    if (const auto preset = changes.extract("preset")) {
        if (!featurePresets().contains(preset.mapped())) {
            throw UsageError(
                Core::tr("Unknown preset \"%1\". Use mimii, dcase2020 or dcase2023.").with(preset.mapped()));
        }
        changes.merge(SettingValues(featurePresets().at(preset.mapped())));
    }
    std::vector<std::string> keys{"preset"};
    std::ranges::transform(featureSpecs(), std::back_inserter(keys), &SettingSpec::key);
    for (const auto& [key, value] : changes) {
        if (!std::ranges::contains(keys, key)) {
            throw UsageError(
                Core::tr("Unknown feature setting \"%1\". The settings are %2.").with(key, joinText(keys, ", ")));
        }
    }
    return {featureSpecs(), Recipe::Default, changes};
}

} // namespace oddscope
