#include "core/detectors/network/backend.h"
#include "core/detectors/network/cuda.h"
#include "core/detectors/pattern_problem.h"
#include "tests/check/checks.h"

#include <iostream>

namespace oddscope {
namespace {

constexpr std::size_t bytesLeftFree = 400U << 20U;

/// 490 MB of data.
PatternProblem largeProblem()
{
    return {3, 40'000, 1024};
}

std::vector<float> trainAndScore(const PatternProblem& problem, Device device, const std::string& layers)
{
    const Method& method = methodNamed("cande-onehot");
    const auto detector = method.makeDetector(
        {.settings = Settings(method.settings, Recipe::Default, {{"layers", layers}, {"steps", "64"}}),
         .rowWidth = problem.data.samples.rowWidth(),
         .contextCount = problem.contextCount,
         .device = device});
    JobControl control;
    FitMonitor monitor;
    detector->fit(problem.data, 0, control, monitor);
    return detector->score(problem.data.samples, problem.test, control);
}

bool checkDevice(Device device)
{
    std::cout << '\n' << device.name() << ", with its memory nearly used up\n";
    const PatternProblem problem = largeProblem();
    const Backend backend(device);
    // Holding the uploaded copy keeps its memory from being used again below.
    const auto uploaded = backend.rowsOf(problem.data.samples);
    const std::vector<float> expected = trainAndScore(problem, device, "32,8");
    const at::Tensor ballast =
        backend.zeros({static_cast<std::int64_t>(cuda::freeMemory(SIZE_MAX) - bytesLeftFree)}, at::kByte);

    std::string failure;
    try {
        trainAndScore(problem, device, "4096,4096,4096,4096,4096,4096");
    } catch (const std::exception& error) {
        failure = describeFailure(error);
    }
    const bool advises = reportCheck(failure.contains("ran out of memory"), "too large a network: " + failure);
    return reportCheck(trainAndScore(largeProblem(), device, "32,8") == expected,
                       "data that does not fit gives the same scores") &&
           advises;
}

} // namespace

bool checkScarceGpuMemory()
{
    bool allPassed = true;
    for (const DeviceInfo& info : availableDevices()) {
        if (info.device.kind == Device::Kind::Cuda) {
            allPassed = checkDevice(info.device) && allPassed;
        }
    }
    return allPassed;
}

} // namespace oddscope
