#include "core/detectors/probabilistic/likelihood_model.h"
#include "core/detectors/probabilistic/noise.h"

#include <ATen/ATen.h>

namespace oddscope {

LikelihoodModel::LikelihoodModel(const DetectorSetup& setup)
    : Model(Inputs(setup), Backend(setup.device)),
      m_layout(setup),
      m_leastVariance(std::pow(setup.settings.real("least_noise"), 2)),
      m_drawCount(setup.settings.integer("draws"))
{
}

void LikelihoodModel::initialise(Random& random, std::size_t /*rowCount*/)
{
    m_firstTrainingDraw = random.below(std::numeric_limits<std::uint32_t>::max());
}

std::int64_t LikelihoodModel::drawCount(PassUse use) const
{
    constexpr std::int64_t saving = 10;
    return use == PassUse::Scoring ? m_drawCount : (m_drawCount + saving - 1) / saving;
}

LikelihoodPass::LikelihoodPass(const LikelihoodModel& model, std::int64_t batchSize, PassUse use)
    : Pass(model, batchSize, use),
      m_model(&model),

      m_likelihood(model.likelihoodLayout(), model.leastVariance(), model.backend()),
      m_drawLosses(model.backend().zeros({model.drawCount(use), batchSize}))
{
}

std::int64_t LikelihoodPass::variationOf(std::int64_t step) const
{
    return Noise::windowOf(m_model->firstTrainingDraw() + static_cast<std::uint64_t>(step));
}

void LikelihoodPass::forward()
{
    if (isTraining()) {
        evaluate({.window = &variation()}, losses());
        return;
    }
    // Without their expected losses, rows with gaps would not compare with whole ones.
    const at::Tensor gaps = observed().defined() ? 1 - observed() : at::Tensor();
    for (std::int64_t draw = 0; draw < drawCount(); ++draw) {
        at::Tensor own = m_drawLosses[draw];
        evaluate(drawNumbered(draw), own);
        if (gaps.defined()) {
            m_likelihood.addExpectedLosses(gaps, own);
        }
    }
    at::logsumexp_out(losses(), -m_drawLosses, 0).neg_().add_(std::log(static_cast<double>(drawCount())));
}

Prediction LikelihoodPass::predict()
{
    // A draw has as much say in the errors as it has in the score.
    const at::Tensor shares = at::softmax(-m_drawLosses, 0);
    const at::Tensor errors = at::zeros_like(input());
    at::Tensor unused = at::empty_like(losses());
    Prediction prediction = mixDraws([&](Draw draw) {
        evaluate(draw, unused);
        errors.addcmul_(m_likelihood.excess(), shares[static_cast<std::int64_t>(draw.number)].unsqueeze(1));
    });
    prediction.errors = errors;
    return prediction;
}

Draw LikelihoodPass::drawNumbered(std::int64_t number) const
{
    return {.number = static_cast<std::uint64_t>(number),
            .repeatsInput = number > 0,
            .repeatsParameters = number > 0 || repeatsParameters()};
}

Prediction LikelihoodPass::mixDraws(const std::function<void(Draw)>& setOutputs)
{
    const double share = 1 / static_cast<double>(drawCount());
    const at::Tensor mean = at::zeros_like(input());
    const at::Tensor square = at::zeros_like(input());
    for (std::int64_t draw = 0; draw < drawCount(); ++draw) {
        setOutputs(drawNumbered(draw));
        const auto [ownMean, ownVariance] = m_likelihood.meanAndVariance();
        mean.add_(ownMean, share);
        square.add_(ownVariance.addcmul_(ownMean, ownMean), share);
    }
    return {.mean = mean, .deviation = (square - mean.square()).clamp_min_(0).sqrt_()};
}

} // namespace oddscope
