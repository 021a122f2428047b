#include "core/detectors/probabilistic/gp_flow.h"

#include <ATen/ATen.h>

namespace oddscope {

GpFlow::GpFlow(const GpStack& stack, at::Tensor contexts)
    : m_stack(&stack), m_contexts(std::move(contexts)), m_omega(stack.omega()), m_weights(stack.weights())
{
    const GpStack::Shape& shape = stack.shape();
    const auto perRow = [&](std::int64_t width) { return stack.backend().zeros({m_contexts.size(0), width}); };
    m_oneHot = perRow(shape.contextCount);
    m_contextTable = stack.backend().zeros({shape.contextCount, shape.contextCount});
    m_featureDelta = perRow(shape.featureCount());
    for (const GpStack::Layer& layer : stack.layers()) {
        m_layers.push_back({.omega = m_omega.drawn().part(layer.omegaStart, {layer.inputs, shape.frequencies}),
                            .weight = m_weights.drawn().part(layer.weightStart, {shape.featureCount(), layer.outputs}),
                            .scales = {},
                            .scale = {},
                            .scaled = perRow(layer.inputs),
                            .phases = perRow(shape.frequencies),
                            .features = perRow(shape.featureCount()),
                            .amplitude = {},
                            .output = perRow(layer.outputs),
                            .delta = perRow(layer.outputs)});
    }
}

const at::Tensor& GpFlow::forward(const at::Tensor& input, Draw draw)
{
    const GpStack::Shape& shape = m_stack->shape();
    if (!draw.repeatsParameters) {
        m_omega.draw(m_stack->omegaNoise(draw));
        m_weights.draw(m_stack->weightNoise(draw));
        readKernels();
    } else {
        m_weights.redraw(m_stack->weightNoise(draw));
        if (shape.redrawsOmega) {
            m_omega.redraw(m_stack->omegaNoise(draw));
        }
    }
    if (shape.contextCount > 0) {
        at::index_select_out(m_oneHot, m_contextTable, 0, m_contexts);
    }
    for (std::size_t index = 0; index < m_layers.size(); ++index) {
        Buffers& own = m_layers[index];
        if (index > 0 || !draw.repeatsInput || shape.redrawsOmega) {
            computeFeatures(index, input);
        }
        m_stack->backend().kernels().multiply(own.features, own.weight.value, own.output).mul_(own.amplitude);
    }
    return m_layers.back().output;
}

void GpFlow::readKernels()
{
    const GpStack::Shape& shape = m_stack->shape();
    const double normalisation =
        std::sqrt((shape.kernel == GpStack::Kernel::Rbf ? 1.0 : 2.0) / static_cast<double>(shape.frequencies));
    if (shape.contextCount > 0) {
        m_stack->blendRows(at::eye_out(m_contextTable, shape.contextCount));
    }
    for (std::size_t index = 0; index < m_layers.size(); ++index) {
        const GpStack::Layer& layer = m_stack->layers()[index];
        Buffers& own = m_layers[index];
        own.scales = shape.contextCount > 0 ? layer.logGamma.value - layer.logLengths.value : -layer.logLengths.value;
        if (shape.contextCount > 0) {
            m_stack->blendRows(own.scales);
        }
        own.scales.exp_();
        own.amplitude = layer.logAmplitude.value.exp().mul_(normalisation);
    }
}

void GpFlow::computeFeatures(std::size_t index, const at::Tensor& input)
{
    const GpStack::Shape& shape = m_stack->shape();
    const Kernels& kernels = m_stack->backend().kernels();
    Buffers& own = m_layers[index];
    std::vector<at::Tensor> parts{input};
    if (index > 0) {
        parts.insert(parts.begin(), m_layers[index - 1].output);
    }
    if (shape.contextCount > 0) {
        parts.push_back(m_oneHot);
    }
    own.scale = shape.contextCount > 0 ? own.scales.index_select(0, m_contexts) : own.scales;
    at::mul_out(own.scaled, parts.size() > 1 ? at::cat(parts, 1) : input, own.scale);
    kernels.multiply(own.scaled, own.omega.value, own.phases);
    if (shape.kernel == GpStack::Kernel::Rbf) {
        kernels.cosinesAndSines(own.phases, own.features);
    } else {
        at::clamp_min_out(own.features, own.phases, 0);
    }
}

void GpFlow::backward(at::Tensor* inputDelta)
{
    const GpStack::Shape& shape = m_stack->shape();
    if (inputDelta != nullptr) {
        inputDelta->zero_();
    }
    for (std::size_t index = m_layers.size(); index-- > 0;) {
        GpStack::Layer layer = m_stack->layers()[index];
        Buffers& own = m_layers[index];
        backThroughFeatures(index);
        at::mm_out(own.omega.gradient, own.scaled.t(), own.phases);
        // A length scale divides a row of Omega, so its gradient needs no product over the batch.
        at::sum_out(layer.logLengths.gradient, own.omega.gradient * own.omega.value, 1).neg_();
        if (index == 0 && inputDelta == nullptr && shape.contextCount == 0) {
            break;
        }
        const at::Tensor byInputs = at::mm(own.phases, own.omega.value.t());
        if (shape.contextCount > 0) {
            at::mm_out(layer.logGamma.gradient, m_oneHot.t(), byInputs * own.scaled);
        }
        byInputs.mul_(own.scale);
        const std::int64_t before = index > 0 ? shape.widths[index] : 0;
        if (index > 0) {
            m_layers[index - 1].delta.copy_(byInputs.narrow(1, 0, before));
        }
        if (inputDelta != nullptr) {
            inputDelta->add_(byInputs.narrow(1, before, shape.widths.front()));
        }
    }
    m_omega.backward(m_stack->priorWeight());
    m_weights.backward(m_stack->priorWeight());
}

void GpFlow::backThroughFeatures(std::size_t index)
{
    Buffers& own = m_layers[index];
    m_stack->layers()[index].logAmplitude.gradient.copy_(at::dot(own.delta.view(-1), own.output.view(-1)));
    own.delta.mul_(own.amplitude);
    at::mm_out(own.weight.gradient, own.features.t(), own.delta);
    at::mm_out(m_featureDelta, own.delta, own.weight.value.t());
    if (m_stack->shape().kernel == GpStack::Kernel::Rbf) {
        const std::int64_t half = own.phases.size(1);
        at::mul_out(own.phases, m_featureDelta.narrow(1, half, half), own.features.narrow(1, 0, half))
            .addcmul_(m_featureDelta.narrow(1, 0, half), own.features.narrow(1, half, half), -1);
    } else {
        at::threshold_backward_out(own.phases, m_featureDelta, own.features, 0);
    }
}

} // namespace oddscope
