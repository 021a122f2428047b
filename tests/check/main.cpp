#include "core/detectors/self_check.h"
#include "tests/check/checks.h"

#include <iostream>

int main(int argc, char** argv)
try {
    const std::vector<std::string> arguments(argv + 1, argv + argc);
    if (arguments.size() == 2 && (arguments[0] == "--benchmark" || arguments[0] == "--benchmark-dgp")) {
        (arguments[0] == "--benchmark" ? oddscope::benchmarkCandeSteps : oddscope::benchmarkDgpSteps)(arguments[1]);
        return 0;
    }
    // Only on request, because it would starve whoever else uses the GPU.
    if (arguments == std::vector<std::string>{"--fill-memory"}) {
        return oddscope::checkScarceGpuMemory() ? 0 : 1;
    }
    if (!arguments.empty()) {
        std::cerr << "Usage: oddscope-check [--benchmark cpu|cuda | --benchmark-dgp cpu|cuda | --fill-memory]\n";
        return 2;
    }
    const bool methodsWork = oddscope::checkAllDevices([](const std::string& line) { std::cout << line << '\n'; });
    const bool gradientsAgree = oddscope::checkAgainstAutograd();
    const bool modelsAgree = oddscope::checkProbabilisticModels();
    const bool runsRepeat = oddscope::checkRepeatedTraining();
    return methodsWork && gradientsAgree && modelsAgree && runsRepeat ? 0 : 1;
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
}
