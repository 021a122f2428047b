#include "core/detectors/pattern_problem.h"
#include "tests/check/checks.h"

#include <cmath>
#include <future>
#include <iostream>

namespace oddscope {
namespace {

/// Rounding differs between devices, and each step enlarges the difference.
constexpr double largestGapFromCpu = 2e-3;

struct Trial {
    const Method* method;
    const PatternProblem* problem;
    std::string name;
};

/// The first checkpoint of each network.
using SavedStates = std::map<std::size_t, NamedArrays>;

/// Goes on from the checkpoints in `states`, and adds those that it lacks.
std::vector<float> scoresOf(const Trial& trial, Device device, SavedStates& states)
{
    const PatternProblem& problem = *trial.problem;
    const auto detector = trial.method->makeDetector(problem.briefSetup(
        *trial.method, device,
        {{"steps", "32"}, {"discriminator_steps", "32"}, {"classifier_steps", "8"}, {"precision", "float32"}}));
    JobControl control;
    FitMonitor monitor;
    const SavedStates given = states;
    monitor.checkpoints = {
        .load = [&](std::size_t network) { return given.contains(network) ? given.at(network) : NamedArrays(); },
        .save = [&](std::size_t network, const NamedArrays& state) { states.try_emplace(network, state); },
        .seconds = 0};
    detector->fit(problem.data, 0, control, monitor);
    return detector->score(problem.data.samples, problem.test, control);
}

std::vector<float> scoresOf(const Trial& trial, Device device)
{
    SavedStates none;
    return scoresOf(trial, device, none);
}

double relativeGap(const std::vector<float>& actual, const std::vector<float>& expected)
{
    double gaps = 0;
    double sizes = 0;
    for (std::size_t i = 0; i < expected.size(); ++i) {
        gaps += std::pow(actual.at(i) - expected[i], 2);
        sizes += std::pow(expected[i], 2);
    }
    return std::sqrt(gaps / sizes);
}

bool checkTrial(const Trial& trial, Device device, std::future<std::vector<float>>& inCompany)
try {
    SavedStates states;
    const std::vector<float> alone = scoresOf(trial, device, states);
    if (inCompany.get() != alone) {
        return reportCheck(false, trial.name + ": other scores beside other runs");
    }
    if (scoresOf(trial, device, states) != alone) {
        return reportCheck(false, trial.name + ": other scores from a checkpoint");
    }
    if (device == Device()) {
        return reportCheck(true, trial.name);
    }
    const double gap = relativeGap(alone, scoresOf(trial, Device()));
    return reportCheck(gap < largestGapFromCpu,
                       trial.name + ": differs from training on the CPU by " + std::to_string(gap));
} catch (const std::exception& error) {
    return reportCheck(false, trial.name + ": " + describeFailure(error));
}

} // namespace

bool checkRepeatedTraining()
{
    const PatternProblem images(3, 100, 24);
    const PatternProblem table = asTable(images);
    const PatternProblem sounds = asSounds(PatternProblem(3, 30, 16));
    std::vector<Trial> trials;
    for (const Method& method : allMethods()) {
        if (method.runsOnGpu && method.fewestFramesPerRow == 1) {
            trials.push_back({.method = &method, .problem = &images, .name = method.name + " on images"});
            trials.push_back({.method = &method, .problem = &table, .name = method.name + " on a table"});
        }
        if (method.fewestFramesPerRow > 1 || method.name == "auto") {
            trials.push_back({.method = &method, .problem = &sounds, .name = method.name + " on sounds"});
        }
    }
    bool allPassed = true;
    for (const DeviceInfo& info : availableDevices()) {
        std::cout << '\n' << info.device.name() << ", alone, beside all others, and from a checkpoint\n";
        std::vector<std::future<std::vector<float>>> inCompany;
        inCompany.reserve(trials.size());
        for (const Trial& trial : trials) {
            inCompany.push_back(std::async(std::launch::async, [&] { return scoresOf(trial, info.device); }));
        }
        for (std::size_t index = 0; index < trials.size(); ++index) {
            inCompany[index].wait();
            allPassed = checkTrial(trials[index], info.device, inCompany[index]) && allPassed;
        }
    }
    return allPassed;
}

} // namespace oddscope
