#include "core/numeric/tsne.h"

#include "core/numeric/random.h"
#include "core/numeric/vectorised.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace oddscope {
namespace {

constexpr int exaggeratedSteps = 250;
constexpr float exaggeration = 12;

/// A Gaussian over one point's neighbours, as wide as gives it the perplexity.
std::vector<float> chancesOf(std::span<const float> squaredDistances)
{
    const double wanted = std::log(std::max(1.0, static_cast<double>(squaredDistances.size()) / 3));
    const float nearest = squaredDistances.front();
    const float reach = std::max(squaredDistances.back() - nearest, 1e-30F);
    std::vector<float> chances(squaredDistances.size());
    double total = 0;
    // Bisection on the logarithm of the precision, in units of the farthest neighbour.
    double logPrecision = 0;
    for (int halving = 0; halving < 16; ++halving) {
        const auto precision = static_cast<float>(std::exp(logPrecision));
        double energy = 0;
        total = 0;
        for (std::size_t i = 0; i < chances.size(); ++i) {
            const float exponent = precision * ((squaredDistances[i] - nearest) / reach);
            chances[i] = std::exp(-std::min(exponent, 60.0F));
            total += chances[i];
            energy += chances[i] * exponent;
        }
        logPrecision += std::ldexp(std::log(total) + (energy / total) > wanted ? 12 : -12, -halving);
    }
    for (float& chance : chances) {
        chance /= static_cast<float>(total);
    }
    return chances;
}

ODDSCOPE_VECTORISED void attract(const std::size_t* starts, const std::int32_t* others, const float* affinities,
                                 const Plane& places, Plane& pulls)
{
    const float* xs = places.x.data();
    const float* ys = places.y.data();
    for (std::size_t point = 0; point < places.x.size(); ++point) {
        float x = 0;
        float y = 0;
#pragma omp simd reduction(+ : x, y)
        for (std::size_t edge = starts[point]; edge < starts[point + 1]; ++edge) {
            const float dx = xs[point] - xs[others[edge]];
            const float dy = ys[point] - ys[others[edge]];
            const float weight = affinities[edge] / (1 + (dx * dx) + (dy * dy));
            x += weight * dx;
            y += weight * dy;
        }
        pulls.x[point] = x;
        pulls.y[point] = y;
    }
}

} // namespace

Tsne::Tsne(const Neighbours& neighbours, const Points& start, std::uint32_t seed)
    : m_starts{0},
      m_places(start.size()),
      m_pulls(start.size()),
      m_pushes(start.size()),
      m_velocities(start.size()),
      m_gains(start.size()),
      m_repulsion(start.size())
{
    const std::size_t count = start.size();
    std::vector<std::vector<std::pair<std::int32_t, float>>> edges(count);
    for (std::size_t point = 0; point < count; ++point) {
        const std::size_t first = point * neighbours.count;
        const std::vector<float> chances =
            chancesOf(std::span(neighbours.squaredDistances).subspan(first, neighbours.count));
        for (std::size_t i = 0; i < chances.size(); ++i) {
            const float affinity = chances[i] / static_cast<float>(2 * count);
            edges[point].emplace_back(neighbours.indices[first + i], affinity);
            edges[neighbours.indices[first + i]].emplace_back(point, affinity);
        }
    }
    for (auto& own : edges) {
        std::ranges::sort(own);
        for (const auto& [other, affinity] : own) {
            if (m_others.size() > m_starts.back() && m_others.back() == other) {
                m_affinities.back() += affinity;
            } else {
                m_others.push_back(other);
                m_affinities.push_back(affinity);
            }
        }
        m_starts.push_back(m_others.size());
    }

    const double squares = std::inner_product(start.values.begin(), start.values.end(), start.values.begin(), 0.0);
    const auto scale = static_cast<float>(1e-4 / std::max(std::sqrt(squares / static_cast<double>(count)), 1e-30));
    Random random(seed, "t-SNE");
    for (std::size_t point = 0; point < count; ++point) {
        m_places.x[point] = (scale * start[point][0]) + (1e-5F * random.normal());
        m_places.y[point] = (scale * start[point][1]) + (1e-5F * random.normal());
    }
}

void Tsne::step()
{
    const bool isEarly = m_stepsTaken < exaggeratedSteps;
    const bool startsPhase = m_stepsTaken == 0 || m_stepsTaken == exaggeratedSteps;
    attract(m_starts.data(), m_others.data(), m_affinities.data(), m_places, m_pulls);
    const auto total = static_cast<float>(std::max(m_repulsion.compute(m_places, m_pushes), 1e-12));

    const float rate = std::max(static_cast<float>(m_places.x.size()) / exaggeration, 200.0F);
    for (const auto axis : {&Plane::x, &Plane::y}) {
        if (startsPhase) {
            std::ranges::fill(m_gains.*axis, 1);
            std::ranges::fill(m_velocities.*axis, 0);
        }
        for (std::size_t point = 0; point < m_places.x.size(); ++point) {
            const float gradient =
                ((isEarly ? exaggeration : 1) * (m_pulls.*axis)[point]) - ((m_pushes.*axis)[point] / total);
            float& velocity = (m_velocities.*axis)[point];
            float& gain = (m_gains.*axis)[point];
            gain = velocity * gradient < 0 ? gain + 0.2F : std::max(0.8F * gain, 0.01F);
            velocity = ((isEarly ? 0.5F : 0.8F) * velocity) - (rate * gain * gradient);
            (m_places.*axis)[point] += velocity;
        }
    }
    ++m_stepsTaken;
}

Points Tsne::layout() const
{
    Points layout{.width = 2};
    layout.values.reserve(2 * m_places.x.size());
    for (std::size_t point = 0; point < m_places.x.size(); ++point) {
        layout.values.insert(layout.values.end(), {m_places.x[point], m_places.y[point]});
    }
    return layout;
}

} // namespace oddscope
