#include "core/detectors/network/cuda.h"

#include <ATen/cuda/CUDAGraph.h>
#include <c10/cuda/CUDAStream.h>

#include <map>
#include <memory>
#include <mutex>
#include <shared_mutex>

namespace oddscope::cuda {
namespace {

/// Capturing and destroying a graph change LibTorch's unguarded generator state, which every replay reads.
std::shared_mutex& graphMutex()
{
    static std::shared_mutex mutex;
    return mutex;
}

void destroyGraph(at::cuda::CUDAGraph* graph)
{
    const std::scoped_lock lock(graphMutex());
    std::default_delete<at::cuda::CUDAGraph>()(graph);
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
    return std::string("CUDA reports \"") + cudaGetErrorString(cudaGetDeviceCount(&count)) + "\".";
}

void useOwnStream(int deviceIndex)
{
    thread_local std::map<int, c10::cuda::CUDAStream> streams;
    const auto index = static_cast<c10::DeviceIndex>(deviceIndex);
    c10::cuda::set_device(index);
    if (!streams.contains(deviceIndex)) {
        // Not from LibTorch's pool, whose 32 streams repeat: a stream must be private while it captures.
        cudaStream_t stream = nullptr;
        C10_CUDA_CHECK(cudaStreamCreateWithFlags(&stream, cudaStreamNonBlocking));
        streams.emplace(deviceIndex, c10::cuda::getStreamFromExternal(stream, index));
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
    return {copy, [](float* memory) {
                // Freeing waits for the whole GPU, which would break a capture on another thread.
                const std::scoped_lock lock(graphMutex());
                cudaFreeHost(memory);
            }};
}

std::function<void()> captureGraph(const std::function<void()>& step)
{
    const std::shared_ptr<at::cuda::CUDAGraph> graph(std::make_unique<at::cuda::CUDAGraph>().release(), destroyGraph);
    const std::scoped_lock lock(graphMutex());
    graph->capture_begin({0, 0}, cudaStreamCaptureModeThreadLocal);
    try {
        step();
    } catch (...) {
        // A stream that is left capturing would fail every later run on this thread.
        graph->capture_end();
        throw;
    }
    graph->capture_end();
    return [graph] {
        const std::shared_lock replayLock(graphMutex());
        graph->replay();
    };
}

} // namespace oddscope::cuda
