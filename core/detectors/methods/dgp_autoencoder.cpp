#include "core/detectors/methods/latent_detector.h"
#include "core/detectors/methods/likelihood_settings.h"
#include "core/detectors/methods/methods.h"
#include "core/detectors/methods/network_settings.h"
#include "core/numeric/message.h"

namespace oddscope {
namespace {

/// Of an odd number of layers, the encoder gets the extra one. A single layer is a decoder of the input itself.
struct DgpShape {
    DgpShape(const DetectorSetup& setup, bool isConditioned)
    {
        const auto rowWidth = static_cast<std::int64_t>(setup.rowWidth);
        const std::int64_t depth = setup.settings.integer("depth");
        const std::int64_t latent = depth > 1 ? setup.settings.integer("latent") : rowWidth;
        if (depth > 1) {
            encoder = gpShape(setup.settings, std::vector(((depth + 1) / 2) + 1, latent));
            encoder->widths.front() = rowWidth;
        }
        decoder = gpShape(setup.settings, std::vector(std::max<std::int64_t>(depth / 2, 1), latent));
        decoder.widths.push_back(rowWidth);
        decoder.contextCount =
            isConditioned && setup.contextCount > 1 ? static_cast<std::int64_t>(setup.contextCount) : 0;
    }

    std::optional<GpStack::Shape> encoder;
    GpStack::Shape decoder;
};

std::unique_ptr<Detector> makeDgp(const DetectorSetup& setup, const DgpShape& shape)
{
    const Backend backend(setup.device);
    LatentModel::Parts parts;
    if (shape.encoder) {
        parts.encoder = std::make_unique<GpStack>(*shape.encoder, backend, "encoder");
        parts.latentWidth = shape.encoder->widths.back();
    }
    parts.decoder = std::make_unique<GpStack>(shape.decoder, backend, "decoder");
    parts.noiseHeld = shape.decoder.kernelHeld;
    return std::make_unique<LatentDetector>(setup, std::move(parts));
}

Method dgpMethod(bool isMixed, int depth, bool isConditioned)
{
    std::vector<SettingSpec> specs;
    // One layer has no bottleneck, and given free frequencies it learns to pass any row through. On tables it
    // therefore keeps the frequencies that it drew, and gets more of them.
    const auto unlessSingleOnTables = [depth](SettingDefaults usual, const char* single) {
        usual.tableStandard = depth == 1 ? single : "";
        return usual;
    };
    addTrainingSettings(specs, {.steps = {"2000"},
                                .batch = unlessSingleOnTables({"200", "200"}, "100"),
                                .rate = unlessSingleOnTables({"0.02", "0.01"}, "0.03"),
                                .schedule = {"one-cycle", "constant"}});
    addLikelihoodSettings(specs, isMixed, {"16", "100", "8", "", "100"}, {"0.1", "0.001", "", "", "0.01"});
    addLatentSettings(specs, {"5", "3", "", "", "3"}, {"shared", "shared", "", "", "separate"});
    specs.push_back(numberSetting(
        SettingSpec::Type::Integer, "depth", Core::tr("Depth"), {1, 16}, {std::to_string(depth)},
        Core::tr("Layers of Gaussian processes, encoder and decoder together. One layer has no latent space.")));
    specs.back().group = Core::tr("Gaussian processes");
    addGpSettings(specs, {"0.5", "1"}, unlessSingleOnTables({"100", "100"}, "300"),
                  unlessSingleOnTables({"0.1", "0.1"}, "1"));

    Method method;
    method.settings = std::move(specs);
    method.usesContext = isConditioned;
    method.givesLikelihood = true;
    method.estimateWork = [isConditioned](const DetectorSetup& setup, std::size_t rowCount) {
        const DgpShape shape(setup, isConditioned);
        return trainingWork(shape.decoder.multiplyAdds() + (shape.encoder ? shape.encoder->multiplyAdds() : 0), {},
                            setup.settings, rowCount);
    };
    method.makeDetector = [isConditioned](const DetectorSetup& setup) {
        return makeDgp(setup, {setup, isConditioned});
    };
    return method;
}

} // namespace

Method dgpAutoencoder(bool isMixed, int depth)
{
    Method method = dgpMethod(isMixed, depth, false);
    method.name = (isMixed ? "dgp-gs" : "dgp-g") + std::to_string(depth);
    method.title = (isMixed ? "DGP GS-" : "DGP G-") + std::to_string(depth);
    method.summary =
        (depth == 1 ? Core::tr("One layer of Gaussian processes from a sample to itself.")
                    : Core::tr("Gaussian processes into a latent space and back.")) +
        ' ' + (isMixed ? Core::tr("Its likelihood suits each column.") : Core::tr("Its likelihood is Gaussian."));
    return method;
}

Method dgpFilm()
{
    Method method = dgpMethod(true, 2, true);
    method.name = "dgp-film";
    method.title = "DGP FiLM";
    method.summary = "DGP GS-2 whose decoder is scaled and shifted by the context.";
    return method;
}

} // namespace oddscope
