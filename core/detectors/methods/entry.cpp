#include "core/detectors/algebra/linear_algebra.h"
#include "core/detectors/engine.h"
#include "core/detectors/methods/methods.h"
#include "core/detectors/network/cuda.h"
#include "core/numeric/message.h"

#include <ATen/Version.h>
#include <c10/util/Exception.h>
#include <torch/version.h>

namespace oddscope {
namespace {

std::optional<std::string> describeTorchFailure(const std::exception& error)
{
    if (dynamic_cast<const c10::OutOfMemoryError*>(&error) != nullptr) {
        return Core::tr(
            "The device ran out of memory. Use a smaller batch or narrower layers, or train fewer runs at once.");
    }
    const auto* own = dynamic_cast<const c10::Error*>(&error);
    if (own == nullptr) {
        return std::nullopt;
    }
    // The CPU's allocator has no error type of its own.
    return own->msg().contains("DefaultCPUAllocator") ? describeFailure(std::bad_alloc())
                                                      : own->what_without_backtrace();
}

} // namespace

extern "C" const Engine* oddscopeEngine()
{
    static const Engine engine{.methods = makeMethods(),
                               .libTorchVersion = TORCH_VERSION,
                               .cpuCapability = at::get_cpu_capability(),
                               .describeGpus = cuda::describeDevices,
                               .reasonForNoGpus = cuda::reasonForNoDevices,
                               .describeFailure = describeTorchFailure,
                               .principalComponents = componentsOf,
                               .nearestNeighbours = neighboursAmong};
    return &engine;
}

} // namespace oddscope
