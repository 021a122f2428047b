#include "core/detectors/probabilistic/noise.h"

#include <ATen/ATen.h>

namespace oddscope {
namespace {

constexpr std::int64_t windowCount = 65'536;

} // namespace

at::Tensor normalTensor(const Backend& backend, at::IntArrayRef shape, Random& random)
{
    const at::Tensor host = at::empty(shape, at::kFloat);
    std::generate_n(host.data_ptr<float>(), host.numel(), [&random] { return random.normal(); });
    return backend.zeros(shape).copy_(host);
}

Noise::Noise(const Backend& backend, const std::string& purpose, std::int64_t count) : m_kernels(&backend.kernels())
{
    Random random(0, purpose);
    m_windows = normalTensor(backend, {count + windowCount}, random).unfold(0, count, 1);
}

std::int64_t Noise::windowOf(std::uint64_t drawNumber)
{
    // An odd stride visits every window before any comes again.
    constexpr std::uint64_t stride = 40'503;
    return static_cast<std::int64_t>(drawNumber * stride % windowCount);
}

at::Tensor Noise::of(Draw draw) const
{
    if (draw.window == nullptr) {
        return m_windows[windowOf(draw.number)];
    }
    at::Tensor noise = at::empty({1, m_windows.size(1)}, m_windows.options());
    m_kernels->gather(m_windows, *draw.window, {}, noise);
    return noise[0];
}

} // namespace oddscope
