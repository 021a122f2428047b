#include "core/detectors/probabilistic/gaussian_weights.h"

#include <ATen/ATen.h>

namespace oddscope {

GaussianWeights::GaussianWeights(const Backend& backend, std::int64_t count)
    : flat(Parameter::zeros(backend, {2 * count})), mean(flat.part(0, {count})), logDeviation(flat.part(count, {count}))
{
}

double divergenceFromStandard(const at::Tensor& mean, const at::Tensor& logDeviation)
{
    const at::Tensor logVariance = 2 * logDeviation;
    return (mean.square() + logVariance.expm1() - logVariance).sum().item<double>() / 2;
}

WeightSample::WeightSample(const GaussianWeights& weights)
    : m_weights(weights),
      m_drawn{.value = at::zeros_like(weights.mean.value), .gradient = weights.mean.gradient},
      m_deviation(at::zeros_like(weights.mean.value)),
      m_spread(at::zeros_like(weights.mean.value))
{
}

void WeightSample::draw(const at::Tensor& noise)
{
    at::exp_out(m_deviation, m_weights.logDeviation.value);
    at::mul_out(m_spread, m_deviation, noise);
    at::add_out(m_drawn.value, m_weights.mean.value, m_spread);
}

void WeightSample::redraw(const at::Tensor& noise)
{
    at::addcmul_out(m_drawn.value, m_weights.mean.value, m_deviation, noise);
}

void WeightSample::backward(double priorWeight)
{
    at::mul_out(m_weights.logDeviation.gradient, m_drawn.gradient, m_spread)
        .addcmul_(m_deviation, m_deviation, priorWeight)
        .sub_(priorWeight);
    m_weights.mean.gradient.add_(m_weights.mean.value, priorWeight);
}

} // namespace oddscope
