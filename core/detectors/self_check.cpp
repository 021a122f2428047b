#include "core/detectors/self_check.h"

#include "core/numeric/message.h"
#include "core/numeric/metrics.h"
#include "core/numeric/random.h"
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
    const SettingValues brief{{"layers", "24,8"},
                              {"steps", "240"},
                              {"batch", "32"},
                              {"frequencies", "32"},

                              {"draws", "8"},
                              {"layer_percents", "30"},
                              {"discriminator_layers", "16"},
                              {"discriminator_steps", "64"},
                              {"discriminator_batch", "32"},
                              {"classifier_steps", "32"}};
    DetectorSetup setup{.settings = Settings(method.settings, Recipe::Default, brief),
                        .rowWidth = problem.data.samples.rowWidth(),
                        .contextCount = problem.contextCount,
                        .device = device,
                        .kind = problem.data.samples.framesPerRow() > 1 ? DataKind::Audio : DataKind::Images,
                        .framesPerRow = problem.data.samples.framesPerRow()};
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

/// Each sample becomes 32 frames that swell and fade.
PatternProblem asSounds(PatternProblem problem)
{
    const std::size_t width = problem.data.samples.frameWidth();
    const auto values = std::make_shared<std::vector<float>>();
    std::vector<std::size_t> offsets{0};
    for (std::size_t sample = 0; sample < problem.data.samples.sampleCount(); ++sample) {
        for (int frame = 0; frame < 32; ++frame) {
            std::ranges::transform(problem.data.samples.frames(SampleId(sample)), std::back_inserter(*values),
                                   [frame](float value) { return value * (10 + std::sin(static_cast<float>(frame))); });
        }
        offsets.push_back(values->size() / width);
    }
    problem.data.samples = SampleArray({values, values->data()}, std::move(offsets), width, 3);
    return problem;
}

} // namespace

PatternProblem::PatternProblem(std::size_t contextCount, std::size_t samplesPerContext, std::size_t width)
    : contextCount(contextCount)
{
    Random random(0, "patterns");
    std::vector<float> patterns(contextCount * width);
    std::ranges::generate(patterns, [&random] { return random.uniform(0, 1); });

    std::vector<float> values;
    for (std::size_t sample = 0; sample < contextCount * samplesPerContext; ++sample) {
        const std::size_t context = sample % contextCount;
        const float strength = random.uniform(0.8F, 1);
        for (std::size_t i = 0; i < width; ++i) {
            values.push_back((strength * patterns[(context * width) + i]) + random.uniform(-0.05F, 0.05F));
        }
        const bool validates = sample / contextCount % 10 == 0;
        (validates ? data.validation : data.training).push_back({SampleId(sample), ContextId(context)});
    }
    data.samples = SampleArray(std::move(values), width);

    std::vector<float> noise(data.samples.frameCount() * width);
    std::ranges::generate(noise, [&random] { return random.uniform(0, 1); });
    strangers = SampleArray(std::move(noise), width);
    test = data.validation;
    novel.assign(test.size(), false);
    for (const Case& source : data.validation) {
        test.push_back({source.sample, ContextId((source.context.index() + 1) % contextCount)});
        novel.push_back(true);
    }
}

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
