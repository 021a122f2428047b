#pragma once

#include "core/detectors/detector.h"

#include <functional>
#include <memory>

namespace oddscope {

using DetectorMaker = std::function<std::unique_ptr<Detector>(const DetectorSetup&)>;

/// A detector of a table's rows, around one from `make` that sees only the fields, as a TableEncoding gives them.
///
/// That one cannot judge a category which training never saw. Such a row therefore scores at least the median of
/// the held-out rows, and each such cell adds the whole way from there to their 99th percentile.
std::unique_ptr<Detector> makeTableDetector(const DetectorSetup& setup, DetectorMaker make);

} // namespace oddscope
