#include "core/detectors/methods/latent_detector.h"

#include <ATen/ATen.h>

namespace oddscope {

LatentDetector::LatentDetector(const DetectorSetup& setup, LatentModel::Parts parts)
    : ModelDetector(setup, std::make_unique<LatentModel>(setup, std::move(parts)), "model",
                    LossCurve::Network::Likelihood)
{
}

Placement LatentDetector::embed(Space space, const SampleArray& samples, std::span<const Case> cases,
                                JobControl& control)
{
    const auto& model = modelAs<LatentModel>();
    const auto width = static_cast<std::size_t>(model.parts().latentWidth);
    if (width == 0 || space != Space::Latent) {
        return ModelDetector::embed(space, samples, cases, control);
    }
    std::vector<float> means;
    std::vector<float> variances;
    scorer().evaluator().run(*model.backend().rowsOf(samples), rowsOf(samples, cases), control,
                             [&](Pass& pass, std::int64_t /*first*/, std::int64_t count) {
                                 const auto [mean, variance] = dynamic_cast<LatentPass&>(pass).embed();
                                 std::ranges::copy(toVector(mean.narrow(0, 0, count)), std::back_inserter(means));
                                 std::ranges::copy(toVector(variance.narrow(0, 0, count)),
                                                   std::back_inserter(variances));
                             });
    std::vector<float> deviations = meansPerCase(samples, cases, variances, width);
    std::ranges::transform(deviations, deviations.begin(), [](float variance) { return std::sqrt(variance); });
    return {.means = {.width = width, .values = meansPerCase(samples, cases, means, width)},
            .deviations = {.width = width, .values = std::move(deviations)}};
}

std::vector<Reconstruction> LatentDetector::decode(const SampleArray& /*samples*/, std::span<const float> points,
                                                   ContextId context)
{
    const auto& model = modelAs<LatentModel>();
    if (model.parts().latentWidth == 0) {
        return {};
    }
    const at::Tensor latents =
        at::tensor(at::ArrayRef(points.data(), points.size())).view({-1, model.parts().latentWidth});
    const Prediction all = LatentPass(model, latents.size(0), PassUse::Scoring)
                               .decode(model.backend().zeros(latents.sizes()).copy_(latents), context);
    std::vector<Reconstruction> rows;
    rows.reserve(latents.size(0));
    for (std::int64_t row = 0; row < latents.size(0); ++row) {
        rows.push_back(
            scorer().unscaled({.mean = all.mean.slice(0, row), .deviation = all.deviation.slice(0, row)}, 1));
    }
    return rows;
}

Relevance LatentDetector::relevance(const SampleArray& samples) const
{
    const LatentModel::Parts& parts = modelAs<LatentModel>().parts();
    const std::vector<float> ofValues = (parts.encoder ? parts.encoder : parts.decoder)->relevance();
    Relevance relevance{.ofInputs = std::vector<float>(ofValues.empty() ? 0 : samples.frameWidth()),
                        .ofLatents = parts.encoder ? parts.decoder->relevance() : std::vector<float>()};
    for (std::size_t i = 0; i < ofValues.size(); ++i) {
        relevance.ofInputs[i % samples.frameWidth()] += ofValues[i] / static_cast<float>(samples.framesPerRow());
    }
    return relevance;
}

} // namespace oddscope
