#pragma once

#include <cstdint>
#include <vector>

namespace oddscope {

/// Two numbers for each point of a plane: places, or forces.
struct Plane {
    explicit Plane(std::size_t count) : x(count), y(count) {}

    std::vector<float> x;
    std::vector<float> y;
};

/// The push between all pairs of t-SNE's points, by the Barnes-Hut method.
///
/// The tree halves its cells at the median, and the points of a leaf share one walk through it. That spares most of the
/// walking, and leaves sums that fill a processor's vectors.
class Repulsion {
public:
    explicit Repulsion(std::size_t count);

    /// With w = 1 / (1 + squared distance): sets each point's force to the sum of w² times the way from the other
    /// point, and returns the sum of w over all ordered pairs.
    double compute(const Plane& places, Plane& forces);

private:
    struct Cell {
        /// Its points, in m_order.
        std::uint32_t first = 0;
        std::uint32_t end = 0;
        /// The first cell that is not inside this one. Those inside follow it.
        std::uint32_t next = 0;
        float x = 0;
        float y = 0;
        float left = 0;
        float right = 0;
        float bottom = 0;
        float top = 0;
    };

    void divide(const Plane& places, std::uint32_t first, std::uint32_t end);
    /// Sets the cells' bounds and centres.
    void fit(const Plane& places);
    /// Lists what pushes a leaf's points: near points, and far cells as one. Returns how many.
    std::size_t gather(const Cell& leaf);

    std::vector<std::uint32_t> m_order;
    std::vector<Cell> m_cells;
    Plane m_ordered;
    Plane m_sources;
    std::vector<float> m_masses;
    std::size_t m_callCount = 0;
};

} // namespace oddscope
