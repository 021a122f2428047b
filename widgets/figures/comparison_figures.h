#pragma once

#include "core/experiment/results/comparison.h"
#include "core/numeric/metrics.h"
#include "widgets/plot/figure.h"

#include <vector>

namespace oddscope {

/// Each method's mean and deviation over its seeds, in each context and over all.
Figure dotPlotByContext(const std::vector<ComparisonRow>& rows, const QStringList& contexts, Metric metric);
/// The average ranks, with bars that overlap unless two methods differ by Nemenyi's test.
Figure rankDiagram(std::vector<ComparisonRow> rows);

} // namespace oddscope
