#pragma once

#include "core/detectors/conditioning.h"
#include "core/experiment/review/context_comparison.h"
#include "widgets/plot/figure.h"

#include <vector>

namespace oddscope {

/// Where a run lacks what one of these shows, it is a message that says so.
Figure crossScoreMatrix(const ContextComparison& comparison, const QStringList& names);
Figure discriminatorMatrix(const ContextComparison& comparison, const QStringList& names);
Figure distanceMatrix(const ContextComparison& comparison, const QStringList& names);
/// `part` counts through the layers, each with its gamma and then its beta.
Figure filmMatrix(const std::vector<FilmLayer>& layers, const QStringList& names, std::size_t part);

} // namespace oddscope
