#include "core/detectors/probabilistic/likelihood.h"

#include <ATen/ATen.h>

#include <numbers>

namespace oddscope {
namespace {

/// Groups of different widths have no common maximum to subtract, so their logits are bounded instead.
constexpr double largestLogit = 30;

} // namespace

LikelihoodLayout::LikelihoodLayout(const DetectorSetup& setup) : gaussians(static_cast<std::int64_t>(setup.rowWidth))
{
    if (setup.settings.choice("likelihood") == "mixed") {
        const bool hasPixels = setup.kind == DataKind::Images && !Model::Inputs(setup).areScaled;
        bernoullis = hasPixels ? gaussians : setup.layout.binaryCount;
        groupWidths = setup.layout.groupWidths;
        gaussians -= std::reduce(groupWidths.begin(), groupWidths.end(), bernoullis);
    }
}

LikelihoodLayout::LikelihoodLayout(std::int64_t gaussians, std::int64_t bernoullis,
                                   std::vector<std::int64_t> groupWidths)
    : gaussians(gaussians), bernoullis(bernoullis), groupWidths(std::move(groupWidths))
{
}

at::Tensor membershipOf(const std::vector<std::int64_t>& widths, const Backend& backend)
{
    const at::Tensor groups = at::repeat_interleave(backend.upload(widths));
    return backend.zeros({groups.size(0), std::ssize(widths)}).scatter_(1, groups.unsqueeze(1), 1);
}

Likelihood::Likelihood(const LikelihoodLayout& layout, double leastVariance, const Backend& backend)
    : m_kernels(&backend.kernels()),
      m_gaussians(layout.gaussians),
      m_bernoullis(layout.bernoullis),
      m_leastVariance(leastVariance)
{
    if (!layout.groupWidths.empty()) {
        m_membership = membershipOf(layout.groupWidths, backend);
    }
}

void Likelihood::setNoise(const at::Tensor& noise)
{
    if (m_gaussians > 0) {
        m_variance = (noise.dim() == 1 ? noise.expand({1, m_gaussians}) : noise).exp().add_(m_leastVariance);
        m_halfPrecisions = m_variance.reciprocal().mul_(0.5);
        m_offsets = (m_variance * (2 * std::numbers::pi)).log_().mul_(0.5);
    }
}

void Likelihood::setOutputs(const at::Tensor& outputs)
{
    m_outputs = outputs;
    if (m_membership.defined()) {
        m_logits = groupsOf(outputs).clamp(-largestLogit, largestLogit);
        m_powers = m_logits.exp();
        m_groupSums = at::mm(m_powers, m_membership);
    }
}

void Likelihood::evaluate(const at::Tensor& targets, const at::Tensor& weights, at::Tensor& losses)
{
    m_targets = targets;
    m_weights = weights;
    losses.zero_();
    if (m_gaussians > 0) {
        m_kernels->addLosses({.values = targets,
                              .means = m_outputs,
                              .weights = weights,
                              .halfPrecisions = m_halfPrecisions,
                              .offsets = m_offsets},
                             losses);
    }
    std::int64_t start = m_gaussians;
    for (const at::Tensor& part : discreteLosses()) {
        losses.add_((weights.defined() ? part.mul_(weights.narrow(1, start, part.size(1))) : part).sum(1));
        start += part.size(1);
    }
}

at::Tensor Likelihood::halfSquares() const
{
    return (gaussiansOf(m_outputs) - gaussiansOf(m_targets)).square_().mul_(m_halfPrecisions);
}

std::vector<at::Tensor> Likelihood::discreteLosses() const
{
    std::vector<at::Tensor> parts;
    if (m_bernoullis > 0) {
        const at::Tensor logits = bernoullisOf(m_outputs);
        parts.push_back(at::softplus(logits).addcmul_(bernoullisOf(m_targets), logits, -1));
    }
    if (m_membership.defined()) {
        parts.push_back(at::mm(m_groupSums.log(), m_membership.t()).sub_(m_logits).mul_(groupsOf(m_targets)));
    }
    return parts;
}

void Likelihood::addExpectedLosses(const at::Tensor& gaps, at::Tensor& losses) const
{
    at::Tensor means = at::empty_like(m_outputs);
    writeMeans(means);
    const auto surprisalOf = [](const at::Tensor& chances) { return -chances * chances.clamp_min(1e-30).log(); };
    const at::Tensor entropies = surprisalOf(means);
    bernoullisOf(entropies).add_(surprisalOf(1 - bernoullisOf(means)));
    if (m_gaussians > 0) {
        gaussiansOf(entropies).copy_(m_offsets + 0.5);
    }
    losses.add_(entropies.mul_(gaps).sum(1));
}

void Likelihood::backward(at::Tensor& outputDelta, at::Tensor& noiseDelta) const
{
    const double perRow = 1 / static_cast<double>(m_outputs.size(0));
    writeMeans(outputDelta);
    outputDelta.sub_(m_targets).mul_(perRow);
    if (m_weights.defined()) {
        outputDelta.mul_(m_weights);
    }
    if (m_gaussians > 0) {
        gaussiansOf(outputDelta).div_(m_variance);
        const at::Tensor byLogVariance = 0.5 - halfSquares();
        if (m_weights.defined()) {
            byLogVariance.mul_(gaussiansOf(m_weights));
        }
        noiseDelta
            .copy_(byLogVariance.mul_((m_variance - m_leastVariance).div_(m_variance)).sum_to_size(noiseDelta.sizes()))
            .mul_(perRow);
    }
}

at::Tensor Likelihood::excess() const
{
    std::vector<at::Tensor> parts = discreteLosses();
    if (m_gaussians > 0) {
        parts.insert(parts.begin(), halfSquares());
    }
    const at::Tensor excess = at::cat(parts, 1);
    return m_weights.defined() ? excess.mul_(m_weights) : excess;
}

std::pair<at::Tensor, at::Tensor> Likelihood::meanAndVariance() const
{
    at::Tensor mean = at::empty_like(m_outputs);
    writeMeans(mean);
    const at::Tensor variance = mean * (1 - mean);
    if (m_gaussians > 0) {
        gaussiansOf(variance).copy_(m_variance);
    }
    return {mean, variance};
}

void Likelihood::writeMeans(at::Tensor& means) const
{
    if (m_gaussians > 0) {
        gaussiansOf(means).copy_(gaussiansOf(m_outputs));
    }
    if (m_bernoullis > 0) {
        at::Tensor own = bernoullisOf(means);
        at::sigmoid_out(own, bernoullisOf(m_outputs));
    }
    if (m_membership.defined()) {
        at::Tensor own = groupsOf(means);
        at::div_out(own, m_powers, at::mm(m_groupSums, m_membership.t()));
    }
}

} // namespace oddscope
