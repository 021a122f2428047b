#include "core/detectors/methods/autoencoder.h"
#include "core/detectors/methods/methods.h"
#include "core/detectors/methods/network_settings.h"
#include "core/numeric/message.h"

namespace oddscope {
namespace {

std::vector<std::int64_t> encoderOf(const DetectorSetup& setup)
{
    std::vector<std::int64_t> widths = setup.settings.widths("layer_percents");
    for (std::int64_t& width : widths) {
        width = std::clamp<std::int64_t>(((width * static_cast<std::int64_t>(setup.rowWidth)) + 50) / 100, 1, 4096);
    }
    return widths;
}

} // namespace

Method proportionalAutoencoder(int depth)
{
    std::vector<SettingSpec> specs{numberSetting(
        SettingSpec::Type::Widths, "layer_percents", Core::tr("Layers in %"), {1, 1000},
        depth == 1 ? SettingDefaults{"8", "", "", "", "50"} : SettingDefaults{"16,8,4", "", "", "", "200,100,50"},
        Core::tr("The encoder's widths in percent of the input's, down to the bottleneck. The decoder mirrors them."))};
    addTrainingSettings(specs, {.steps = {"2000"}, .batch = {"200"}, .rate = {"0.005"}});
    return {.name = "ae-" + std::to_string(depth),
            .title = "AE-" + std::to_string(depth),
            .summary = depth == 1 ? Core::tr("A plain autoencoder with one hidden layer, sized by its input.")
                                  : Core::tr("A plain autoencoder with five hidden layers, sized by its input."),
            .settings = specs,
            .usesContext = false,
            .estimateWork = [](const DetectorSetup& setup,
                               std::size_t rowCount) { return workOfEncoder(setup, encoderOf(setup), rowCount); },
            .makeDetector =
                [](const DetectorSetup& setup) {
                    return std::make_unique<AutoencoderDetector>(setup, makeAutoencoder(setup, encoderOf(setup), 0));
                }};
}

} // namespace oddscope
