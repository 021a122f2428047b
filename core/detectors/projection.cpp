#include "core/detectors/projection.h"

#include "core/detectors/engine.h"

#include <algorithm>

namespace oddscope {
namespace {

/// Neighbours are found along so many principal components at most.
constexpr std::size_t mostTsneWidth = 64;

} // namespace

Components principalComponents(const Points& points, std::size_t count)
{
    return engine().principalComponents(points, count);
}

Neighbours nearestNeighbours(const Points& points, std::size_t count, JobControl& control)
{
    return engine().nearestNeighbours(points, count, control);
}

Points layOutByTsne(const Points& points, std::uint32_t seed, JobControl& control,
                    const std::function<void(const Tsne&)>& show)
{
    const Points narrow = points.width > mostTsneWidth ? principalComponents(points, mostTsneWidth).points : points;
    Points start = principalComponents(narrow, 2).points;
    if (points.size() < 4) {
        return start;
    }
    Tsne tsne(nearestNeighbours(narrow, std::min(Tsne::wantedNeighbours, points.size() - 1), control), start, seed);
    while (tsne.stepsTaken() < Tsne::stepCount && !control.isStopRequested()) {
        control.checkpoint();
        tsne.step();
        control.setProgress(static_cast<double>(tsne.stepsTaken()) / Tsne::stepCount);
        if (show) {
            show(tsne);
        }
    }
    return tsne.layout();
}

} // namespace oddscope
