#include "core/detectors/pattern_problem.h"
#include "core/numeric/random.h"
#include "tests/check/checks.h"

#include <algorithm>
#include <iostream>

namespace oddscope {
namespace {

/// The best of three fits.
double millisecondsPerStep(const Method& method, DetectorSetup setup, SettingValues changes, const TrainingData& data)
{
    const int steps = setup.device.kind == Device::Kind::Cpu ? 2000 : 10'000;
    changes["steps"] = std::to_string(steps);
    setup.settings = Settings(method.settings, Recipe::Default, changes, setup.kind);
    std::vector<double> times;
    for (int repeat = 0; repeat < 3; ++repeat) {
        JobControl control;
        FitMonitor monitor;
        control.startClock();
        method.makeDetector(setup)->fit(data, 0, control, monitor);
        times.push_back(control.activeTime().count() * 1000 / steps);
    }
    return std::ranges::min(times);
}

double candeStep(std::size_t contexts, std::size_t width, const std::string& layers, const std::string& precision,
                 Device device)
{
    PatternProblem problem(contexts, 48'000 / contexts, width);
    // The peer does not validate, so keep that part negligible.
    problem.data.validation.resize(contexts);
    return millisecondsPerStep(methodNamed("cande-onehot"),
                               {.settings = {}, .rowWidth = width, .contextCount = contexts, .device = device},
                               {{"layers", layers}, {"precision", precision}}, problem.data);
}

/// `categories` has, for each column, 0 for numbers or how many categories it has.
double dgpStep(const std::string& method, const std::vector<std::size_t>& categories, Device device)
{
    constexpr std::size_t rowCount = 10'000;
    DetectorSetup setup{.settings = {}, .contextCount = 1, .device = device, .kind = DataKind::Table};
    for (const std::size_t count : categories) {
        setup.fields.push_back({.column = setup.fields.size(), .isCategorical = count > 0});
    }
    Random random(0, "benchmark");
    std::vector<float> cells;
    TrainingData data;
    for (std::size_t row = 0; row < rowCount; ++row) {
        for (const std::size_t count : categories) {
            cells.push_back(count > 0 ? static_cast<float>(random.below(count)) : random.normal());
        }
        (row > 0 ? data.training : data.validation).push_back({SampleId(row), ContextId()});
    }
    data.samples = SampleArray(std::move(cells), categories.size());
    return millisecondsPerStep(
        methodNamed(method), setup,
        {{"frequencies", "100"}, {"latent", "3"}, {"batch", "200"}, {"draws", "1"}, {"noise", "separate"}}, data);
}

} // namespace

void benchmarkCandeSteps(const std::string& deviceName)
{
    const Device device = resolveDevices(deviceName).front();
    for (const std::string precision : {"mixed", "float32"}) {
        std::cout << "mnist_" << precision << ' ' << candeStep(3, 784, "128,64,32", precision, device) << '\n';
        std::cout << "mimii_" << precision << ' ' << candeStep(16, 320, "64,64,8", precision, device) << '\n';
    }
}

void benchmarkDgpSteps(const std::string& deviceName)
{
    const Device device = resolveDevices(deviceName).front();
    std::vector<std::size_t> mixed(7, 0);
    mixed.insert(mixed.end(), 2, 2);
    mixed.insert(mixed.end(), 11, 6);
    std::cout << "gs1_numbers " << dgpStep("dgp-gs1", std::vector<std::size_t>(10), device) << '\n';
    std::cout << "gs2_numbers " << dgpStep("dgp-gs2", std::vector<std::size_t>(10), device) << '\n';
    std::cout << "gs2_mixed " << dgpStep("dgp-gs2", mixed, device) << '\n';
}

} // namespace oddscope
