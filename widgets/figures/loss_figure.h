#pragma once

#include "core/detectors/fit_monitor.h"
#include "widgets/plot/figure.h"

#include <QStringList>

namespace oddscope {

/// Validation loss solid and training loss dashed, for each network of a run. For a probabilistic model, its ELBO,
/// log-likelihood and KL divergence.
Figure lossFigure(const std::vector<LossCurve>& curves, const QStringList& contexts);
bool isOfLikelihood(const std::vector<LossCurve>& curves);

Figure precisionFigure(const std::vector<TestPoint>& points);

} // namespace oddscope
