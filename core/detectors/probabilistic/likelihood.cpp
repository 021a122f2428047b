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

Likelihood::Likelihood(const LikelihoodLayout& layout, double leastVariance, const Backend& backend,
                       std::int64_t batchSize)
    : m_gaussians(layout.gaussians),
      m_bernoullis(layout.bernoullis),
      m_leastVariance(leastVariance),
      m_halfSquares(backend.zeros({batchSize, m_gaussians})),
      m_terms(backend.zeros(
          {batchSize, std::reduce(layout.groupWidths.begin(), layout.groupWidths.end(), m_gaussians + m_bernoullis)}))
{
    if (!layout.groupWidths.empty()) {
        m_membership = membershipOf(layout.groupWidths, backend);
    }
}

void Likelihood::setOutputs(const at::Tensor& outputs, const at::Tensor& noise)
{
    m_outputs = outputs;
    if (m_gaussians > 0) {
        m_variance = noise.exp().add_(m_leastVariance);
    }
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
    if (m_gaussians > 0) {
        at::Tensor terms = gaussiansOf(m_terms);
        at::sub_out(m_halfSquares, gaussiansOf(m_outputs), gaussiansOf(targets));
        m_halfSquares.mul_(m_halfSquares).mul_(m_variance.reciprocal().mul_(0.5));
        at::add_out(terms, m_halfSquares, (m_variance * (2 * std::numbers::pi)).log_(), 0.5);
    }
    if (m_bernoullis > 0) {
        at::Tensor terms = bernoullisOf(m_terms);
        const at::Tensor logits = bernoullisOf(m_outputs);
        at::addcmul_out(terms, at::softplus(logits), bernoullisOf(targets), logits, -1);
    }
    if (m_membership.defined()) {
        at::Tensor terms = groupsOf(m_terms);
        at::mul_out(terms, at::mm(m_groupSums.log(), m_membership.t()).sub_(m_logits), groupsOf(targets));
    }
    if (weights.defined()) {
        m_terms.mul_(weights);
    }
    at::sum_out(losses, m_terms, 1);
}

void Likelihood::addExpectedLosses(const at::Tensor& gaps, at::Tensor& losses) const
{
    at::Tensor means = at::empty_like(m_terms);
    writeMeans(means);
    const auto surprisalOf = [](const at::Tensor& chances) { return -chances * chances.clamp_min(1e-30).log(); };
    const at::Tensor entropies = surprisalOf(means);
    bernoullisOf(entropies).add_(surprisalOf(1 - bernoullisOf(means)));
    if (m_gaussians > 0) {
        gaussiansOf(entropies).copy_((m_variance * (2 * std::numbers::pi * std::numbers::e)).log_().div_(2));
    }
    losses.add_(entropies.mul_(gaps).sum(1));
}

void Likelihood::backward(at::Tensor& outputDelta, at::Tensor& noiseDelta) const
{
    const double perRow = 1 / static_cast<double>(m_terms.size(0));
    writeMeans(outputDelta);
    outputDelta.sub_(m_targets).mul_(perRow);
    if (m_weights.defined()) {
        outputDelta.mul_(m_weights);
    }
    if (m_gaussians > 0) {
        gaussiansOf(outputDelta).div_(m_variance);
        const at::Tensor byLogVariance = 0.5 - m_halfSquares;
        if (m_weights.defined()) {
            byLogVariance.mul_(gaussiansOf(m_weights));
        }
        at::mul_out(noiseDelta, byLogVariance.sum_to_size(noiseDelta.sizes()),
                    (m_variance - m_leastVariance).div_(m_variance))
            .mul_(perRow);
    }
}

at::Tensor Likelihood::excess() const
{
    at::Tensor excess = m_terms.clone();
    gaussiansOf(excess).copy_(m_weights.defined() ? m_halfSquares * gaussiansOf(m_weights) : m_halfSquares);
    return excess;
}

std::pair<at::Tensor, at::Tensor> Likelihood::meanAndVariance() const
{
    at::Tensor mean = at::empty_like(m_terms);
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
