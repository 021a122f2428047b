#include "core/detectors/device.h"

#include "core/detectors/network/cuda.h"
#include "core/numeric/error.h"
#include "core/numeric/text.h"

#include <ATen/Version.h>
#include <c10/util/Exception.h>
#include <torch/version.h>

namespace oddscope {

std::string Device::name() const
{
    return kind == Kind::Cpu ? "cpu" : "cuda:" + std::to_string(index);
}

std::vector<DeviceInfo> availableDevices()
{
    std::vector<DeviceInfo> devices{
        {.device = {}, .description = std::to_string(usableCores()) + " cores, " + at::get_cpu_capability()}};
    int index = 0;
    for (std::string& description : cuda::describeDevices()) {
        devices.push_back(
            {.device = {.kind = Device::Kind::Cuda, .index = index++}, .description = std::move(description)});
    }
    return devices;
}

std::string whyNoCuda()
{
    return cuda::describeDevices().empty() ? cuda::reasonForNoDevices() : "";
}

std::vector<Device> resolveDevices(const std::string& request)
{
    if (request == "cpu") {
        return {Device()};
    }
    const bool namesOneGpu = request.starts_with("cuda:") && parseNumber<unsigned>(request.substr(5));
    if (request != "auto" && request != "cuda" && !namesOneGpu) {
        throw UsageError("Unknown device \"" + request + "\". Use auto, cpu, cuda or cuda:N.");
    }
    std::vector<Device> gpus;
    for (const DeviceInfo& info : availableDevices()) {
        if (info.device.kind == Device::Kind::Cuda && (!namesOneGpu || info.device.name() == request)) {
            gpus.push_back(info.device);
        }
    }
    if (!gpus.empty()) {
        return gpus;
    }
    if (request == "auto") {
        return {Device()};
    }
    const std::string reason = whyNoCuda();
    throw Error("Cannot use " + request + ": " + (reason.empty() ? "there is no GPU with that number." : reason));
}

std::string libTorchVersion()
{
    return TORCH_VERSION;
}

std::string describeFailure(const std::exception& error)
{
    const std::string advice = " Use a smaller batch or narrower layers, or train fewer runs at once.";
    if (dynamic_cast<const c10::OutOfMemoryError*>(&error) != nullptr) {
        return "The device ran out of memory." + advice;
    }
    if (dynamic_cast<const std::bad_alloc*>(&error) != nullptr) {
        return "The computer ran out of memory.";
    }
    const auto* torchError = dynamic_cast<const c10::Error*>(&error);
    return torchError != nullptr ? torchError->what_without_backtrace() : error.what();
}

} // namespace oddscope
