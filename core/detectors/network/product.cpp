#include "core/detectors/network/product.h"

#include <algorithm>

namespace oddscope {

LayerProducts::LayerProducts(Parameter weight, std::int64_t batchSize, at::ScalarType type)
    : m_weight(std::move(weight))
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
        sums.copy_(
            at::mm_out(m_rounded.output, m_rounded.input.copy_(input), m_rounded.weight.copy_(m_weight.value).t()));
    } else {
        at::mm_out(sums, input, m_weight.value.t());
    }
}

void LayerProducts::backward(const at::Tensor& delta, bool isFrozen, at::Tensor* inputDelta)
{
    const bool rounds = m_rounded.input.defined();
    const at::Tensor& own = rounds ? m_rounded.output.copy_(delta) : delta;
    if (!isFrozen) {
        rounds ? m_weight.gradient.copy_(at::mm_out(m_rounded.gradient, own.t(), m_rounded.input))
               : at::mm_out(m_weight.gradient, own.t(), m_input);
    }
    if (inputDelta != nullptr) {
        rounds ? inputDelta->copy_(at::mm_out(m_rounded.input, own, m_rounded.weight))
               : at::mm_out(*inputDelta, own, m_weight.value);
    }
}

} // namespace oddscope
