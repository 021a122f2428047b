#include "core/detectors/network/pass.h"

#include <ATen/ATen.h>

namespace oddscope {

Pass::Pass(const Network& network, Objective objective, std::int64_t batchSize)
    : m_network(&network), m_objective(objective)
{
    const Backend& backend = network.backend();
    m_input = backend.zeros({batchSize, network.layers().front().weight.value.size(1)});
    m_contexts = backend.zeros({batchSize}, at::kLong);
    m_losses = backend.zeros({batchSize});
    if (network.hasFilm()) {
        m_film = backend.zeros({network.conditions().size(0), network.film().bias.value.size(0)});
        m_filmGradient = at::zeros_like(m_film);
    }
    std::int64_t filmOffset = 0;
    for (std::size_t index = 0; index < network.layers().size(); ++index) {
        const Network::Parameter& bias = network.layers()[index].bias;
        const std::int64_t width = bias.value.size(0);
        Activation layer;
        layer.relu = index + 1 < network.layers().size();
        layer.sums = backend.zeros({batchSize, width});
        layer.output = layer.relu || network.isModulated(index) ? at::zeros_like(layer.sums) : layer.sums;
        layer.delta = at::zeros_like(layer.sums);
        layer.bias = bias.value;
        layer.biasGradient = bias.gradient;
        layer.contexts = m_contexts;
        if (network.isModulated(index)) {
            layer.film = m_film.narrow(1, filmOffset, 2 * width);
            layer.filmGradient = m_filmGradient.narrow(1, filmOffset, 2 * width);
            filmOffset += 2 * width;
        }
        m_layers.push_back(std::move(layer));
    }
}

void Pass::forward(const at::Tensor& source, const at::Tensor& batch)
{
    const Kernels& kernels = m_network->backend().kernels();
    kernels.gather(source, batch[0], m_network->inputScaling(), m_input);
    m_contexts.copy_(batch[1]);
    if (m_network->hasFilm()) {
        const Network::Linear& film = m_network->film();
        at::mm_out(m_film, m_network->conditions(), film.weight.value.t()).add_(film.bias.value);
    }
    for (std::size_t index = 0; index < m_layers.size(); ++index) {
        at::mm_out(m_layers[index].sums, inputOf(index), m_network->layers()[index].weight.value.t());
        kernels.forward(m_layers[index]);
    }
    if (m_objective == Objective::Reconstruction) {
        kernels.squaredError(m_layers.back(), m_input, m_losses);
    } else {
        crossEntropy();
    }
}

void Pass::backward()
{
    for (std::size_t index = m_layers.size(); index-- > 0;) {
        Activation& layer = m_layers[index];
        Network::Parameter weight = m_network->layers()[index].weight;
        m_network->backend().kernels().backward(layer);
        at::mm_out(weight.gradient, layer.delta.t(), inputOf(index));
        if (index > 0) {
            at::mm_out(m_layers[index - 1].delta, layer.delta, weight.value);
        }
    }
    if (m_network->hasFilm()) {
        Network::Linear film = m_network->film();
        at::mm_out(film.weight.gradient, m_filmGradient.t(), m_network->conditions());
        at::sum_out(film.bias.gradient, m_filmGradient, 0);
    }
}

void Pass::crossEntropy()
{
    const at::Tensor logProbabilities = at::log_softmax(output(), 1);
    const at::Tensor isTarget = at::zeros_like(logProbabilities).scatter_(1, m_contexts.unsqueeze(1), 1);
    at::neg_out(m_losses, logProbabilities.gather(1, m_contexts.unsqueeze(1)).squeeze(1));
    at::sub_out(m_layers.back().delta, logProbabilities.exp(), isTarget).div_(batchSize());
}

const at::Tensor& Pass::inputOf(std::size_t layer) const
{
    return layer == 0 ? m_input : m_layers[layer - 1].output;
}

} // namespace oddscope
