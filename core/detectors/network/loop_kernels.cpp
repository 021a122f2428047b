#include "core/detectors/network/kernels.h"

#include "core/numeric/vectorised.h"

#include <ATen/ATen.h>
#include <ATen/native/CPUBlas.h>

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <numbers>

namespace oddscope {
namespace {

/// The rows of a float matrix. A single one stands for any number.
class Rows {
public:
    explicit Rows(const at::Tensor& tensor)
        : m_data(tensor.defined() ? tensor.data_ptr<float>() : nullptr),
          m_stride(tensor.defined() && tensor.size(0) > 1 ? tensor.stride(0) : 0)
    {
    }

    float* operator[](std::int64_t row) const { return m_data + (row * m_stride); }
    explicit operator bool() const { return m_data != nullptr; }

private:
    float* m_data;
    std::int64_t m_stride;
};

ODDSCOPE_VECTORISED void gatherLoops(const Rows& source, const std::int64_t* indices, const Rows& scaling,
                                     const at::Tensor& batch)
{
    const std::int64_t count = batch.size(0);
    const std::int64_t width = batch.size(1);
    const Rows targets(batch);
    for (std::int64_t row = 0; row < count; ++row) {
        // Shuffled rows come from main memory, where the processor cannot guess the next one.
        const float* ahead = source[indices[std::min(row + 2, count - 1)]];
        for (std::int64_t i = 0; i < width; i += 16) {
            __builtin_prefetch(ahead + i);
        }
        const float* from = source[indices[row]];
        float* to = targets[row];
        if (!scaling) {
            std::copy_n(from, width, to);
            continue;
        }
        const float* mean = scaling[0];
        const float* factor = scaling[1];
#pragma omp simd
        for (std::int64_t i = 0; i < width; ++i) {
            to[i] = (from[i] - mean[i]) * factor[i];
        }
    }
}

ODDSCOPE_VECTORISED bool anyIsOdd(const float* values, std::int64_t count)
{
    std::uint32_t bits = 0;
#pragma omp simd reduction(| : bits)
    for (std::int64_t i = 0; i < count; ++i) {
        bits |= std::bit_cast<std::uint32_t>(values[i]);
    }
    return (bits & 1U) != 0;
}

ODDSCOPE_VECTORISED void forwardLoops(const Activation& layer)
{
    const std::int64_t batch = layer.sums.size(0);
    const std::int64_t width = layer.sums.size(1);
    const Rows allSums(layer.sums);
    const Rows outputs(layer.output);
    const Rows film(layer.film.byContext);
    const float* bias = layer.bias.data_ptr<float>();
    const float lowest = layer.relu ? 0 : -HUGE_VALF;
    const std::int64_t* contexts = layer.film.contexts.data_ptr<std::int64_t>();
    for (std::int64_t row = 0; row < batch; ++row) {
        float* sums = allSums[row];
        float* output = outputs[row];
        if (film) {
            const float* gamma = film[contexts[row]];
#pragma omp simd
            for (std::int64_t i = 0; i < width; ++i) {
                const float sum = sums[i] + bias[i];
                const float value = (gamma[i] * sum) + gamma[width + i];
                sums[i] = sum;
                output[i] = value < lowest ? lowest : value;
            }
        } else {
#pragma omp simd
            for (std::int64_t i = 0; i < width; ++i) {
                const float sum = sums[i] + bias[i];
                sums[i] = sum;
                output[i] = sum < lowest ? lowest : sum;
            }
        }
    }
}

ODDSCOPE_VECTORISED void backwardLoops(const Activation& layer)
{
    const std::int64_t batch = layer.sums.size(0);
    const std::int64_t width = layer.sums.size(1);
    const Rows allSums(layer.sums);
    const Rows outputs(layer.output);
    const Rows deltas(layer.delta);
    const Rows film(layer.film.byContext);
    const Rows filmGradient(layer.film.gradient);
    auto* biasGradient = layer.biasGradient.data_ptr<float>();
    const std::int64_t* contexts = layer.film.contexts.data_ptr<std::int64_t>();
    std::fill_n(biasGradient, width, 0.0F);
    for (std::int64_t context = 0; film && context < layer.film.byContext.size(0); ++context) {
        std::fill_n(filmGradient[context], 2 * width, 0.0F);
    }
    const float lowest = layer.relu ? 0 : -HUGE_VALF;
    for (std::int64_t row = 0; row < batch; ++row) {
        float* delta = deltas[row];
        const float* output = outputs[row];
        if (film) {
            const float* sums = allSums[row];
            const float* gamma = film[contexts[row]];
            float* gammaGradient = filmGradient[contexts[row]];
#pragma omp simd
            for (std::int64_t i = 0; i < width; ++i) {
                const float given = delta[i];
                const float passed = output[i] > lowest ? given : 0;
                gammaGradient[i] += passed * sums[i];
                gammaGradient[width + i] += passed;
                delta[i] = passed * gamma[i];
                biasGradient[i] += delta[i];
            }
        } else {
#pragma omp simd
            for (std::int64_t i = 0; i < width; ++i) {
                const float given = delta[i];
                const float passed = output[i] > lowest ? given : 0;
                delta[i] = passed;
                biasGradient[i] += passed;
            }
        }
    }
}

/// To the nearest, and in a tie to the even one. A NaN that arithmetic makes stays one.
ODDSCOPE_VECTORISED void roundLoop(const float* from, std::uint16_t* to, std::int64_t count)
{
#pragma omp simd
    for (std::int64_t i = 0; i < count; ++i) {
        const auto bits = std::bit_cast<std::uint32_t>(from[i]);
        to[i] = static_cast<std::uint16_t>((bits + 0x7fffU + ((bits >> 16U) & 1U)) >> 16U);
    }
}

ODDSCOPE_VECTORISED void widenLoop(const std::uint16_t* from, float* to, std::int64_t count)
{
#pragma omp simd
    for (std::int64_t i = 0; i < count; ++i) {
        to[i] = std::bit_cast<float>(std::uint32_t{from[i]} << 16U);
    }
}

ODDSCOPE_VECTORISED void squaredErrorLoops(const Activation& layer, const Rows& targets, float* errors)
{
    const std::int64_t batch = layer.output.size(0);
    const std::int64_t width = layer.output.size(1);
    const Rows outputs(layer.output);
    const Rows deltas(layer.delta);
    const float scale = 2.0F / static_cast<float>(batch * width);
    for (std::int64_t row = 0; row < batch; ++row) {
        const float* output = outputs[row];
        const float* target = targets[row];
        float* delta = deltas[row];
        float sum = 0;
#pragma omp simd reduction(+ : sum)
        for (std::int64_t i = 0; i < width; ++i) {
            const float difference = output[i] - target[i];
            sum += difference * difference;
            delta[i] = difference * scale;
        }
        errors[row] = sum / static_cast<float>(width);
    }
}

template <bool IsWeighted>
[[gnu::always_inline]] inline void gaussianRows(const GaussianLosses& terms, float* losses)
{
    const std::int64_t batch = terms.values.size(0);
    const std::int64_t width = terms.offsets.size(1);
    const Rows allValues(terms.values);
    const Rows allMeans(terms.means);
    const Rows allWeights(terms.weights);
    const Rows allPrecisions(terms.halfPrecisions);
    const Rows allOffsets(terms.offsets);
    for (std::int64_t row = 0; row < batch; ++row) {
        const float* values = allValues[row];
        const float* means = allMeans[row];
        const float* weights = allWeights[row];
        const float* precisions = allPrecisions[row];
        const float* offsets = allOffsets[row];
        float sum = 0;
#pragma omp simd simdlen(8) reduction(+ : sum)
        for (std::int64_t i = 0; i < width; ++i) {
            const float difference = values[i] - means[i];
            const float term = (precisions[i] * difference * difference) + offsets[i];
            sum += IsWeighted ? term * weights[i] : term;
        }
        losses[row] += sum;
    }
}

ODDSCOPE_VECTORISED void gaussianLoops(const GaussianLosses& terms, float* losses)
{
    terms.weights.defined() ? gaussianRows<true>(terms, losses) : gaussianRows<false>(terms, losses);
}

/// The coefficient of each power in the series of the sine and the cosine.
constexpr std::array<float, 13> taylor = [] {
    std::array<float, 13> coefficients{1, 1};
    for (std::size_t power = 2; power < coefficients.size(); ++power) {
        coefficients[power] = -coefficients[power - 2] / static_cast<float>(power * (power - 1));
    }
    return coefficients;
}();

/// Taylor series of the half angle, doubled. Within 1e-6 plus the rounding of the phase itself.
ODDSCOPE_VECTORISED void cosineAndSineLoops(const at::Tensor& phases, const Rows& features)
{
    // Adding this and taking it off again rounds to a whole number, on any instruction set.
    constexpr float rounder = 0x1.8p23F;
    const std::int64_t batch = phases.size(0);
    const std::int64_t width = phases.size(1);
    const Rows allPhases(phases);
    for (std::int64_t row = 0; row < batch; ++row) {
        const float* phase = allPhases[row];
        float* feature = features[row];
#pragma omp simd
        for (std::int64_t i = 0; i < width; ++i) {
            const float turns = phase[i] * (std::numbers::inv_pi_v<float> / 2);
            const float half = (turns - ((turns + rounder) - rounder)) * std::numbers::pi_v<float>;
            const float square = half * half;
            float sine = taylor[11];
            float cosine = (taylor[12] * square) + taylor[10];
#pragma GCC unroll 5
            for (int power = 8; power >= 0; power -= 2) {
                sine = (sine * square) + taylor[power + 1];
                cosine = (cosine * square) + taylor[power];
            }
            sine *= half;
            feature[i] = 1 - (2 * sine * sine);
            feature[width + i] = 2 * sine * cosine;
        }
    }
}

ODDSCOPE_VECTORISED void adamLoop(const AdamState& state, float rate, float epsilon)
{
    const std::int64_t count = state.parameters.numel();
    auto* parameters = state.parameters.data_ptr<float>();
    const float* gradients = state.gradients.data_ptr<float>();
    auto* mean = state.mean.data_ptr<float>();
    auto* square = state.square.data_ptr<float>();
#pragma omp simd
    for (std::int64_t i = 0; i < count; ++i) {
        mean[i] += (1 - AdamState::meanDecay) * (gradients[i] - mean[i]);
        square[i] += (1 - AdamState::squareDecay) * ((gradients[i] * gradients[i]) - square[i]);
        parameters[i] -= rate * mean[i] / (std::sqrt(square[i]) + epsilon);
    }
}

class LoopKernels : public Kernels {
public:
    void gather(const at::Tensor& source, const at::Tensor& rows, const at::Tensor& scaling,
                at::Tensor& batch) const override
    {
        gatherLoops(Rows(source), rows.data_ptr<std::int64_t>(), Rows(scaling), batch);
    }

    [[nodiscard]] bool hasGaps(const at::Tensor& batch) const override
    {
        return anyIsOdd(batch.data_ptr<float>(), batch.numel());
    }

    /// By oneDNN's kernel for the shape, in strips of `right` that stay in the cache.
    at::Tensor& multiply(const at::Tensor& left, const at::Tensor& right, at::Tensor& product) const override
    {
        constexpr std::int64_t strip = 64;
        for (std::int64_t first = 0; first < right.size(1); first += strip) {
            at::native::cpublas::brgemm(left.size(0), std::min(strip, right.size(1) - first), right.size(0),
                                        left.stride(0), right.stride(0), product.stride(0), false,
                                        left.data_ptr<float>(), right.data_ptr<float>() + first,
                                        product.data_ptr<float>() + first);
        }
        return product;
    }

    void beginFilm(Film& /*all*/) const override {}
    void finishFilm(Film& /*all*/) const override {}
    void forward(Activation& layer) const override { forwardLoops(layer); }
    void backward(Activation& layer) const override { backwardLoops(layer); }

    void squaredError(Activation& layer, const at::Tensor& target, at::Tensor& errors) const override
    {
        squaredErrorLoops(layer, Rows(target), errors.data_ptr<float>());
    }

    void addLosses(const GaussianLosses& terms, at::Tensor& losses) const override
    {
        gaussianLoops(terms, losses.data_ptr<float>());
    }

    void cosinesAndSines(const at::Tensor& phases, at::Tensor& features) const override
    {
        cosineAndSineLoops(phases, Rows(features));
    }

    at::Tensor& convert(const at::Tensor& from, at::Tensor& to) const override
    {
        if (to.scalar_type() == at::kBFloat16) {
            roundLoop(from.contiguous().data_ptr<float>(), static_cast<std::uint16_t*>(to.data_ptr()), to.numel());
        } else {
            widenLoop(static_cast<const std::uint16_t*>(from.data_ptr()), to.data_ptr<float>(), to.numel());
        }
        return to;
    }

    void adam(AdamState& state, const at::Tensor& factors) const override
    {
        const float* values = factors.data_ptr<float>();
        adamLoop(state, values[0], values[1]);
    }
};

} // namespace

const Kernels& loopKernels()
{
    static const LoopKernels kernels;
    return kernels;
}

} // namespace oddscope
