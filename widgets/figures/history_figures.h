#pragma once

#include "core/experiment/run_result.h"
#include "widgets/plot/figure.h"

namespace oddscope {

using TestMeasure = std::optional<double> TestPoint::*;

/// Without curves, and saying so.
Figure emptyHistoryFigure(TestMeasure measure);

/// A measure on the test samples against training time: a curve per method and set of settings, as the mean over its
/// seeds. That of `focus` is bold.
Figure historyByMethod(const RunList& runs, const RunPointer& focus, TestMeasure measure);

} // namespace oddscope
