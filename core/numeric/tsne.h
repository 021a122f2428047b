#pragma once

#include "core/numeric/points.h"
#include "core/numeric/repulsion.h"

#include <cstdint>
#include <vector>

namespace oddscope {

/// Van der Maaten's Barnes-Hut t-SNE, a step at a time, on one thread. The same input gives the same layouts.
class Tsne {
public:
    static constexpr int stepCount = 1000;
    /// Three times the perplexity. With fewer, the perplexity is a third of those.
    static constexpr std::size_t wantedNeighbours = 90;

    /// `start` is any layout of width 2, for two points or more. The seed shakes it.
    Tsne(const Neighbours& neighbours, const Points& start, std::uint32_t seed);

    void step();
    [[nodiscard]] int stepsTaken() const { return m_stepsTaken; }
    [[nodiscard]] Points layout() const;

private:
    /// The symmetric affinities: a point's run from its start to the next point's.
    std::vector<std::size_t> m_starts;
    std::vector<std::int32_t> m_others;
    std::vector<float> m_affinities;

    Plane m_places;
    Plane m_pulls;
    Plane m_pushes;
    Plane m_velocities;
    Plane m_gains;
    Repulsion m_repulsion;
    int m_stepsTaken = 0;
};

} // namespace oddscope
