#include "core/experiment/training_request.h"

#include "core/data/protocol_review.h"
#include "core/detectors/registry.h"
#include "core/experiment/result_tables.h"
#include "core/numeric/message.h"
#include "core/numeric/text.h"

#include <QLocale>

#include <set>

namespace oddscope {

std::vector<RunSpec> TrainingRequest::specs(DataKind kind) const
{
    std::vector<RunSpec> perMethod;
    std::set<std::string> keys;
    for (const std::string& name : methods) {
        const Method& method = methodNamed(name);
        if (std::ranges::count(perMethod, name, &RunSpec::method) == 0) {
            perMethod.push_back({.method = name,
                                 .recipe = recipe,
                                 .settings = Settings(method.settings, recipe, changes, kind),
                                 .kind = kind});
        }
        for (const SettingSpec& spec : method.settings) {
            keys.insert(spec.key);
        }
    }
    for (const auto& [key, value] : changes) {
        if (!keys.contains(key)) {
            throw UsageError(Core::tr("No chosen method has the setting \"%1\". Their settings are %2.")
                                 .with(key, joinText({keys.begin(), keys.end()}, ", ")));
        }
    }
    std::vector<RunSpec> all;
    for (int seed = 0; seed < seedCount; ++seed) {
        for (RunSpec spec : perMethod) {
            spec.seed = firstSeed + seed;
            all.push_back(std::move(spec));
        }
    }
    return all;
}

QString settingOptionsOf(const RunSpec& spec)
{
    QString options;
    for (const QString& word : spec.variant().split(' ', Qt::SkipEmptyParts)) {
        options += (word.contains('=') ? " --set " : " --recipe ") + word;
    }
    return options;
}

std::vector<RunSpec> missingRuns(std::vector<RunSpec> specs, const Experiment& experiment,
                                 const RunInventory& inventory)
{
    requireTrainable(*experiment.dataset, experiment.protocol());
    const QString fingerprint = experiment.fingerprint();
    QMap<QString, QString> idOfComplete;
    for (const RunPointer& run : inventory.current(experiment)) {
        if (!run->record().summary.stoppedEarly) {
            idOfComplete[run->record().spec.key(fingerprint)] = run->record().id;
        }
    }
    std::erase_if(specs, [&](const RunSpec& spec) {
        const QString id = idOfComplete.value(spec.key(fingerprint));
        return !id.isEmpty() && experiment.store.isSound(id);
    });
    return specs;
}

TrainingEstimate estimateTraining(const std::vector<RunSpec>& specs, const Experiment& experiment, int threads)
{
    // The backward pass costs twice the forward one. A run holds each row's index, for up to two networks.
    const double secondsPerWork = 3 / usualMultiplyAddsPerSecond();
    constexpr double bytesPerRow = 32;
    constexpr double bytesPerRun = 40e6;
    const std::size_t rows = experiment.dataset->samples.frameCount();
    double total = 0;
    double longest = 0;
    for (const RunSpec& spec : specs) {
        const double seconds =
            methodNamed(spec.method).estimateWork(experiment.setupFor(spec, Device()), rows) * secondsPerWork;
        total += seconds;
        longest = std::max(longest, seconds);
    }
    // A run holds its own encoding of a table.
    const double encodedBytes =
        experiment.dataset->kind == DataKind::Table ? 4 * static_cast<double>(experiment.setupFor({}, {}).rowWidth) : 0;
    const double atOnce = std::min<double>(threads, static_cast<double>(specs.size()));
    TrainingEstimate estimate{.seconds = std::max(total / threads, longest),
                              .bytes =
                                  atOnce * (bytesPerRun + ((bytesPerRow + encodedBytes) * static_cast<double>(rows))),
                              .text = {}};
    estimate.text = QObject::tr("About %1 on the CPU, in %2")
                        .arg(describeDuration(estimate.seconds),
                             QLocale::c().formattedDataSize(qRound64(estimate.bytes), estimate.bytes < 1e9 ? 0 : 1,
                                                            QLocale::DataSizeSIFormat));
    return estimate;
}

} // namespace oddscope
