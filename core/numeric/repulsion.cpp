#include "core/numeric/repulsion.h"

#include "core/numeric/vectorised.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <numeric>
#include <span>
#include <tuple>

namespace oddscope {
namespace {

constexpr std::uint32_t leafSize = 16;
/// A cell counts as one point from twice its size away.
constexpr float squaredOpening = 0.25F;
/// Points move little in a step. A tree that is a few steps old has looser cells, but is as exact.
constexpr std::size_t stepsPerTree = 8;

struct Lanes {
    std::array<float, leafSize> x{};
    std::array<float, leafSize> y{};
    std::array<float, leafSize> weight{};
};

ODDSCOPE_VECTORISED Lanes pushOn(const Lanes& points, const float* xs, const float* ys, const float* masses,
                                 std::size_t count)
{
    Lanes sums;
    for (std::size_t source = 0; source < count; ++source) {
#pragma omp simd
        for (std::size_t lane = 0; lane < leafSize; ++lane) {
            const float dx = points.x[lane] - xs[source];
            const float dy = points.y[lane] - ys[source];
            const float w = 1 / (1 + (dx * dx) + (dy * dy));
            const float weight = masses[source] * w;
            sums.weight[lane] += weight;
            sums.x[lane] += weight * w * dx;
            sums.y[lane] += weight * w * dy;
        }
    }
    return sums;
}

} // namespace

Repulsion::Repulsion(std::size_t count) : m_order(count), m_ordered(count), m_sources(count), m_masses(count)
{
    std::ranges::iota(m_order, 0);
}

double Repulsion::compute(const Plane& places, Plane& forces)
{
    if (m_callCount++ % stepsPerTree == 0) {
        m_cells.clear();
        divide(places, 0, static_cast<std::uint32_t>(m_order.size()));
    }
    fit(places);

    double total = 0;
    for (const Cell& leaf : m_cells) {
        const std::uint32_t size = leaf.end - leaf.first;
        if (size > leafSize) {
            continue;
        }
        Lanes points;
        std::copy_n(&m_ordered.x[leaf.first], size, points.x.begin());
        std::copy_n(&m_ordered.y[leaf.first], size, points.y.begin());
        const Lanes sums = pushOn(points, m_sources.x.data(), m_sources.y.data(), m_masses.data(), gather(leaf));
        for (std::uint32_t lane = 0; lane < size; ++lane) {
            forces.x[m_order[leaf.first + lane]] = sums.x[lane];
            forces.y[m_order[leaf.first + lane]] = sums.y[lane];
            total += sums.weight[lane] - 1; // Less the point itself.
        }
    }
    return total;
}

void Repulsion::divide(const Plane& places, std::uint32_t first, std::uint32_t end)
{
    const std::size_t index = m_cells.size();
    m_cells.push_back({.first = first, .end = end});
    if (end - first > leafSize) {
        const std::span<std::uint32_t> own = std::span(m_order).subspan(first, end - first);
        const auto extentOf = [own](const std::vector<float>& along) {
            const auto [low, high] =
                std::ranges::minmax(own, {}, [&along](std::uint32_t point) { return along[point]; });
            return along[high] - along[low];
        };
        const std::vector<float>& along = extentOf(places.x) > extentOf(places.y) ? places.x : places.y;
        // At a multiple of the leaf size, so that the leaves are full.
        const std::uint32_t half = (end - first + leafSize) / (2 * leafSize) * leafSize;
        std::ranges::nth_element(own, own.begin() + half, {}, [&along](std::uint32_t point) { return along[point]; });
        divide(places, first, first + half);
        divide(places, first + half, end);
    }
    m_cells[index].next = static_cast<std::uint32_t>(m_cells.size());
}

void Repulsion::fit(const Plane& places)
{
    for (std::size_t place = 0; place < m_order.size(); ++place) {
        m_ordered.x[place] = places.x[m_order[place]];
        m_ordered.y[place] = places.y[m_order[place]];
    }
    for (std::size_t index = m_cells.size(); index-- > 0;) {
        Cell& cell = m_cells[index];
        const std::uint32_t size = cell.end - cell.first;
        if (size <= leafSize) {
            const auto measure = [&](const std::vector<float>& along) {
                const std::span<const float> own = std::span(along).subspan(cell.first, size);
                const auto [low, high] = std::ranges::minmax(own);
                return std::tuple(low, std::reduce(own.begin(), own.end()) / static_cast<float>(size), high);
            };
            std::tie(cell.left, cell.x, cell.right) = measure(m_ordered.x);
            std::tie(cell.bottom, cell.y, cell.top) = measure(m_ordered.y);
            continue;
        }
        const Cell& one = m_cells[index + 1];
        const Cell& other = m_cells[one.next];
        const float share = static_cast<float>(other.end - other.first) / static_cast<float>(size);
        cell.x = std::lerp(one.x, other.x, share);
        cell.y = std::lerp(one.y, other.y, share);
        cell.left = std::min(one.left, other.left);
        cell.right = std::max(one.right, other.right);
        cell.bottom = std::min(one.bottom, other.bottom);
        cell.top = std::max(one.top, other.top);
    }
}

std::size_t Repulsion::gather(const Cell& leaf)
{
    std::size_t count = 0;
    for (std::size_t index = 0; index < m_cells.size();) {
        const Cell& cell = m_cells[index];
        const std::uint32_t size = cell.end - cell.first;
        const float dx = cell.x - std::clamp(cell.x, leaf.left, leaf.right);
        const float dy = cell.y - std::clamp(cell.y, leaf.bottom, leaf.top);
        const float side = std::max(cell.right - cell.left, cell.top - cell.bottom);
        // The kernel is flat within a distance of 1, so a cell much smaller than that is one point even from near by.
        if (side * side < squaredOpening * ((dx * dx) + (dy * dy) + 0.01F)) {
            m_sources.x[count] = cell.x;
            m_sources.y[count] = cell.y;
            m_masses[count++] = static_cast<float>(size);
            index = cell.next;
            continue;
        }
        if (size <= leafSize) {
            std::copy_n(&m_ordered.x[cell.first], size, &m_sources.x[count]);
            std::copy_n(&m_ordered.y[cell.first], size, &m_sources.y[count]);
            std::fill_n(&m_masses[count], size, 1.0F);
            count += size;
        }
        ++index;
    }
    return count;
}

} // namespace oddscope
