#include "core/detectors/network/cuda.h"

#include "core/numeric/message.h"

#include <c10/cuda/CUDAStream.h>

#include <algorithm>
#include <map>
#include <memory>

namespace oddscope::cuda {

std::vector<std::string> describeDevices()
{
    static const std::vector<std::string> descriptions = [] {
        std::vector<std::string> found;
        int count = 0;
        if (cudaGetDeviceCount(&count) != cudaSuccess) {
            return found;
        }
        for (int index = 0; index < count; ++index) {
            cudaDeviceProp properties{};
            C10_CUDA_CHECK(cudaGetDeviceProperties(&properties, index));
            found.push_back(std::string(std::data(properties.name)) + ", " +
                            std::to_string(properties.totalGlobalMem >> 30U) + " GiB");
        }
        return found;
    }();
    return descriptions;
}

std::string reasonForNoDevices()
{
    int count = 0;
    return Core::tr("CUDA reports \"%1\".").with(cudaGetErrorString(cudaGetDeviceCount(&count)));
}

void useOwnStream(int deviceIndex)
{
    thread_local std::map<int, c10::cuda::CUDAStream> streams;
    const auto index = static_cast<c10::DeviceIndex>(deviceIndex);
    c10::cuda::set_device(index);
    if (!streams.contains(deviceIndex)) {
        streams.emplace(deviceIndex, c10::cuda::getStreamFromPool(false, index));
    }
    c10::cuda::setCurrentCUDAStream(streams.at(deviceIndex));
}

std::size_t freeMemory()
{
    std::size_t free = 0;
    std::size_t total = 0;
    C10_CUDA_CHECK(cudaMemGetInfo(&free, &total));
    return free;
}

std::shared_ptr<const float> pinnedCopy(std::span<const float> values)
{
    float* copy = nullptr;
    C10_CUDA_CHECK(cudaHostAlloc(&copy, values.size_bytes(), cudaHostAllocMapped | cudaHostAllocPortable));
    std::ranges::copy(values, copy);
    return {copy, cudaFreeHost};
}

} // namespace oddscope::cuda
