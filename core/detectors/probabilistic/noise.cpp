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

Noise::Noise(const Backend& backend, const std::string& purpose, std::int64_t count)
{
    Random random(0, purpose);
    m_table = normalTensor(backend, {count + windowCount}, random);
}

at::Tensor Noise::of(Draw draw) const
{
    // An odd stride visits every window before any comes again.
    constexpr std::uint64_t stride = 40'503;
    return m_table.narrow(0, static_cast<std::int64_t>(draw.number * stride % windowCount),
                          m_table.size(0) - windowCount);
}

} // namespace oddscope
