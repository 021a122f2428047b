#pragma once

#include "core/detectors/fit_monitor.h"
#include "widgets/plot/figure.h"

#include <QStringList>

namespace oddscope {

/// Validation loss solid and training loss dashed, for each network of a run.
Figure lossFigure(const std::vector<LossCurve>& curves, const QStringList& contexts);

} // namespace oddscope
