#pragma once

#include "core/detectors/network/mapping.h"

namespace oddscope {

/// Standard normal numbers from `random`, on the backend's device.
at::Tensor normalTensor(const Backend& backend, at::IntArrayRef shape, Random& random);

/// Standard normal noise for any draw, at no cost: each draw is a window into one table that is filled once. The
/// table depends on `purpose` alone, so a stored model scores as it did, on every device.
class Noise {
public:
    Noise(const Backend& backend, const std::string& purpose, std::int64_t count);

    [[nodiscard]] static std::int64_t windowOf(std::uint64_t drawNumber);
    /// [count]
    [[nodiscard]] at::Tensor of(Draw draw) const;

private:
    const Kernels* m_kernels;
    at::Tensor m_windows; ///< [windows, count], overlapping
};

} // namespace oddscope
