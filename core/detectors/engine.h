#pragma once

#include "core/detectors/projection.h"
#include "core/detectors/registry.h"
#include "core/numeric/job_control.h"
#include "core/numeric/points.h"

#include <optional>
#include <string>
#include <vector>

#include <future>

namespace oddscope {

/// The name of the function by which the engine's library gives out its Engine.
constexpr const char* engineEntry = "oddscopeEngine";

/// All that needs LibTorch: the code in the folders below this one. It is a library of its own, loaded on first use,
/// because LibTorch takes a quarter of a second to start. Callers use the functions of device.h, projection.h and
/// registry.h.
struct Engine {
    std::vector<Method> methods;
    std::string libTorchVersion;
    std::string cpuCapability;
    std::vector<std::string> (*describeGpus)();
    std::string (*reasonForNoGpus)();
    /// Nothing for an error that is not LibTorch's.
    std::optional<std::string> (*describeFailure)(const std::exception&);
    Components (*principalComponents)(const Points&, std::size_t);
    Neighbours (*nearestNeighbours)(const Points&, std::size_t, JobControl&);
};

/// Throws Error if it cannot be loaded.
const Engine& engine();
/// Null until it is loaded.
const Engine* loadedEngine();
/// Loads it beside whatever the caller does next. The result waits for that when it is destroyed.
[[nodiscard]] std::future<void> loadEngineAhead();

} // namespace oddscope
