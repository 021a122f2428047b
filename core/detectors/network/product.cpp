#include "core/detectors/network/product.h"

#include <algorithm>

namespace oddscope {

LayerProducts::LayerProducts(Parameter weight, std::int64_t batchSize, at::ScalarType type, const Kernels& kernels)
    : m_kernels(&kernels), m_weight(std::move(weight))
{
    constexpr std::int64_t fewestMultiplyAdds = 2'000'000;
    const at::Tensor& value = m_weight.value;
    if (type != at::kFloat && batchSize * value.numel() >= fewestMultiplyAdds &&
        std::min(value.size(0), value.size(1)) >= 32) {
        const at::TensorOptions options = value.options().dtype(type);
        m_rounded = {.input = at::zeros({batchSize, value.size(1)}, options),
                     .weight = at::zeros_like(value, options),
                     .output = at::zeros({batchSize, value.size(0)}, options),
                     .gradient = at::zeros_like(value, options)};
    }
}

void LayerProducts::forward(const at::Tensor& input, at::Tensor& sums)
{
    m_input = input;
    if (m_rounded.input.defined()) {
        m_kernels->convert(at::mm_out(m_rounded.output, m_kernels->convert(input, m_rounded.input),
                                      m_kernels->convert(m_weight.value, m_rounded.weight).t()),
                           sums);
    } else {
        at::mm_out(sums, input, m_weight.value.t());
    }
}

void LayerProducts::apply(const at::Tensor& input, bool repeatsWeight, at::Tensor& sums)
{
    if (!repeatsWeight) {
        // Rows that lie a power of two apart would compete for the same few places in the cache.
        constexpr std::int64_t padding = 16;
        m_transposed = at::empty({input.size(1), sums.size(1) + padding}, sums.options())
                           .narrow(1, 0, sums.size(1))
                           .copy_(m_weight.value.t());
    }
    m_kernels->multiply(input, m_transposed, sums);
}

void LayerProducts::backward(const at::Tensor& delta, bool isFrozen, at::Tensor* inputDelta)
{
    const bool rounds = m_rounded.input.defined();
    const at::Tensor& own = rounds ? m_kernels->convert(delta, m_rounded.output) : delta;
    if (!isFrozen) {
        rounds ? m_kernels->convert(at::mm_out(m_rounded.gradient, own.t(), m_rounded.input), m_weight.gradient)
               : at::mm_out(m_weight.gradient, own.t(), m_input);
    }
    if (inputDelta != nullptr) {
        rounds ? m_kernels->convert(at::mm_out(m_rounded.input, own, m_rounded.weight), *inputDelta)
               : at::mm_out(*inputDelta, own, m_weight.value);
    }
}

} // namespace oddscope
