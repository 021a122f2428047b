#pragma once

#include <cmath>
#include <cstdint>
#include <numbers>
#include <random>
#include <string_view>
#include <utility>
#include <vector>

namespace oddscope {

/// Random numbers that depend only on a seed and a purpose. The standard library's distributions and shuffle differ
/// between its versions, so they are not used.
class Random {
public:
    /// Different purposes give independent streams from one seed.
    Random(std::uint32_t seed, std::string_view purpose) : m_engine(seededEngine(seed, purpose)) {}

    /// Uniform in [low, high).
    float uniform(float low, float high)
    {
        return low + ((high - low) * static_cast<float>(m_engine() >> 40U) * 0x1p-24F);
    }

    /// Standard normal.
    float normal()
    {
        const float radius = std::sqrt(-2 * std::log(1 - uniform(0, 1)));
        return radius * std::cos(uniform(0, 2 * std::numbers::pi_v<float>));
    }

    /// Uniform in [0, bound). The bias is below bound / 2^64.
    std::size_t below(std::size_t bound) { return m_engine() % bound; }

    template <typename T>
    void shuffle(std::vector<T>& values)
    {
        for (std::size_t count = values.size(); count > 1; --count) {
            std::swap(values[count - 1], values[below(count)]);
        }
    }

private:
    static std::mt19937_64 seededEngine(std::uint32_t seed, std::string_view purpose)
    {
        std::vector<std::uint32_t> words(purpose.begin(), purpose.end());
        words.push_back(seed);
        std::seed_seq sequence(words.begin(), words.end());
        return std::mt19937_64(sequence);
    }

    std::mt19937_64 m_engine;
};

} // namespace oddscope
