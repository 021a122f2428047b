#include "core/experiment/training_request.h"

#include "core/data/failure.h"
#include "core/data/protocol_review.h"
#include "core/detectors/registry.h"
#include "core/numeric/text.h"

#include <QSet>

#include <set>

namespace oddscope {

std::vector<RunSpec> TrainingRequest::specs() const
{
    std::vector<RunSpec> perMethod;
    std::set<std::string> keys;
    for (const std::string& name : methods) {
        const Method& method = methodNamed(name);
        if (std::ranges::count(perMethod, name, &RunSpec::method) == 0) {
            perMethod.push_back(
                {.method = name, .recipe = recipe, .settings = Settings(method.settings, recipe, changes)});
        }
        for (const SettingSpec& spec : method.settings) {
            keys.insert(spec.key);
        }
    }
    for (const auto& [key, value] : changes) {
        if (!keys.contains(key)) {
            throw UsageError("No chosen method has the setting \"" + key + "\". Their settings are " +
                             joinText({keys.begin(), keys.end()}, ", ") + ".");
        }
    }
    std::vector<RunSpec> all;
    for (int seed = 0; seed < seedCount; ++seed) {
        for (RunSpec spec : perMethod) {
            spec.seed = seed;
            all.push_back(std::move(spec));
        }
    }
    return all;
}

std::vector<RunSpec> missingRuns(std::vector<RunSpec> specs, const Experiment& experiment,
                                 const RunInventory& inventory)
{
    if (const QStringList errors = reviewProtocol(*experiment.dataset, experiment.protocol()).errors;
        !errors.isEmpty()) {
        fail(errors.join('\n'));
    }
    const QString fingerprint = experiment.fingerprint();
    QSet<QString> complete;
    for (const RunPointer& run : inventory.current(experiment)) {
        if (!run->record().summary.stoppedEarly) {
            complete << run->record().spec.key(fingerprint);
        }
    }
    std::erase_if(specs, [&](const RunSpec& spec) { return complete.contains(spec.key(fingerprint)); });
    return specs;
}

} // namespace oddscope
