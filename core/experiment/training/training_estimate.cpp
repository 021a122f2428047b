#include "core/experiment/training/training_estimate.h"

#include "core/detectors/registry.h"
#include "core/experiment/training/cross_validation.h"
#include "core/experiment/wording.h"
#include <QLocale>

namespace oddscope {

TrainingEstimate estimateTraining(const std::vector<RunSpec>& specs, const Experiment& experiment,
                                  std::span<const ContextCounts> counts, int threads)
{
    // The backward pass costs twice the forward one. A run holds each row's index, for up to two networks.
    const double secondsPerWork = 3 / usualMultiplyAddsPerSecond();
    constexpr double bytesPerRow = 32;
    constexpr double bytesPerRun = 40e6;
    const SampleArray& samples = experiment.dataset->samples;
    std::size_t trainingCount = 0;
    for (const ContextCounts& own : counts) {
        trainingCount += own.training;
    }
    const std::size_t rows = std::max<std::size_t>(1, trainingCount * samples.frameCount() /
                                                          std::max<std::size_t>(1, samples.sampleCount()));
    double total = 0;
    double longest = 0;

    for (const RunSpec& spec : specs) {
        const double work = methodNamed(spec.method).estimateWork(experiment.setupFor(spec, Device()), rows);
        const double seconds =
            static_cast<double>(CrossValidation::foldsToFillUp(counts, work) + 1) * work * secondsPerWork;
        total += seconds;
        longest = std::max(longest, seconds);
    }
    // A run holds its own encoding of a table.
    const double encodedBytes =
        experiment.dataset->kind == DataKind::Table ? 4 * static_cast<double>(experiment.setupFor({}, {}).rowWidth) : 0;
    const double atOnce = std::min<double>(threads, static_cast<double>(specs.size()));
    const double seconds = std::max(total / threads, longest);
    const double bytes = atOnce * (bytesPerRun + ((bytesPerRow + encodedBytes) * static_cast<double>(rows)));
    return {.seconds = seconds,
            .text =
                QObject::tr("About %1 on the CPU, in %2")
                    .arg(describeDuration(seconds), QLocale::c().formattedDataSize(qRound64(bytes), bytes < 1e9 ? 0 : 1,
                                                                                   QLocale::DataSizeSIFormat))};
}

} // namespace oddscope
