#pragma once

#include "core/detectors/detector.h"
#include "core/detectors/fit_monitor.h"

#include <memory>
#include <span>

namespace oddscope {

/// The forms of the recommended detector. On a table it is Nearest alone.
std::unique_ptr<Detector> makeAutomaticForImages(const DetectorSetup& setup);
std::unique_ptr<Detector> makeAutomaticForSounds(const DetectorSetup& setup);
/// What their networks add to Method::estimateWork.
double imageNetworkWork(const DetectorSetup& setup, std::size_t rowCount);
double soundNetworkWork(const DetectorSetup& setup, std::size_t rowCount);

/// Gives a network `share` of the errors in an explanation by neighbours. It goes to each value as far as its departure
/// from the neighbours raises the network's score, whose gradient is `slope`.
void addNetworksPart(Reconstruction& explanation, std::span<const float> input, std::span<const float> slope,
                     double share);

} // namespace oddscope
