#pragma once

#include "core/detectors/network/network.h"
#include "core/detectors/network/product.h"

namespace oddscope {

class NetworkFlow : public Flow {
public:
    /// `type` is that of the matrix products in training.
    NetworkFlow(const Network& network, const at::Tensor& contexts, PassUse use, at::ScalarType type = at::kFloat);

    const at::Tensor& forward(const at::Tensor& input, Draw draw) override;
    at::Tensor& delta() override { return m_layers.back().delta; }
    void backward(at::Tensor* inputDelta) override;

    [[nodiscard]] Activation& lastLayer() { return m_layers.back(); }
    /// The last hidden layer before its ReLU.
    [[nodiscard]] const at::Tensor& embedding() const { return m_layers.at(m_layers.size() - 2).sums; }

    /// An autoencoder's middle layer, after its ReLU.
    [[nodiscard]] const at::Tensor& bottleneck() const { return m_layers.at((m_layers.size() / 2) - 1).output; }

private:
    const Network* m_network;
    bool m_isTraining;

    Film m_film;              ///< gammas and betas depend on the context alone, so they are computed once per context
    at::Tensor m_trainedFilm; ///< its rows for the contexts that have a condition
    at::Tensor m_addedFilm;   ///< the others; undefined without any
    std::vector<Activation> m_layers;
    std::vector<LayerProducts> m_products;
};

} // namespace oddscope
