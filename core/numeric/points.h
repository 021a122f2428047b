#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include <functional>
#include <numeric>

namespace oddscope {

/// Points of `width` coordinates each, one after the other.
struct Points {
    std::size_t width = 0;
    std::vector<float> values{};

    [[nodiscard]] std::size_t size() const { return width == 0 ? 0 : values.size() / width; }
    [[nodiscard]] std::span<const float> operator[](std::size_t index) const
    {
        return std::span(values).subspan(index * width, width);
    }

    bool operator==(const Points&) const = default;
};

/// For each of some points, the `count` others that are nearest to it, the nearest first.
struct Neighbours {
    std::size_t count = 0;
    std::vector<std::int32_t> indices{};
    std::vector<float> squaredDistances{};
};

inline float squaredDistance(std::span<const float> one, std::span<const float> other)
{
    return std::transform_reduce(one.begin(), one.end(), other.begin(), 0.0F, std::plus(),
                                 [](float a, float b) { return (a - b) * (a - b); });
}

} // namespace oddscope
