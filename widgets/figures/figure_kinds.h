#pragma once

#include "core/experiment/review/reconstructor.h"
#include "core/numeric/job_control.h"
#include "core/project/decisions.h"
#include "widgets/figures/recipe.h"
#include "widgets/plot/figure.h"

namespace oddscope {

/// Where the recipe cannot be followed, the figure is a message that says why. `models` is the calling thread's own.
Figure drawRecipe(const FigureRecipe& recipe, const FigureSources& sources, Reconstructor& models, JobControl& control);

/// What the figure shows, as a sentence for the user to start from.
QString captionFor(const FigureRecipe& recipe);

} // namespace oddscope
