#pragma once

#include "core/detectors/network/mapping.h"

namespace oddscope {

/// The KL divergence of independent Gaussians from standard normal ones, in closed form.
double divergenceFromStandard(const at::Tensor& mean, const at::Tensor& logDeviation);

/// Weights with a standard normal prior and a factorised Gaussian posterior.
struct GaussianWeights {
    GaussianWeights(const Backend& backend, std::int64_t count);

    [[nodiscard]] double divergence() const { return divergenceFromStandard(mean.value, logDeviation.value); }

    /// The means, then the logarithms of the deviations.
    Parameter flat;
    Parameter mean;
    Parameter logDeviation;
};

/// One draw from GaussianWeights.
class WeightSample {
public:
    explicit WeightSample(const GaussianWeights& weights);

    void draw(const at::Tensor& noise);
    /// Quicker, where the posterior is as it was at draw() and no backward() follows.
    void redraw(const at::Tensor& noise);
    /// The drawn values, and where the caller puts the loss's gradient by them.
    [[nodiscard]] const Parameter& drawn() const { return m_drawn; }
    /// Turns that gradient into those of the posterior, and adds `priorWeight` times the divergence's.
    void backward(double priorWeight);

private:
    GaussianWeights m_weights;
    Parameter m_drawn;
    at::Tensor m_deviation;
    at::Tensor m_spread;
};

} // namespace oddscope
