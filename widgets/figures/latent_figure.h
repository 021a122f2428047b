#pragma once

#include "core/data/dataset.h"
#include "core/detectors/detector.h"
#include "core/experiment/review/sample_map.h"
#include "core/numeric/ids.h"
#include "widgets/plot/figure.h"

#include <vector>

namespace oddscope {

/// Two of the latent dimensions.
struct LatentPlane {
    int across = 0;
    int up = 0;

    /// The two that matter most. The map must have a dimension.
    static LatentPlane mostRelevantIn(const SampleMap& map);
    /// `anchor`, moved within the plane to `place`.
    [[nodiscard]] std::vector<float> pointAt(std::vector<float> anchor, QPointF place) const;
};

/// With a dot for each of the map's cases, still without colours.
Figure latentFigure(const SampleMap& map, LatentPlane plane, bool withUncertainty);

/// What a grid over `whole`, in the plane through `anchor`, decodes to.
std::vector<Figure::Picture> decodedGrid(Detector& detector, const Dataset& dataset, const QRectF& whole,
                                         LatentPlane plane, const std::vector<float>& anchor, ContextId context);
/// What the ranges of a figure's axes span.
QRectF rangesOf(const Figure& figure);

} // namespace oddscope
