#include "core/experiment/training/training_request.h"

#include "core/data/protocol_review.h"
#include "core/detectors/registry.h"
#include "core/numeric/message.h"
#include "core/numeric/text.h"

#include <set>

namespace oddscope {

std::vector<RunSpec> TrainingRequest::specs(DataKind kind) const
{
    std::vector<RunSpec> perMethod;
    std::set<std::string> keys;
    for (const std::string& name : methods) {
        const Method& method = methodNamed(name);
        if (!std::ranges::contains(perMethod, name, &RunSpec::method)) {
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

} // namespace oddscope
