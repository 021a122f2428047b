#include "core/detectors/probabilistic/latent_model.h"

#include "core/detectors/probabilistic/gaussian_weights.h"

#include <ATen/ATen.h>

namespace oddscope {
namespace {

constexpr double firstLogNoise = -2;
/// Keeps a wild input from overflowing the latent.
constexpr double largestLogDeviation = 8;

} // namespace

LatentModel::LatentModel(const DetectorSetup& setup, Parts parts)
    : LikelihoodModel(setup),
      m_parts(std::move(parts)),
      m_noise(
          Parameter::zeros(backend(), {setup.settings.choice("noise") == "shared" ? 1 : likelihoodLayout().gaussians}))
{
}

void LatentModel::initialise(Random& random, std::size_t rowCount)
{
    LikelihoodModel::initialise(random, rowCount);
    if (m_parts.encoder) {
        m_parts.encoder->initialise(random, rowCount);
    }
    m_parts.decoder->initialise(random, rowCount);
    m_noise.value.fill_(firstLogNoise);
}

std::vector<ParameterBlock> LatentModel::blocks() const
{
    std::vector<ParameterBlock> blocks = m_parts.decoder->blocks();
    if (m_parts.encoder) {
        std::ranges::copy(m_parts.encoder->blocks(), std::back_inserter(blocks));
    }
    if (likelihoodLayout().gaussians > 0) {
        blocks.push_back({.parameter = m_noise, .heldShare = m_parts.noiseHeld});
    }
    return blocks;
}

std::vector<Mapping*> LatentModel::mappings()
{
    std::vector<Mapping*> all{m_parts.encoder.get(), m_parts.decoder.get()};
    std::erase(all, nullptr);
    return all;
}

NamedTensors LatentModel::namedTensors() const
{
    NamedTensors tensors{{"log_noise", m_noise.value}};
    for (const auto& [prefix, part] :
         {std::pair("encoder.", m_parts.encoder.get()), {"decoder.", m_parts.decoder.get()}}) {
        for (const auto& [name, tensor] : part != nullptr ? part->namedTensors() : NamedTensors()) {
            tensors.emplace_back(prefix + name, tensor);
        }
    }
    return tensors;
}

std::unique_ptr<Pass> LatentModel::makePass(std::int64_t batchSize, PassUse use) const
{
    return std::make_unique<LatentPass>(*this, batchSize, use);
}

LatentPass::LatentPass(const LatentModel& model, std::int64_t batchSize, PassUse use)
    : LikelihoodPass(model, batchSize, use),
      m_model(&model),
      m_encoder(model.parts().encoder ? model.parts().encoder->makeFlow(contexts(), use) : nullptr),
      m_decoder(model.parts().decoder->makeFlow(contexts(), use))
{
    if (model.parts().isVariational) {
        m_noise.emplace(model.backend(), "latent", (isTraining() ? batchSize : 1) * model.parts().latentWidth);
        m_prior.means = model.backend().zeros({1, model.parts().latentWidth});
        m_prior.halfPrecisions = m_prior.means + 0.5;
    }
}

void LatentPass::evaluate(Draw draw, at::Tensor& losses)
{
    at::Tensor latents = m_encoder ? m_encoder->forward(input(), draw) : input();
    if (m_noise) {
        latents = sampleLatents(latents, draw);
    }
    draw.repeatsInput = draw.repeatsInput && !m_encoder;
    setOutputs(latents, draw);
    likelihood().evaluate(input(), observed(), losses);
    if (m_noise && !isTraining()) {
        // The importance weight: the latent's prior over its posterior.
        m_prior.values = latents;
        m_model->backend().kernels().addLosses(m_prior, losses);
        losses.sub_(m_drawnNoise.mm(m_drawnNoise.t()).squeeze(), 0.5);
    }
}

void LatentPass::setOutputs(const at::Tensor& latents, Draw draw)
{
    if (!draw.repeatsParameters) {
        likelihood().setNoise(m_model->noise().value);
    }
    likelihood().setOutputs(m_decoder->forward(latents, draw));
}

at::Tensor LatentPass::sampleLatents(const at::Tensor& encoded, Draw draw)
{
    const std::int64_t width = m_model->parts().latentWidth;
    if (!draw.repeatsInput) {
        m_mean = encoded.narrow(1, 0, width).contiguous();
        m_logDeviation = encoded.narrow(1, width, width).clamp_max(largestLogDeviation);
        m_deviation = m_logDeviation.exp();
        m_prior.offsets = isTraining() ? at::Tensor() : -m_logDeviation;
    }
    m_drawnNoise =
        m_noise.value().of(draw).view({-1, width}); // NOLINT(bugprone-unchecked-optional-access): callers check.
    return at::addcmul(m_mean, m_deviation, m_drawnNoise);
}

void LatentPass::backward()
{
    at::Tensor noiseDelta = m_model->noise().gradient;
    likelihood().backward(m_decoder->delta(), noiseDelta);
    if (m_noise) {
        const double perRow = 1 / static_cast<double>(batchSize());

        at::Tensor byLatents = at::empty_like(m_deviation);
        m_decoder->backward(&byLatents);
        at::cat_out(m_encoder->delta(),
                    {at::add(byLatents, m_mean, perRow),
                     (byLatents * m_drawnNoise).add_(m_deviation, perRow).mul_(m_deviation).sub_(perRow)},
                    1);
    } else {
        m_decoder->backward(m_encoder ? &m_encoder->delta() : nullptr);
    }
    if (m_encoder) {
        m_encoder->backward(nullptr);
    }
}

double LatentPass::divergence() const
{
    const LatentModel::Parts& parts = m_model->parts();
    const double ofWeights = parts.decoder->divergence() + (parts.encoder ? parts.encoder->divergence() : 0);
    return ofWeights +
           (m_noise ? divergenceFromStandard(m_mean, m_logDeviation) / static_cast<double>(batchSize()) : 0);
}

std::pair<at::Tensor, at::Tensor> LatentPass::embed()
{
    if (m_noise) {
        sampleLatents(m_encoder->forward(input(), drawNumbered(0)), {});
        return {m_mean.clone(), (2 * m_logDeviation).exp()};
    }
    std::vector<at::Tensor> draws;
    draws.reserve(drawCount());
    for (std::int64_t draw = 0; draw < drawCount(); ++draw) {
        draws.push_back(m_encoder->forward(input(), drawNumbered(draw)).clone());
    }
    const at::Tensor all = at::stack(draws);
    const at::Tensor mean = all.mean(0);
    return {mean, (all - mean).square_().mean(0)};
}

Prediction LatentPass::decode(const at::Tensor& latents, ContextId context)
{
    contexts().fill_(static_cast<std::int64_t>(context.index()));
    return mixDraws([&](Draw draw) { setOutputs(latents, draw); });
}

} // namespace oddscope
