#include "core/detectors/device.h"

#include "core/detectors/engine.h"
#include "core/numeric/error.h"
#include "core/numeric/message.h"
#include "core/numeric/text.h"

namespace oddscope {

std::string Device::name() const
{
    return kind == Kind::Cpu ? "cpu" : "cuda:" + std::to_string(index);
}

std::vector<DeviceInfo> availableDevices()
{
    std::vector<DeviceInfo> devices{
        {.device = {}, .description = Core::tr("%1 cores, %2").with(usableCores(), engine().cpuCapability)}};
    int index = 0;
    for (std::string& description : engine().describeGpus()) {
        devices.push_back(
            {.device = {.kind = Device::Kind::Cuda, .index = index++}, .description = std::move(description)});
    }
    return devices;
}

std::string whyNoCuda()
{
    return engine().describeGpus().empty() ? engine().reasonForNoGpus() : "";
}

std::vector<Device> resolveDevices(const std::string& request)
{
    if (request == "cpu") {
        return {Device()};
    }
    const bool namesOneGpu = request.starts_with("cuda:") && parseNumber<unsigned>(request.substr(5));
    if (request != "auto" && request != "cuda" && !namesOneGpu) {
        throw UsageError(Core::tr("Unknown device \"%1\". Use auto, cpu, cuda or cuda:N.").with(request));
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
    throw Error(Core::tr("Cannot use %1: %2")
                    .with(request, reason.empty() ? Core::tr("there is no GPU with that number.") : reason));
}

double usualMultiplyAddsPerSecond()
{
    return engine().cpuCapability == "AVX512" ? 65e9 : 30e9;
}

std::string libTorchVersion()
{
    return engine().libTorchVersion;
}

std::string describeFailure(const std::exception& error)
{
    if (dynamic_cast<const std::bad_alloc*>(&error) != nullptr) {
        return Core::tr("The computer ran out of memory. Use less data, a smaller batch or narrower layers, or train "
                        "fewer runs at once.");
    }
    return loadedEngine() != nullptr ? engine().describeFailure(error).value_or(error.what()) : error.what();
}

} // namespace oddscope
