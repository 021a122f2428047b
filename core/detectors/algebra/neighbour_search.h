#pragma once

#include <ATen/ATen.h>

namespace oddscope {

/// Finds the nearest of N references exactly, by one matrix product.
class NeighbourSearch {
public:
    /// [N, K]. They must stay unchanged.
    explicit NeighbourSearch(const at::Tensor& references);

    [[nodiscard]] const at::Tensor& references() const { return m_references; }
    /// For `places` [B, K], the nearest references, nearest first: [B, at most `count`, K].
    [[nodiscard]] at::Tensor near(const at::Tensor& places, std::int64_t count) const;

private:
    [[nodiscard]] at::Tensor positionsNear(const at::Tensor& places, std::int64_t count) const;

    at::Tensor m_references;
    /// Each reference less the first, then its squared length. Filled up to whole groups with ones that are never near.
    at::Tensor m_table;
};

} // namespace oddscope
