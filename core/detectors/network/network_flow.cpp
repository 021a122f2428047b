#include "core/detectors/network/network_flow.h"

#include <ATen/ATen.h>

namespace oddscope {

NetworkFlow::NetworkFlow(const Network& network, const at::Tensor& contexts, PassUse use, at::ScalarType type)
    : m_network(&network), m_isTraining(use == PassUse::Training)
{
    const Backend& backend = network.backend();
    const std::int64_t batchSize = contexts.size(0);
    if (network.hasFilm()) {
        const std::int64_t trained = network.conditions().size(0);
        const at::Tensor table = at::zeros_like(network.filmTable());
        m_film = {.byContext = table,
                  .gradient = at::zeros_like(table),
                  .contexts = contexts,
                  .byRow = at::empty({batchSize, table.size(1)}, table.options()),
                  .gradientByRow = at::empty({batchSize, table.size(1)}, table.options())};
        m_trainedFilm = table.slice(0, 0, trained);
        m_addedFilm = table.size(0) > trained ? table.slice(0, trained) : at::Tensor();
    }
    std::int64_t filmOffset = 0;
    for (std::size_t index = 0; index < network.layers().size(); ++index) {
        const Parameter& bias = network.layers()[index].bias;
        const std::int64_t width = bias.value.size(0);
        Activation layer;
        layer.relu = index + 1 < network.layers().size();
        layer.sums = backend.zeros({batchSize, width});
        layer.output = layer.relu || network.isModulated(index) ? at::zeros_like(layer.sums) : layer.sums;
        layer.delta = at::zeros_like(layer.sums);
        layer.bias = bias.value;
        layer.biasGradient = bias.gradient;
        layer.film.contexts = contexts;
        if (network.isModulated(index)) {
            for (const auto part : {&Film::byContext, &Film::gradient, &Film::byRow, &Film::gradientByRow}) {
                layer.film.*part = (m_film.*part).narrow(1, filmOffset, 2 * width);
            }
            filmOffset += 2 * width;
        }
        m_layers.push_back(std::move(layer));
        m_products.emplace_back(network.layers()[index].weight, batchSize, m_isTraining ? type : at::kFloat,
                                backend.kernels());
    }
}

const at::Tensor& NetworkFlow::forward(const at::Tensor& input, Draw draw)
{
    if (draw.repeatsInput) {
        return m_layers.back().output;
    }

    if (m_network->hasFilm() && !draw.repeatsParameters) {
        const Network::Linear& film = m_network->film();
        at::mm_out(m_trainedFilm, m_network->conditions(), film.weight.value.t()).add_(film.bias.value);
        if (m_addedFilm.defined()) {
            m_addedFilm.copy_(m_network->addedFilm().value);
        }
        m_network->blendRows(m_film.byContext);
    }
    if (m_network->hasFilm()) {
        m_network->backend().kernels().beginFilm(m_film);
    }
    for (std::size_t index = 0; index < m_layers.size(); ++index) {
        const at::Tensor& given = index == 0 ? input : m_layers[index - 1].output;
        if (m_isTraining) {
            m_products[index].forward(given, m_layers[index].sums);
        } else {
            m_products[index].apply(given, draw.repeatsParameters, m_layers[index].sums);
        }
        m_network->backend().kernels().forward(m_layers[index]);
    }
    return m_layers.back().output;
}

void NetworkFlow::backward(at::Tensor* inputDelta)
{
    for (std::size_t index = m_layers.size(); index-- > 0;) {
        m_network->backend().kernels().backward(m_layers[index]);
        m_products[index].backward(m_layers[index].delta, m_addedFilm.defined() || !m_isTraining,
                                   index > 0 ? &m_layers[index - 1].delta : inputDelta);
    }
    if (!m_network->hasFilm()) {
        return;
    }
    m_network->backend().kernels().finishFilm(m_film);
    if (m_addedFilm.defined()) {
        m_network->addedFilm().gradient.copy_(m_film.gradient.slice(0, m_trainedFilm.size(0)));
    } else {
        Network::Linear film = m_network->film();
        at::mm_out(film.weight.gradient, m_film.gradient.t(), m_network->conditions());
        at::sum_out(film.bias.gradient, m_film.gradient, 0);
    }
}

} // namespace oddscope
