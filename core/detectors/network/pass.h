#pragma once

#include "core/detectors/network/network.h"

namespace oddscope {

/// What a network learns to give out for a row.
enum class Objective : std::uint8_t {
    Reconstruction, ///< the row itself, by mean squared error
    Context,        ///< the row's context, by cross-entropy
};

/// A batch's way through a network and back, in buffers that are allocated once.
class Pass {
public:
    /// `network` must outlive the pass.
    Pass(const Network& network, Objective objective, std::int64_t batchSize);

    /// Runs the rows of `source` that `batch` names, and fills losses(). `batch` is [2, B]: rows, then contexts.
    void forward(const at::Tensor& source, const at::Tensor& batch);
    /// After forward(): writes the gradient of the mean loss into the network.
    void backward();

    [[nodiscard]] std::int64_t batchSize() const { return m_input.size(0); }
    /// After scaling.
    [[nodiscard]] const at::Tensor& input() const { return m_input; }
    [[nodiscard]] const at::Tensor& contexts() const { return m_contexts; }
    [[nodiscard]] const at::Tensor& output() const { return m_layers.back().output; }
    /// The last hidden layer before its ReLU.
    [[nodiscard]] const at::Tensor& embedding() const { return m_layers.at(m_layers.size() - 2).sums; }
    /// [B]
    [[nodiscard]] const at::Tensor& losses() const { return m_losses; }

private:
    void crossEntropy();
    [[nodiscard]] const at::Tensor& inputOf(std::size_t layer) const;

    const Network* m_network;
    Objective m_objective;
    at::Tensor m_input;
    at::Tensor m_contexts;
    at::Tensor m_losses;
    at::Tensor m_film; ///< [C, all gammas and betas]: they depend on the context alone, so once per context
    at::Tensor m_filmGradient;
    std::vector<Activation> m_layers;
};

} // namespace oddscope
