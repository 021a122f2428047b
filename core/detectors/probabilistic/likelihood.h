#pragma once

#include "core/detectors/network/model.h"

namespace oddscope {

/// Which likelihood each value of a row has: first the Gaussians, then the Bernoullis, then softmax groups.
struct LikelihoodLayout {
    /// Reads the setting `likelihood`. Where it is mixed, an image's pixels are Bernoulli unless they are scaled.
    explicit LikelihoodLayout(const DetectorSetup& setup);
    LikelihoodLayout(std::int64_t gaussians, std::int64_t bernoullis, std::vector<std::int64_t> groupWidths);

    std::int64_t gaussians = 0;
    std::int64_t bernoullis = 0;
    std::vector<std::int64_t> groupWidths;
};

/// [values, groups]: 1 where a value belongs to a group.
at::Tensor membershipOf(const std::vector<std::int64_t>& widths, const Backend& backend);

/// How likely a batch is under a model's outputs, which are a Gaussian's mean and the others' logits.
class Likelihood {
public:
    /// No Gaussian's variance falls below `leastVariance`.
    Likelihood(const LikelihoodLayout& layout, double leastVariance, const Backend& backend);

    /// [1] or [gaussians] or [B, gaussians]: the logarithm of each variance above the least.
    void setNoise(const at::Tensor& noise);
    /// They must stay unchanged while the members below are used.
    void setOutputs(const at::Tensor& outputs);
    /// Minus each row's log-likelihood into `losses`, with each value's part multiplied by `weights` if those are
    /// defined.
    void evaluate(const at::Tensor& targets, const at::Tensor& weights, at::Tensor& losses);

    /// Adds to `losses` what the model expects each value to cost where `gaps` is 1: its entropy.
    void addExpectedLosses(const at::Tensor& gaps, at::Tensor& losses) const;

    /// After evaluate(): the gradient of the mean loss by the outputs, and by the noise, summed to that one's shape.
    void backward(at::Tensor& outputDelta, at::Tensor& noiseDelta) const;
    /// After evaluate(): [B, values], each one's loss above that of a perfect prediction.
    [[nodiscard]] at::Tensor excess() const;
    /// Of each value, under the outputs alone.
    [[nodiscard]] std::pair<at::Tensor, at::Tensor> meanAndVariance() const;

private:
    [[nodiscard]] at::Tensor gaussiansOf(const at::Tensor& values) const { return values.narrow(1, 0, m_gaussians); }
    [[nodiscard]] at::Tensor bernoullisOf(const at::Tensor& values) const
    {
        return values.narrow(1, m_gaussians, m_bernoullis);
    }
    [[nodiscard]] at::Tensor groupsOf(const at::Tensor& values) const
    {
        return values.slice(1, m_gaussians + m_bernoullis);
    }
    /// The means of all values.
    void writeMeans(at::Tensor& means) const;
    /// [B, gaussians]: half the squared error over the variance.
    [[nodiscard]] at::Tensor halfSquares() const;
    /// The losses of the values after the Gaussians, before they are weighted.
    [[nodiscard]] std::vector<at::Tensor> discreteLosses() const;

    const Kernels* m_kernels;
    std::int64_t m_gaussians;
    std::int64_t m_bernoullis;
    at::Tensor m_membership; ///< undefined without groups
    double m_leastVariance;
    at::Tensor m_outputs;
    at::Tensor m_variance; ///< [1 or B, gaussians], as are the next two
    at::Tensor m_halfPrecisions;
    at::Tensor m_offsets;
    at::Tensor m_logits;    ///< of the groups, bounded
    at::Tensor m_powers;    ///< their exponentials
    at::Tensor m_groupSums; ///< [B, groups]
    at::Tensor m_targets;
    at::Tensor m_weights;
};

} // namespace oddscope
