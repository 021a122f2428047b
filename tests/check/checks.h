#pragma once

#include <string>

namespace oddscope {

/// On each device and with each form of the kernels, compares the hand-written gradients with autograd's and the
/// optimiser's steps with LibTorch's Adam. Prints a line per comparison, and returns whether all agree.
bool checkAgainstAutograd();

/// Prints a line `shape milliseconds` for a CANDE one-hot training step in the MNIST and the MIMII shape.
void benchmarkSteps(const std::string& device);

} // namespace oddscope
