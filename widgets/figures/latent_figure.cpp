#include "widgets/figures/latent_figure.h"

#include "core/detectors/fit_monitor.h"
#include "core/numeric/points.h"
#include "widgets/figures/colouring.h"
#include "widgets/samples/sample_picture.h"

#include <algorithm>
#include <numeric>

namespace oddscope {

LatentPlane LatentPlane::mostRelevantIn(const SampleMap& map)
{
    std::vector<int> order(map.placement.means.width);
    std::ranges::iota(order, 0);
    if (const std::vector<float>& relevance = map.relevance.ofLatents; !relevance.empty()) {
        std::ranges::stable_sort(order, std::greater(), [&relevance](int dimension) { return relevance[dimension]; });
    }
    return {.across = order.front(), .up = order[order.size() > 1 ? 1 : 0]};
}

std::vector<float> LatentPlane::pointAt(std::vector<float> anchor, QPointF place) const
{
    anchor[across] = static_cast<float>(place.x());
    anchor[up] = static_cast<float>(place.y());
    return anchor;
}

Figure latentFigure(const SampleMap& map, LatentPlane plane, bool withUncertainty)
{
    Figure figure{.x = {.label = QObject::tr("Latent %1").arg(plane.across + 1)},
                  .y = {.label = QObject::tr("Latent %1").arg(plane.up + 1)}};
    figure.dots.reserve(map.cases.size());
    for (std::size_t index = 0; index < map.cases.size(); ++index) {
        const auto inPlane = [&](const Points& points) {
            return QPointF(points[index][plane.across], points[index][plane.up]);
        };
        figure.dots.push_back({.place = inPlane(map.placement.means),
                               .spread = withUncertainty ? 2 * inPlane(map.placement.deviations) : QPointF()});
    }
    fitAxesToDots(figure);
    return figure;
}

std::vector<Figure::Picture> decodedGrid(Detector& detector, const Dataset& dataset, const QRectF& whole,
                                         LatentPlane plane, const std::vector<float>& anchor, ContextId context)
{
    constexpr int columns = 12;
    constexpr int rows = 6;
    const QSizeF cell(whole.width() / columns, whole.height() / rows);
    std::vector<Figure::Picture> pictures;
    std::vector<float> points;
    for (int row = 0; row < rows; ++row) {
        for (int column = 0; column < columns; ++column) {
            pictures.push_back(
                {.area = {whole.topLeft() + QPointF(column * cell.width(), row * cell.height()), cell}, .image = {}});
            points.append_range(plane.pointAt(anchor, pictures.back().area.center()));
        }
    }
    auto picture = pictures.begin();
    for (const Reconstruction& decoded : detector.decode(dataset.samples, points, context)) {
        picture++->image = pictureOf(dataset, decoded.frames, ColourScale::ofSamples(dataset));
    }
    return pictures;
}

QRectF rangesOf(const Figure& figure)
{
    const auto [left, right] = figure.x.range.value_or(std::pair(0.0, 0.0));
    const auto [bottom, top] = figure.y.range.value_or(std::pair(0.0, 0.0));
    return {QPointF(left, bottom), QPointF(right, top)};
}

} // namespace oddscope
