#include "core/detectors/methods/latent_detector.h"
#include "core/detectors/methods/likelihood_settings.h"
#include "core/detectors/methods/methods.h"
#include "core/detectors/methods/network_settings.h"
#include "core/detectors/network/network.h"
#include "core/numeric/message.h"

namespace oddscope {
namespace {

Network::Shape encoderShape(const DetectorSetup& setup)
{
    std::vector<std::int64_t> widths = setup.settings.widths("layers");
    widths.insert(widths.begin(), static_cast<std::int64_t>(setup.rowWidth));
    widths.push_back(2 * setup.settings.integer("latent"));
    return {.widths = widths};
}

Network::Shape decoderShape(const DetectorSetup& setup)
{
    Network::Shape shape = encoderShape(setup);
    shape.widths.back() /= 2;
    std::ranges::reverse(shape.widths);
    return shape;
}

GpStack::Shape gpDecoderShape(const DetectorSetup& setup)
{
    const std::int64_t latent = setup.settings.integer("latent");
    return gpShape(setup.settings, {latent, latent, static_cast<std::int64_t>(setup.rowWidth)});
}

std::unique_ptr<Detector> withDecoder(const DetectorSetup& setup, std::unique_ptr<Mapping> decoder)
{
    return std::make_unique<LatentDetector>(
        setup, LatentModel::Parts{.encoder = std::make_unique<Network>(encoderShape(setup), Backend(setup.device)),
                                  .decoder = std::move(decoder),
                                  .latentWidth = setup.settings.integer("latent"),
                                  .isVariational = true});
}

std::vector<SettingSpec> variationalSettings(SettingDefaults layers, SettingDefaults rate = {"0.005"})
{
    std::vector<SettingSpec> specs{layersSetting(std::move(layers))};
    addTrainingSettings(specs, {.steps = {"2000"}, .batch = {"200"}, .rate = std::move(rate)});
    addLikelihoodSettings(specs, true, {"16", "", "8", "8", "100"});
    addLatentSettings(specs, {"8", "", "", "", "3"});
    return specs;
}

} // namespace

Method variationalAutoencoder(int depth)
{
    const std::string number = std::to_string(depth);
    return {.name = "vae-" + number,
            .title = "VAE-" + number,
            .summary = depth == 1 ? Core::tr("A variational autoencoder with one hidden layer on each side.")
                                  : Core::tr("A variational autoencoder with two hidden layers on each side."),
            .settings = variationalSettings(depth == 1 ? SettingDefaults{"128", "", "", "", "50"}
                                                       : SettingDefaults{"128,64", "", "", "", "100,50"}),
            .usesContext = false,
            .givesLikelihood = true,
            .estimateWork =
                [](const DetectorSetup& setup, std::size_t rowCount) {
                    return trainingWork(2 * encoderShape(setup).multiplyAdds(), {}, setup.settings, rowCount);
                },
            .makeDetector =
                [](const DetectorSetup& setup) {
                    return withDecoder(setup, std::make_unique<Network>(decoderShape(setup), Backend(setup.device)));
                }};
}

Method variationalDgp()
{
    std::vector<SettingSpec> specs =
        variationalSettings({"128,64", "", "", "", "100,50"}, {"0.005", "", "", "", "0.02"});
    // Its latent is noisy, and shorter length scales would turn that noise into all there is.
    addGpSettings(specs, {"1"});
    return {
        .name = "vae-dgp-2",
        .title = "VAE-DGP-2",
        .summary = Core::tr("Two layers of Gaussian processes from a latent space, whose posterior a network gives."),
        .settings = specs,
        .usesContext = false,
        .givesLikelihood = true,
        .estimateWork =
            [](const DetectorSetup& setup, std::size_t rowCount) {
                return trainingWork(encoderShape(setup).multiplyAdds() + gpDecoderShape(setup).multiplyAdds(), {},
                                    setup.settings, rowCount);
            },
        .makeDetector =
            [](const DetectorSetup& setup) {
                return withDecoder(setup,
                                   std::make_unique<GpStack>(gpDecoderShape(setup), Backend(setup.device), "decoder"));
            }};
}

} // namespace oddscope
