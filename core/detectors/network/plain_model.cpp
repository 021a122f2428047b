#include "core/detectors/network/plain_model.h"

#include <ATen/ATen.h>

namespace oddscope {

PlainModel::PlainModel(Inputs inputs, const Network::Shape& shape, Objective objective, const Backend& backend)
    : Model(std::move(inputs), backend), m_network(shape, backend), m_objective(objective)
{
}

std::unique_ptr<Pass> PlainModel::makePass(std::int64_t batchSize, PassUse use) const
{
    return std::make_unique<PlainPass>(*this, batchSize, use);
}

PlainPass::PlainPass(const PlainModel& model, std::int64_t batchSize, PassUse use)
    : Pass(model, batchSize, use),
      m_model(&model),
      m_flow(model.network(), contexts(), use, model.inputs().trainingType)
{
}

void PlainPass::forward()
{
    const at::Tensor wanted = wantedOutput();
    const at::Tensor& output = m_flow.forward(shownInput(), {.repeatsParameters = repeatsParameters()});
    if (m_model->objective() == Objective::Reconstruction) {
        m_target = observed().defined() ? at::lerp(output, wanted, observed()) : wanted;
        m_model->backend().kernels().squaredError(m_flow.lastLayer(), m_target, losses());
        if (observed().defined()) {
            losses().div_(observed().sum(1).clamp_min_(1).div_(input().size(1)));
        }
        return;
    }
    const at::Tensor logProbabilities = at::log_softmax(output, 1);
    const at::Tensor isTarget = at::zeros_like(logProbabilities).scatter_(1, contexts().unsqueeze(1), 1);
    at::neg_out(losses(), logProbabilities.gather(1, contexts().unsqueeze(1)).squeeze(1));
    at::sub_out(m_flow.delta(), logProbabilities.exp(), isTarget).div_(batchSize());
}

Prediction PlainPass::predict()
{
    const at::Tensor& output = m_flow.lastLayer().output;
    return {.mean = output, .errors = m_target.defined() ? (output - m_target).square() : at::Tensor()};
}

} // namespace oddscope
