#include "core/detectors/methods/likelihood_settings.h"
#include "core/detectors/methods/methods.h"
#include "core/detectors/methods/model_detector.h"
#include "core/detectors/methods/network_settings.h"
#include "core/detectors/probabilistic/nade_model.h"
#include "core/numeric/message.h"

namespace oddscope {

Method nade()
{
    std::vector<SettingSpec> specs{layersSetting({"100,100"})};
    addTrainingSettings(specs, {.steps = {"2000"}, .batch = {"200"}, .rate = {"0.005"}});
    addLikelihoodSettings(specs, true, {"1", "", "", "", "8"});
    specs.push_back(numberSetting(
        SettingSpec::Type::Integer, "stages", Core::tr("Stages"), {1, 4096}, {"16", "", "8", "8", "32"},
        Core::tr(
            "The most passes that scoring a row takes. With more columns than this, several are predicted in each.")));
    specs.back().group = specs[specs.size() - 2].group;
    return {.name = "nade-2",
            .title = "NADE-2",
            .summary = Core::tr("A network that predicts each column from those before it, in any order."),
            .settings = specs,
            .usesContext = false,
            .givesLikelihood = true,
            .estimateWork =
                [](const DetectorSetup& setup, std::size_t rowCount) {
                    return trainingWork(NadeModel::shapeFor(setup).multiplyAdds(), {}, setup.settings, rowCount);
                },
            .makeDetector =
                [](const DetectorSetup& setup) {
                    return std::make_unique<ModelDetector>(setup, std::make_unique<NadeModel>(setup), "model",
                                                           LossCurve::Network::Likelihood);
                }};
}

} // namespace oddscope
