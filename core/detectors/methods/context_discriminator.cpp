#include "core/detectors/methods/context_discriminator.h"

#include "core/detectors/fit_monitor.h"
#include "core/detectors/network/backend.h"

#include <ATen/ATen.h>
#include <cmath>

namespace oddscope {
namespace {

constexpr const char* weightPrefix = "discriminator.";

Network::Shape discriminatorShape(const DetectorSetup& setup, std::int64_t embeddingWidth)
{
    std::vector<std::int64_t> widths = setup.settings.widths("discriminator_layers");
    widths.insert(widths.begin(), static_cast<std::int64_t>(setup.rowWidth));
    widths.push_back(embeddingWidth);
    widths.push_back(static_cast<std::int64_t>(setup.contextCount));
    return {.widths = widths};
}

/// [B, C]: `logits` with minus infinity at each row's context.
at::Tensor otherLogits(const at::Tensor& logits, const at::Tensor& contexts)
{
    return logits.scatter(1, contexts.unsqueeze(1), -HUGE_VAL);
}

} // namespace

ContextDiscriminator::ContextDiscriminator(const DetectorSetup& setup, std::int64_t embeddingWidth)
    : m_scorer(std::make_unique<PlainModel>(Model::Inputs(setup), discriminatorShape(setup, embeddingWidth),
                                            Objective::Context, Backend(setup.device))),
      m_contextCount(static_cast<std::int64_t>(setup.contextCount))
{
}

double ContextDiscriminator::work(const DetectorSetup& setup, std::int64_t embeddingWidth, std::size_t rowCount)
{
    return trainingWork(discriminatorShape(setup, embeddingWidth).multiplyAdds(),
                        {.network = LossCurve::Network::Discriminator}, setup.settings, rowCount);
}

void ContextDiscriminator::fit(const TrainingData& data, FitSession& session)
{
    Trainer trainer(m_scorer.model(), {.network = LossCurve::Network::Discriminator}, data, session);
    while (!trainer.isDone()) {
        trainer.runRound();
    }
    session.summary.discriminatorAccuracy = trainer.finish().accuracy;
}

at::Tensor ContextDiscriminator::meanEmbeddings(const TrainingData& data, JobControl& control)
{
    return m_scorer.evaluator().contextMeansOf(
        data, m_contextCount, control, [](Pass& pass) { return dynamic_cast<PlainPass&>(pass).flow().embedding(); });
}

Points ContextDiscriminator::embed(Space space, const SampleArray& samples, std::span<const Case> cases,
                                   JobControl& control)
{
    if (space != Space::Embedding && space != Space::Logits) {
        return {};
    }
    return m_scorer.evaluator().meansOf(samples, cases, control, [space](Pass& pass) {
        return space == Space::Logits ? pass.predict().mean : dynamic_cast<PlainPass&>(pass).flow().embedding();
    });
}

at::Tensor ContextDiscriminator::logOddsAgainst(Pass& pass)
{
    const at::Tensor logits = pass.predict().mean;
    return otherLogits(logits, pass.contexts()).logsumexp(1, true) - logits.gather(1, pass.contexts().unsqueeze(1));
}

at::Tensor ContextDiscriminator::slopeOfOdds(Pass& pass)
{
    NetworkFlow& flow = dynamic_cast<PlainPass&>(pass).flow();
    flow.delta().copy_(
        otherLogits(pass.predict().mean, pass.contexts()).softmax(1).scatter_(1, pass.contexts().unsqueeze(1), -1));
    at::Tensor slope = at::zeros_like(pass.input());
    flow.backward(&slope);
    return slope;
}

void ContextDiscriminator::store(NamedArrays& arrays) const
{
    m_scorer.model().store(arrays, weightPrefix);
}

void ContextDiscriminator::load(const NamedArrays& arrays)
{
    m_scorer.model().load(arrays, weightPrefix);
}

} // namespace oddscope
