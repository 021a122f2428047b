#pragma once

#include <string>

namespace oddscope {

/// On each device and with each form of the kernels, compares the hand-written gradients with autograd's and the
/// optimiser's steps with LibTorch's Adam. Prints a line per comparison, and returns whether all agree.
bool checkAgainstAutograd();

/// With each GPU's memory nearly used up: data that does not fit gives the same scores, and a network that does not
/// fit fails with advice and harms no later run. Prints a line per check, and returns whether all pass.
bool checkScarceGpuMemory();

/// Prints a line `shape milliseconds` for a CANDE one-hot training step in the MNIST and the MIMII shape.
void benchmarkSteps(const std::string& device);

} // namespace oddscope
