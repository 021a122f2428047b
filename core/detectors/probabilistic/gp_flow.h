#pragma once

#include "core/detectors/probabilistic/gp_stack.h"

namespace oddscope {

class GpFlow : public Flow {
public:
    GpFlow(const GpStack& stack, at::Tensor contexts);

    const at::Tensor& forward(const at::Tensor& input, Draw draw) override;
    at::Tensor& delta() override { return m_layers.back().delta; }
    void backward(at::Tensor* inputDelta) override;

    /// [B, F]: the first layer's Phi, whose products with itself approximate the kernel.
    [[nodiscard]] at::Tensor firstFeatures() const { return m_layers.front().features.mul(m_layers.front().amplitude); }

private:
    struct Buffers {
        Parameter omega;
        Parameter weight;
        at::Tensor scales;    ///< [I], or with contexts [C, I]
        at::Tensor scale;     ///< [I], or with contexts [B, I]
        at::Tensor scaled;    ///< [B, I]
        at::Tensor phases;    ///< [B, N]; on the way back, their gradient
        at::Tensor features;  ///< [B, F], without the amplitude
        at::Tensor amplitude; ///< [1], with the features' normalisation
        at::Tensor output;    ///< [B, O]
        at::Tensor delta;     ///< [B, O]
    };

    /// Sets all that follows from the kernels' parameters and the blend.
    void readKernels();
    void computeFeatures(std::size_t index, const at::Tensor& input);
    /// From a layer's delta to its phases' gradient.
    void backThroughFeatures(std::size_t index);

    const GpStack* m_stack;
    at::Tensor m_contexts;
    at::Tensor m_contextTable; ///< [C, C]: the identity, unless two are blended
    at::Tensor m_oneHot;       ///< [B, C]
    at::Tensor m_featureDelta;
    WeightSample m_omega;
    WeightSample m_weights;
    std::vector<Buffers> m_layers;
};

} // namespace oddscope
