#pragma once

#include "core/numeric/job_control.h"
#include "core/project/decisions.h"
#include "widgets/figures/recipe.h"
#include "widgets/plot/figure.h"

#include <cstdint>
#include <vector>

namespace oddscope {

enum class Breadth : std::uint8_t { EveryMethod, OneMethod };

struct DrawnPin {
    Pin pin;
    Figure figure;
    /// For its file, without an ending. It starts with the kind.
    QString name;
};

/// The pinned figures in their order, drawn on all cores. With none pinned, a standard set: its figures of single runs
/// are of each method's first, or only of the recommended one that has such a figure.
std::vector<DrawnPin> drawFigureSet(const FigureSources& sources, Breadth breadth, JobControl& control);

} // namespace oddscope
