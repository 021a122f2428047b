#include "core/detectors/self_check.h"
#include "tests/check/checks.h"

#include <algorithm>
#include <iostream>

namespace oddscope {
namespace {

struct Shape {
    std::string name;
    std::size_t contexts;
    std::size_t width;
    std::string layers;
};

double millisecondsPerStep(const Shape& shape, Device device)
{
    PatternProblem problem(shape.contexts, 48'000 / shape.contexts, shape.width);
    // The peer does not validate, so keep that part negligible.
    problem.data.validation.resize(shape.contexts);
    const Method& method = methodNamed("cande-onehot");
    const int steps = device.kind == Device::Kind::Cpu ? 1000 : 10'000;
    const Settings settings(method.settings, Recipe::Default,
                            {{"layers", shape.layers}, {"steps", std::to_string(steps)}});
    std::vector<double> times;
    for (int repeat = 0; repeat < 3; ++repeat) {
        JobControl control;
        FitMonitor monitor;
        control.startClock();
        method
            .makeDetector(
                {.settings = settings, .rowWidth = shape.width, .contextCount = shape.contexts, .device = device})
            ->fit(problem.data, 0, control, monitor);
        times.push_back(control.activeTime().count() * 1000 / steps);
    }
    return std::ranges::min(times);
}

} // namespace

void benchmarkSteps(const std::string& device)
{
    for (const Shape& shape : {Shape{"mnist", 3, 784, "128,64,32"}, Shape{"mimii", 16, 320, "64,64,8"}}) {
        std::cout << shape.name << ' ' << millisecondsPerStep(shape, resolveDevices(device).front()) << '\n';
    }
}

} // namespace oddscope
