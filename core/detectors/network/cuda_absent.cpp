#include "core/detectors/network/cuda.h"

#include "core/numeric/error.h"
#include "core/numeric/message.h"

namespace oddscope::cuda {

std::vector<std::string> describeDevices()
{
    return {};
}

std::string reasonForNoDevices()
{
    return Core::tr("this Oddscope was built with a LibTorch that has no CUDA support. On a machine with an NVIDIA "
                    "driver, ./run.sh sets up one that has.");
}

void useOwnStream(int /*deviceIndex*/)
{
    throw Error(reasonForNoDevices());
}

std::size_t freeMemory(std::size_t /*wanted*/)
{
    return 0;
}

std::shared_ptr<const float> pinnedCopy(std::span<const float> /*values*/)
{
    throw Error(reasonForNoDevices());
}

} // namespace oddscope::cuda
