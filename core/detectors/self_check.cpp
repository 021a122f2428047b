#include "core/detectors/self_check.h"

#include "core/detectors/pattern_problem.h"
#include "core/numeric/message.h"
#include "core/numeric/metrics.h"
#include "core/numeric/text.h"

#include <algorithm>
#include <cmath>

namespace oddscope {
namespace {

constexpr double leastAuc = 0.95;
constexpr float largestRelativeGap = 1e-3F;

/// Throws Error if it is too low.
std::string describeAuc(const PatternProblem& problem, const std::vector<float>& scores)
{
    std::vector<LabelledScore> labelled;
    labelled.reserve(scores.size());
    for (std::size_t i = 0; i < scores.size(); ++i) {
        labelled.push_back({.score = scores[i], .novel = problem.novel[i]});
    }
    const double auc = metricsOf(rocCurve(labelled)).value_or(Metrics()).auc;
    const std::string found = "AUC " + exactText(std::round(auc * 1000) / 1000);
    if (auc < leastAuc) {
        throw Error(Core::tr("%1 is below %2").with(found, leastAuc));
    }
    return found;
}

/// Returns what was found, or throws Error with the fault.
std::string checkMethod(const Method& method, const PatternProblem& problem, Device device)
{
    DetectorSetup setup = problem.briefSetup(method, device);
    JobControl control;
    FitMonitor monitor;
    const auto train = [&] {
        std::unique_ptr<Detector> detector = method.makeDetector(setup);
        detector->fit(problem.data, 0, control, monitor);
        return detector;
    };
    const std::unique_ptr<Detector> detector = train();
    const std::vector<float> scores = detector->score(problem.data.samples, problem.test, control);
    if (train()->score(problem.data.samples, problem.test, control) != scores) {
        throw Error(Core::tr("the same seed gave other scores"));
    }

    // A method that is not told the context has to notice samples of no pattern instead.
    std::vector<float> judged = scores;
    if (!method.usesContext) {
        std::ranges::copy(detector->score(problem.strangers, problem.data.validation, control),
                          judged.begin() + std::ssize(problem.data.validation));
    }
    const std::string found = describeAuc(problem, judged);

    setup.device = Device();
    const std::unique_ptr<Detector> onCpu = method.makeDetector(setup);
    onCpu->load(detector->weights());
    const auto agree = [](float one, float other) {
        return std::abs(one - other) <= largestRelativeGap * std::abs(other);
    };
    if (!std::ranges::equal(scores, onCpu->score(problem.data.samples, problem.test, control), agree)) {
        throw Error(Core::tr("its weights give other scores on the CPU"));
    }
    return found;
}

} // namespace

bool checkAllDevices(const std::function<void(const std::string&)>& report)
{
    report("LibTorch " + libTorchVersion());
    const PatternProblem images(3, 200, 48);
    const PatternProblem sounds = asSounds(PatternProblem(3, 60, 16));
    bool allPassed = true;
    for (const DeviceInfo& info : availableDevices()) {
        report("\n" + info.device.name() + " (" + info.description + ")");
        for (const Method& method : allMethods()) {
            if (!method.runsOnGpu && info.device != Device()) {
                continue;
            }
            try {
                report("  ok      " + method.name + ": " +
                       checkMethod(method, method.fewestFramesPerRow > 1 ? sounds : images, info.device) +
                       (method.name == "auto"
                            ? Core::tr(", on sounds %1").with(checkMethod(method, sounds, info.device))
                            : ""));
            } catch (const std::exception& error) {
                report("  FAILED  " + method.name + ": " + describeFailure(error));
                allPassed = false;
            }
        }
    }
    if (const std::string reason = whyNoCuda(); !reason.empty()) {
        report('\n' + Core::tr("cuda is not available: %1").with(reason));
    }
    return allPassed;
}

} // namespace oddscope
