#include "core/detectors/network/backend.h"

#include "core/detectors/network/cuda.h"
#include "core/numeric/large_memory.h"
#include "core/numeric/message.h"

#include <ATen/ATen.h>
#include <ATen/Parallel.h>
#include <c10/core/AutogradState.h>

#include <map>
#include <mutex>

namespace oddscope {
namespace {

/// A view of memory that is only read.
at::Tensor viewOf(const float* values, at::IntArrayRef shape, at::Device device = at::kCPU)
{
    // NOLINTNEXTLINE(cppcoreguidelines-pro-type-const-cast): ATen has no read-only tensor.
    return at::for_blob(const_cast<float*>(values), shape)
        .options(at::TensorOptions(device).dtype(at::kFloat))
        .target_device(device)
        .make_tensor();
}

struct PlacedRows {
    /// Held so that their address cannot pass to other data while it is a key of the shared copies.
    SampleArray samples;
    std::shared_ptr<const float> pinned;
    at::Tensor rows;
};

std::shared_ptr<const at::Tensor> makeRows(const SampleArray& samples, at::Device device)
{
    const std::span values(samples.values().get(), samples.frameCount() * samples.frameWidth());
    const auto placed = std::make_shared<PlacedRows>();
    placed->samples = samples;
    // The other half is for the networks.
    const std::size_t wanted = 2 * values.size_bytes();
    if (device.is_cuda() && cuda::freeMemory(wanted) < wanted) {
        placed->pinned = cuda::pinnedCopy(values);
    }
    const at::Tensor flat = placed->pinned ? viewOf(placed->pinned.get(), {std::ssize(values)}, device)
                                           : viewOf(values.data(), {std::ssize(values)}).to(device);
    placed->rows =
        flat.unfold(0, static_cast<std::int64_t>(samples.rowWidth()), static_cast<std::int64_t>(samples.frameWidth()));
    return {placed, &placed->rows};
}

} // namespace

Backend::Backend(Device device) : Backend(device, device.kind == Device::Kind::Cpu ? loopKernels() : tensorKernels()) {}

Backend::Backend(Device device, const Kernels& kernels) : m_device(device.name()), m_kernels(&kernels)
{
    thread_local const bool prepared = [] {
        static std::mutex mutex;
        const std::scoped_lock lock(mutex);
        at::set_num_threads(1);
        // Or the gradients of all runs on a GPU would queue for one thread.
        c10::AutogradState::get_tls_state().set_multithreading_enabled(false);
        // Adam's averages for unused inputs decay into denormals, which are many times slower.
        return at::Context::setFlushDenormal(true);
    }();
    static_cast<void>(prepared);
    if (isGpu()) {
        cuda::useOwnStream(device.index);
    }
}

at::Tensor Backend::zeros(at::IntArrayRef shape, at::ScalarType type) const
{
    return at::zeros(shape, at::TensorOptions(m_device).dtype(type));
}

at::Tensor Backend::upload(const std::vector<std::int64_t>& indices) const
{
    return at::tensor(indices, at::kLong).to(m_device);
}

at::Tensor Backend::upload(const Points& points) const
{
    const at::Tensor host =
        at::empty({static_cast<std::int64_t>(points.size()), static_cast<std::int64_t>(points.width)}, at::kFloat);
    adviseHugePages(host.data_ptr(), host.nbytes());
    std::ranges::copy(points.values, host.data_ptr<float>());
    return host.to(m_device);
}

std::shared_ptr<const at::Tensor> Backend::rowsOf(const SampleArray& samples) const
{
    if (!isGpu()) {
        return makeRows(samples, m_device);
    }
    static std::mutex mutex;
    static std::map<std::tuple<const float*, std::size_t, int>, std::weak_ptr<const at::Tensor>> copies;
    const std::scoped_lock lock(mutex);
    auto& copy = copies[{samples.values().get(), samples.rowWidth(), m_device.index()}];
    std::shared_ptr<const at::Tensor> rows = copy.lock();
    if (!rows) {
        rows = makeRows(samples, m_device);
        copy = rows;
    }
    return rows;
}

at::ScalarType trainingTypeFor(const DetectorSetup& setup)
{
#ifdef __x86_64__
    const bool isNative = __builtin_cpu_supports("avx512bf16") && at::hasMKLDNN();
#else
    const bool isNative = false;
#endif
    const auto precision = setup.settings.values().find("precision");
    const bool isAllowed = precision != setup.settings.values().end() && precision->second == "mixed";
    return isAllowed && isNative && setup.device.kind == Device::Kind::Cpu ? at::kBFloat16 : at::kFloat;
}

std::vector<float> toVector(const at::Tensor& tensor)
{
    const at::Tensor host = tensor.cpu().contiguous();
    const float* values = host.data_ptr<float>();
    return {values, values + host.numel()};
}

Points toPoints(const at::Tensor& matrix)
{
    return {.width = static_cast<std::size_t>(matrix.size(1)), .values = toVector(matrix)};
}

Array toArray(const at::Tensor& tensor)
{
    return {.shape = tensor.sizes().vec(), .values = toVector(tensor)};
}

void copyNamed(const NamedArrays& arrays, const std::string& name, const at::Tensor& target)
{
    const std::vector<float>& values = valuesOf<float>(arrays, name);
    if (arrays.at(name).shape != target.sizes().vec() || std::ssize(values) != target.numel()) {
        throw Error(Core::tr("The array \"%1\" does not have the shape that the model's settings give.").with(name));
    }
    target.copy_(viewOf(values.data(), target.sizes()));
}

} // namespace oddscope
