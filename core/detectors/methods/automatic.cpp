#include "core/detectors/methods/automatic.h"

#include "core/detectors/methods/nearest.h"
#include "core/detectors/methods/network_settings.h"
#include "core/detectors/registry.h"
#include "core/numeric/data_kind.h"
#include "core/numeric/settings.h"

#include <algorithm>
#include <numeric>

#include "core/detectors/methods/methods.h"
#include "core/numeric/message.h"

namespace oddscope {
namespace {

double automaticWork(const DetectorSetup& setup, std::size_t rowCount)
{
    const double work = Nearest::work(setup, rowCount);
    if (setup.contextCount == 1 || setup.kind == DataKind::Table) {
        return work;
    }
    return work + (setup.kind == DataKind::Audio ? soundNetworkWork : imageNetworkWork)(setup, rowCount);
}

std::unique_ptr<Detector> makeAutomatic(const DetectorSetup& setup)
{
    if (setup.kind == DataKind::Table) {
        return std::make_unique<Nearest>(setup);
    }
    return setup.kind == DataKind::Audio ? makeAutomaticForSounds(setup) : makeAutomaticForImages(setup);
}

} // namespace

void addNetworksPart(Reconstruction& explanation, std::span<const float> input, std::span<const float> slope,
                     double share)
{
    std::vector<double> parts(input.size());
    for (std::size_t i = 0; i < parts.size(); ++i) {
        parts[i] = std::max(0.0F, slope[i] * (input[i] - explanation.frames[i]));
    }
    if (const double sum = std::reduce(parts.begin(), parts.end()); sum > 0) {
        const double factor = share * std::reduce(explanation.errors.begin(), explanation.errors.end(), 0.0) / sum;
        std::ranges::transform(explanation.errors, parts, explanation.errors.begin(), [=](float own, double part) {
            return static_cast<float>(((1 - share) * own) + (factor * part));
        });
    }
}

Method automatic()
{
    std::vector<SettingSpec> specs = discriminatorSettings();
    specs.push_back(numberSetting(SettingSpec::Type::Integer, "classifier_steps", Core::tr("Steps on sounds"), {0, 1e9},
                                  {"0"},
                                  Core::tr("Of the convolutional network that is the discriminator for sounds. With 0 "
                                           "they follow the amount of sound.")));
    specs.back().group = specs.end()[-2].group;
    std::ranges::copy(Nearest::settings(), std::back_inserter(specs));
    return {.name = "auto",
            .title = Core::tr("Automatic"),
            .summary = Core::tr("The recommended detector: the distance to the context's nearest normal samples, and "
                                "on images and sounds also a network that learns to tell the contexts apart."),
            .settings = specs,
            .takesNewContexts = true,

            .estimateWork = automaticWork,
            .makeDetector = makeAutomatic};
}

} // namespace oddscope
