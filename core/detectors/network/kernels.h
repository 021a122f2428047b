#pragma once

#include <ATen/core/Tensor.h>

namespace oddscope {

// Shapes here and in the rest of this folder: B rows in a batch, W units in a layer, C contexts, P the width of a
// context's condition vector. All numbers are float32 and all indices int64.

/// Gammas and betas, and their gradients: of all of a network's layers, or a view of one layer's gammas, then betas.
struct Film {
    at::Tensor byContext; ///< [C, all]
    at::Tensor gradient;
    at::Tensor contexts; ///< [B]
    /// [B, all]: room for kernels that copy each row's out first. Memory that is never written costs nothing.
    at::Tensor byRow;
    at::Tensor gradientByRow;
};

/// What follows a layer's matrix product: output = relu(gamma[context] * (sums + bias) + beta[context]).
struct Activation {
    at::Tensor sums;   ///< [B, W]; the forward kernel adds the bias in place
    at::Tensor output; ///< [B, W]; the same tensor as `sums` where there is neither FiLM nor ReLU
    at::Tensor delta;  ///< [B, W]; the backward kernel turns the gradient by `output` into that by `sums`
    at::Tensor bias;   ///< [W]
    at::Tensor biasGradient;
    Film film; ///< undefined without FiLM
    bool relu = false;
};

struct AdamState {
    static constexpr float meanDecay = 0.9F;
    static constexpr float squareDecay = 0.999F;

    at::Tensor parameters;
    at::Tensor gradients;
    at::Tensor mean;
    at::Tensor square;
};

/// Minus the logarithm of a Gaussian density: halfPrecision * (value - mean)^2 + offset. Each tensor is [B, W], or
/// [1, W] for all rows, and its rows are contiguous. Further columns of the first three are left out.
struct GaussianLosses {
    at::Tensor values;
    at::Tensor means;
    at::Tensor weights; ///< what each term is multiplied by; may be undefined
    at::Tensor halfPrecisions;
    at::Tensor offsets;
};

/// The pointwise parts of a step. They are the only code with two forms.
class Kernels {
public:
    virtual ~Kernels() = default;

    /// batch[b] = (source[rows[b]] - scaling[0]) * scaling[1], or unscaled if `scaling` is undefined. The rows of
    /// `source` may overlap in memory.
    virtual void gather(const at::Tensor& source, const at::Tensor& rows, const at::Tensor& scaling,
                        at::Tensor& batch) const = 0;
    /// Whether a value of the contiguous batch stands in for a missing one, as RowLayout marks them. This waits for a
    /// GPU.
    [[nodiscard]] virtual bool hasGaps(const at::Tensor& batch) const = 0;
    /// A matrix product. All three have contiguous rows, which spares a CPU from packing them first. It keeps
    /// code for each shape that it has seen.
    virtual at::Tensor& multiply(const at::Tensor& left, const at::Tensor& right, at::Tensor& product) const = 0;
    /// Before the first layer's forward().
    virtual void beginFilm(Film& all) const = 0;
    virtual void forward(Activation& layer) const = 0;
    virtual void backward(Activation& layer) const = 0;
    /// After the last backward(), for the gradient to be complete.
    virtual void finishFilm(Film& all) const = 0;
    /// Each row's mean squared error into `errors` [B], and the gradient of their mean into the layer's delta.
    virtual void squaredError(Activation& layer, const at::Tensor& target, at::Tensor& errors) const = 0;
    /// Adds each row's sum to `losses` [B].
    virtual void addLosses(const GaussianLosses& terms, at::Tensor& losses) const = 0;
    /// features[b] = the cosines of phases[b], then their sines.
    virtual void cosinesAndSines(const at::Tensor& phases, at::Tensor& features) const = 0;
    /// From float32 to bfloat16, or back. Both have one shape, and all but a float32 source are contiguous.
    virtual at::Tensor& convert(const at::Tensor& from, at::Tensor& to) const = 0;
    /// `factors` [2] holds the rate and the epsilon, each with the step's bias correction folded in.
    virtual void adam(AdamState& state, const at::Tensor& factors) const = 0;
};

/// ATen operations: for any device. None that training uses waits for a GPU.
const Kernels& tensorKernels();
/// One-pass loops for the CPU, with the vector instructions chosen at run time.
const Kernels& loopKernels();

} // namespace oddscope
