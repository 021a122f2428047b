#pragma once

#include <memory>
#include <span>
#include <string>
#include <vector>

/// All that needs CUDA's own headers. The build links cuda.cpp or cuda_absent.cpp.
namespace oddscope::cuda {

/// The name and memory of each usable GPU, in order of index.
std::vector<std::string> describeDevices();
std::string reasonForNoDevices();

/// Gives the calling thread a stream of its own on that GPU, so that runs overlap there.
void useOwnStream(int deviceIndex);

/// In bytes, on the GPU of the calling thread's stream. It counts what finished runs left in LibTorch's cache only if
/// there would be less than `wanted` without.
std::size_t freeMemory(std::size_t wanted);

/// A copy in pinned host memory, which GPU kernels can read across the bus as they need it.
std::shared_ptr<const float> pinnedCopy(std::span<const float> values);

} // namespace oddscope::cuda
