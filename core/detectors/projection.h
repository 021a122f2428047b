#pragma once

#include "core/numeric/job_control.h"
#include "core/numeric/points.h"
#include "core/numeric/tsne.h"

#include <cstdint>
#include <functional>
#include <vector>

namespace oddscope {

/// As many as settle in a few seconds.
constexpr std::size_t mostTsnePoints = 10'000;

struct Components {
    /// Centred, the component of most variance first. Those beyond the input's width are 0.
    Points points;
    /// For each, its share of all variance.
    std::vector<float> shares;
    /// A direction for each that is within the input's width.
    Points axes;
};

/// Principal component analysis. There must be a point.
Components principalComponents(const Points& points, std::size_t count);

/// Exact, by Euclidean distance. `count` must be less than the number of points.
Neighbours nearestNeighbours(const Points& points, std::size_t count, JobControl& control);

/// Lays the points out in a plane. `show` gets the t-SNE after each step. After JobControl::requestStop(), the layout
/// so far is the result.
Points layOutByTsne(const Points& points, std::uint32_t seed, JobControl& control,
                    const std::function<void(const Tsne&)>& show = {});

} // namespace oddscope
