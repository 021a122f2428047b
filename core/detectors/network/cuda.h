#pragma once

#include <functional>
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

/// In bytes, on the GPU of the calling thread's stream.
std::size_t freeMemory();

/// A copy in pinned host memory, which GPU kernels can read across the bus as they need it.
std::shared_ptr<const float> pinnedCopy(std::span<const float> values);

/// Records the GPU work of `step` without doing it, and returns a function that launches all of it at once.
/// `step` must have run on this thread before, must use the same memory each time, and must not wait for the GPU.
std::function<void()> captureGraph(const std::function<void()>& step);

} // namespace oddscope::cuda
