#include "core/detectors/network/cuda.h"

#include "core/numeric/message.h"

#include <c10/cuda/CUDACachingAllocator.h>
#include <c10/cuda/CUDAStream.h>
#include <c10/util/ScopeExit.h>

#include <algorithm>
#include <map>
#include <memory>
#include <mutex>

namespace oddscope::cuda {
namespace {

namespace allocator = c10::cuda::CUDACachingAllocator;

/// The streams of threads that have ended, by GPU. LibTorch caches memory by stream, so they are used again.
struct IdleStreams {
    std::mutex mutex;
    std::multimap<int, cudaStream_t> streams;
};

/// A stream that no other thread has. LibTorch's own are 32 that it hands out in turn, and a recording would catch the
/// work of whoever shared one.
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

/// LibTorch cannot give memory back while any thread records.
std::mutex& recordingMutex()
{
    static std::mutex mutex;
    return mutex;
}

/// Later LibTorch versions want to be told of a recording.
void markRecording(auto& cache, c10::DeviceIndex device, bool begins)
{
    if constexpr (requires { cache.markCaptureBegin(device); }) {
        begins ? cache.markCaptureBegin(device) : cache.markCaptureEnd(device);
    }
}

/// LibTorch's CUDAGraph is not safe on several threads, and frees the workspace of a stream's other graphs with its
/// own.
std::shared_ptr<CUgraph_st> graphOf(const std::function<void()>& work, c10::cuda::CUDAStream stream)
{
    const std::scoped_lock lock(recordingMutex());
    const c10::DeviceIndex device = stream.device_index();
    // The temporaries come from a pool that only this stream's graphs use, which run one after the other.
    const c10::MempoolId_t pool{0, static_cast<c10::CaptureId_t>(stream.id())};
    allocator::beginAllocateToPool(device, pool, [own = stream.stream()](cudaStream_t user) { return user == own; });
    markRecording(*allocator::get(), device, true);
    const auto leavePool = c10::make_scope_exit([&] {
        markRecording(*allocator::get(), device, false);
        allocator::endAllocateToPool(device, pool);
    });

    C10_CUDA_CHECK(cudaStreamBeginCapture(stream, cudaStreamCaptureModeThreadLocal));
    std::exception_ptr failure;
    try {
        work();
    } catch (...) {
        failure = std::current_exception();
    }
    cudaGraph_t recorded = nullptr;
    const cudaError_t status = cudaStreamEndCapture(stream, &recorded);
    std::shared_ptr<CUgraph_st> graph =
        std::unique_ptr<CUgraph_st, decltype(&cudaGraphDestroy)>(recorded, cudaGraphDestroy);
    if (failure) {
        cudaGetLastError(); // Or the thread's next run would fail on it.
        std::rethrow_exception(failure);
    }
    C10_CUDA_CHECK(status);
    return graph;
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
        const std::scoped_lock lock(recordingMutex());
        allocator::emptyCache();
        C10_CUDA_CHECK(cudaMemGetInfo(&free, &total));
    }
    return free;
}

std::function<void()> record(const std::function<void()>& work)
{
    const c10::cuda::CUDAStream stream = c10::cuda::getCurrentCUDAStream();
    cudaGraphExec_t ready = nullptr;
    C10_CUDA_CHECK(cudaGraphInstantiate(&ready, graphOf(work, stream).get()));
    return [graph = std::shared_ptr<CUgraphExec_st>(ready, cudaGraphExecDestroy), stream] {
        C10_CUDA_CHECK(cudaGraphLaunch(graph.get(), stream));
    };
}

std::shared_ptr<const float> pinnedCopy(std::span<const float> values)
{
    float* copy = nullptr;
    C10_CUDA_CHECK(cudaHostAlloc(&copy, values.size_bytes(), cudaHostAllocMapped | cudaHostAllocPortable));
    std::ranges::copy(values, copy);
    return {copy, cudaFreeHost};
}

} // namespace oddscope::cuda
