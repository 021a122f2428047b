#pragma once

#include <iostream>
#include <string>

namespace oddscope {

/// Prints a line, and returns `passed`.
inline bool reportCheck(bool passed, const std::string& claim)
{
    std::cout << (passed ? "  ok      " : "  FAILED  ") << claim << '\n';
    return passed;
}

/// On each device, every method on each kind of data: a run gives the same scores beside other runs and from a
/// checkpoint, and on a GPU nearly those of the CPU's run. Prints a line per method, and returns whether all pass.
bool checkRepeatedTraining();

/// On each device and with each form of the kernels, compares the hand-written gradients with autograd's and the
/// optimiser's steps with LibTorch's Adam. Prints a line per comparison, and returns whether all agree.
bool checkAgainstAutograd();

/// On each device: random features against their kernels, the KL divergence, the likelihoods, and each model's
/// gradients against finite differences. Prints a line per comparison, and returns whether all agree.
bool checkProbabilisticModels();

/// With each GPU's memory nearly used up: data that does not fit gives the same scores, and a network that does not
/// fit fails with advice and harms no later run. Prints a line per check, and returns whether all pass.
bool checkScarceGpuMemory();

/// Prints a line `shape milliseconds` for a CANDE one-hot training step in the MNIST and the MIMII shape.
void benchmarkCandeSteps(const std::string& deviceName);
/// The same for a DGP autoencoder on three shapes of table.
void benchmarkDgpSteps(const std::string& deviceName);

} // namespace oddscope
