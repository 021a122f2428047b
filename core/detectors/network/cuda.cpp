#include "core/detectors/network/cuda.h"

#include "core/numeric/message.h"

#include <c10/cuda/CUDACachingAllocator.h>
#include <c10/cuda/CUDAStream.h>

#include <algorithm>
#include <map>
#include <memory>
#include <mutex>

namespace oddscope::cuda {
namespace {

/// The streams of threads that have ended, by GPU. LibTorch caches memory by stream, so they are used again.
struct IdleStreams {
    std::mutex mutex;
    std::multimap<int, cudaStream_t> streams;
};

/// A stream that no other thread has. LibTorch's own are 32 that it hands out in turn, so two runs could share one.
std::shared_ptr<CUstream_st> leaseStream(int deviceIndex)
{
    static const auto idle = std::make_shared<IdleStreams>();
    cudaStream_t stream = nullptr;
    {
        const std::scoped_lock lock(idle->mutex);
        if (const auto found = idle->streams.extract(deviceIndex)) {
            stream = found.mapped();
        } else {
            C10_CUDA_CHECK(cudaStreamCreateWithFlags(&stream, cudaStreamNonBlocking));
        }
    }
    return {stream, [home = idle, deviceIndex](cudaStream_t used) {
                const std::scoped_lock lock(home->mutex);
                home->streams.emplace(deviceIndex, used);
            }};
}

} // namespace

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
    thread_local std::map<int, std::shared_ptr<CUstream_st>> streams;
    const auto index = static_cast<c10::DeviceIndex>(deviceIndex);
    c10::cuda::set_device(index);
    std::shared_ptr<CUstream_st>& stream = streams[deviceIndex];
    if (!stream) {
        stream = leaseStream(deviceIndex);
    }
    c10::cuda::setCurrentCUDAStream(c10::cuda::getStreamFromExternal(stream.get(), index));
}

std::size_t freeMemory(std::size_t wanted)
{
    std::size_t free = 0;
    std::size_t total = 0;
    C10_CUDA_CHECK(cudaMemGetInfo(&free, &total));
    if (free < wanted) {
        c10::cuda::CUDACachingAllocator::emptyCache();
        C10_CUDA_CHECK(cudaMemGetInfo(&free, &total));
    }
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
