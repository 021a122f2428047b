#pragma once

#include "core/detectors/network/mapping.h"

#include <cstdint>

#include <ATen/ATen.h>

namespace oddscope {

/// The three matrix products of a linear layer, for one size of batch.
///
/// In bfloat16 the factors are rounded to that, the sums are taken in float32, and the result is rounded again. The
/// weights themselves stay float32.
class LayerProducts {
public:
    /// `weight` is [outputs, inputs]. A small layer stays in float32, where rounding would cost more than it saves.
    LayerProducts(Parameter weight, std::int64_t batchSize, at::ScalarType type, const Kernels& kernels);

    /// `input` must stay unchanged until the gradient is taken.
    void forward(const at::Tensor& input, at::Tensor& sums);
    /// The same for a frozen weight, which is faster over many batches. `repeatsWeight` says that it is as in the call
    /// before.
    void apply(const at::Tensor& input, bool repeatsWeight, at::Tensor& sums);
    /// From the gradient by the sums, to that by the weight unless it is frozen, and to that by the input unless that
    /// is null.
    void backward(const at::Tensor& delta, bool isFrozen, at::Tensor* inputDelta);

private:
    const Kernels* m_kernels;
    Parameter m_weight;
    at::Tensor m_input;
    at::Tensor m_transposed;
    /// Undefined in float32.
    struct Rounded {
        at::Tensor input;
        at::Tensor weight;
        at::Tensor output;
        at::Tensor gradient;
    } m_rounded;
};

} // namespace oddscope
