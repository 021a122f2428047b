#include "core/detectors/probabilistic/gp_stack.h"

#include "core/detectors/probabilistic/gp_flow.h"
#include "core/numeric/message.h"

#include <ATen/ATen.h>

namespace oddscope {
namespace {

/// Short, because contexts must differ strongly from the first step.
constexpr double contextLengthScale = 0.5;

/// With one more at the end, whose starts are the totals.
std::vector<GpStack::Layer> layOut(const GpStack::Shape& shape)
{
    std::vector<GpStack::Layer> layers(shape.widths.size());
    for (std::size_t index = 0; index + 1 < layers.size(); ++index) {
        GpStack::Layer& layer = layers[index];
        layer.inputs = shape.inputsOf(index);
        layer.outputs = shape.widths[index + 1];
        layers[index + 1].omegaStart = layer.omegaStart + (layer.inputs * shape.frequencies);
        layers[index + 1].weightStart = layer.weightStart + (shape.featureCount() * layer.outputs);
    }
    return layers;
}

} // namespace

std::int64_t GpStack::Shape::inputsOf(std::size_t layer) const
{
    return widths.at(layer) + (layer > 0 ? widths.front() : 0) + contextCount;
}

double GpStack::Shape::multiplyAdds() const
{
    // A sine and a cosine cost about as much as this many.
    constexpr std::int64_t perFeature = 10;
    const Layer totals = layOut(*this).back();
    return static_cast<double>(totals.omegaStart + totals.weightStart +
                               (perFeature * featureCount() * (std::ssize(widths) - 1)));
}

GpStack::GpStack(Shape shape, const Backend& backend, const std::string& name)
    : m_shape(std::move(shape)),
      m_backend(backend),
      m_layers(layOut(m_shape)),
      m_omega(backend, m_layers.back().omegaStart),
      m_weights(backend, m_layers.back().weightStart),
      m_fixedOmegaNoise(at::zeros_like(m_omega.mean.value)),
      m_noise(backend, name, m_layers.back().weightStart + (m_shape.redrawsOmega ? m_layers.back().omegaStart : 0))
{
    const std::int64_t allInputs = m_layers.back().omegaStart / m_shape.frequencies;
    m_layers.pop_back();
    m_kernel = Parameter::zeros(backend, {allInputs + std::ssize(m_layers)});
    m_film = Parameter::zeros(backend, {allInputs * m_shape.contextCount});
    std::int64_t start = 0;
    std::int64_t amplitudeAt = allInputs;
    for (Layer& layer : m_layers) {
        layer.logLengths = m_kernel.part(start, {layer.inputs});
        layer.logAmplitude = m_kernel.part(amplitudeAt++, {1});
        if (m_shape.contextCount > 0) {
            layer.logGamma = m_film.part(start * m_shape.contextCount, {m_shape.contextCount, layer.inputs});
        }
        start += layer.inputs;
    }
}

void GpStack::initialise(Random& random, std::size_t rowCount)
{
    m_priorWeight = 1 / static_cast<double>(rowCount);
    for (const ParameterBlock& block : blocks()) {
        block.parameter.value.zero_();
    }
    m_fixedOmegaNoise.copy_(normalTensor(m_backend, m_fixedOmegaNoise.sizes(), random));
    // Together the mean and the noise start as the prior does.
    const auto start = [&](const GaussianWeights& weights) {
        weights.mean.value.copy_(normalTensor(m_backend, weights.mean.value.sizes(), random))
            .mul_(std::sqrt(1 - (m_shape.deviation * m_shape.deviation)));
        weights.logDeviation.value.fill_(std::log(m_shape.deviation));
    };
    start(m_weights);
    if (m_shape.redrawsOmega) {
        start(m_omega);
    }
    for (const Layer& layer : m_layers) {
        const std::int64_t own = layer.inputs - m_shape.contextCount;
        layer.logLengths.value.fill_(std::log(contextLengthScale));
        layer.logLengths.value.narrow(0, 0, own).fill_(
            std::log(m_shape.lengthScale * std::sqrt(static_cast<double>(own))));
    }
}

std::vector<ParameterBlock> GpStack::blocks() const
{
    std::vector<ParameterBlock> blocks{{.parameter = m_weights.flat},
                                       {.parameter = m_omega.flat, .heldShare = m_shape.omegaHeld},
                                       {.parameter = m_kernel, .heldShare = m_shape.kernelHeld}};
    if (m_shape.contextCount > 0) {
        blocks.push_back({.parameter = m_film});
    }
    return blocks;
}

NamedTensors GpStack::namedTensors() const
{
    NamedTensors tensors;
    for (std::size_t index = 0; index < m_layers.size(); ++index) {
        const Layer& layer = m_layers[index];
        const std::string prefix = "layers." + std::to_string(index) + '.';
        const auto add = [&](const std::string& name, const GaussianWeights& all, std::int64_t start,
                             at::IntArrayRef shape) {
            tensors.emplace_back(prefix + name + "_mean", all.mean.part(start, shape).value);
            tensors.emplace_back(prefix + name + "_log_deviation", all.logDeviation.part(start, shape).value);
        };
        add("omega", m_omega, layer.omegaStart, {layer.inputs, m_shape.frequencies});
        add("weight", m_weights, layer.weightStart, {m_shape.featureCount(), layer.outputs});
        tensors.emplace_back(prefix + "log_lengths", layer.logLengths.value);
        tensors.emplace_back(prefix + "log_amplitude", layer.logAmplitude.value);
        if (m_shape.contextCount > 0) {
            tensors.emplace_back(prefix + "log_gamma", layer.logGamma.value);
        }
    }
    tensors.emplace_back("omega_noise", m_fixedOmegaNoise);
    return tensors;
}

std::unique_ptr<Flow> GpStack::makeFlow(const at::Tensor& contexts, PassUse /*use*/) const
{
    return std::make_unique<GpFlow>(*this, contexts);
}

double GpStack::divergence() const
{
    return (m_omega.divergence() + m_weights.divergence()) * m_priorWeight;
}

std::vector<float> GpStack::relevance() const
{
    // The posterior can shrink or stretch an input's frequencies just as its length scale does, so both count.
    const Layer& first = m_layers.front();
    WeightSample sample(m_omega);
    sample.draw(omegaNoise({}));
    const at::Tensor omega = sample.drawn().part(0, {first.inputs, m_shape.frequencies}).value;
    return toVector(
        (omega.square().mean(1).sqrt() / first.logLengths.value.exp()).narrow(0, 0, m_shape.widths.front()));
}

std::vector<FilmLayer> GpStack::filmLayers() const
{
    const std::int64_t contexts = m_shape.contextCount;
    if (contexts == 0) {
        return {};
    }
    WeightSample sample(m_omega);
    sample.draw(omegaNoise({}));
    std::vector<FilmLayer> layers;
    for (const Layer& layer : m_layers) {
        const std::int64_t others = layer.inputs - contexts;
        const at::Tensor omega = sample.drawn().part(layer.omegaStart, {layer.inputs, m_shape.frequencies}).value;
        const at::Tensor scales = (layer.logGamma.value - layer.logLengths.value).exp().diagonal(others);
        layers.push_back({.name = Core::tr("Layer %1").with(layers.size() + 1),
                          .gamma = toPoints(layer.logGamma.value.narrow(1, 0, others).exp()),
                          .beta = toPoints(omega.narrow(0, others, contexts) * scales.unsqueeze(1))});
    }
    return layers;
}

at::Tensor GpStack::omegaNoise(Draw draw) const
{
    return m_shape.redrawsOmega ? m_noise.of(draw).slice(0, m_weights.mean.value.size(0)) : m_fixedOmegaNoise;
}

at::Tensor GpStack::weightNoise(Draw draw) const
{
    return m_noise.of(draw).narrow(0, 0, m_weights.mean.value.size(0));
}

} // namespace oddscope
