#pragma once

#include "core/detectors/detector.h"

#include <functional>
#include <memory>

namespace oddscope {

using DetectorMaker = std::function<std::unique_ptr<Detector>(const DetectorSetup&)>;

/// A detector of a table's rows, around one from `make` that sees only the fields, as a TableEncoding gives them.
///
/// That one cannot judge a category which training never saw. Each such cell therefore adds to the score the whole
/// way from the median held-out row to the 99th percentile.
std::unique_ptr<Detector> makeTableDetector(const DetectorSetup& setup, DetectorMaker make);

} // namespace oddscope
