#pragma once

#include "core/numeric/parallel.h"

#include <cstdint>
#include <exception>
#include <string>
#include <vector>

namespace oddscope {

/// Where a detector computes.
struct Device {
    enum class Kind : std::uint8_t { Cpu, Cuda };

    Kind kind = Kind::Cpu;
    int index = 0;

    /// "cpu" or "cuda:N", as resolveDevices() reads it.
    [[nodiscard]] std::string name() const;
    bool operator==(const Device&) const = default;
};

struct DeviceInfo {
    Device device;
    /// For example the card's name and memory.
    std::string description;
};

/// The CPU, then each usable GPU. The first call can take a second where it starts the CUDA driver.
std::vector<DeviceInfo> availableDevices();

/// Why no GPU can be used, or nothing if one can.
std::string whyNoCuda();

/// The devices that "auto", "cpu", "cuda" (every GPU) or "cuda:N" stands for; "auto" prefers GPUs.
/// Throws Error, with the reason, if there is no such device.
std::vector<Device> resolveDevices(const std::string& request);

/// What one core of this processor's kind does in training.
double usualMultiplyAddsPerSecond();

std::string libTorchVersion();

/// A message for the user: without LibTorch's stack trace, and with advice where memory ran out.
std::string describeFailure(const std::exception& error);

} // namespace oddscope
