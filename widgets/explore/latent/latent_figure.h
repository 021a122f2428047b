#pragma once

#include "core/experiment/latent_map.h"
#include "widgets/plot/figure.h"

namespace oddscope {

/// How to look at a LatentMap.
struct LatentLook {
    enum class Colouring : std::uint8_t { Context, Role, Score, Column };

    std::size_t across = 0;
    std::size_t up = 1;
    Colouring colouring = Colouring::Context;
    /// For Colouring::Column, its position in Dataset::columns.
    std::size_t column = 0;
    bool showsUncertainty = false;
};

/// A dot for each of the map's cases that `shown` lists, in that order. An ellipse reaches two deviations.
Figure latentFigure(const LatentMap& map, const std::vector<std::size_t>& shown, const Experiment& experiment,
                    const LatentLook& look);

/// The decodings of a grid over the figure's axes. The other dimensions are those of `anchor`.
std::vector<Figure::Picture> decodedGrid(Detector& detector, const Dataset& dataset, const Figure& figure,
                                         const LatentLook& look, const std::vector<float>& anchor, ContextId context);

} // namespace oddscope
