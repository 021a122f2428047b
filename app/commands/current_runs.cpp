#include "app/commands/current_runs.h"

#include "app/commands/console.h"
#include "core/data/failure.h"
#include "core/detectors/engine.h"
#include "core/experiment/wording.h"

namespace oddscope {

Experiment openProjectOf(const QCommandLineParser& call)
{
    [[maybe_unused]] const std::future<void> loading = loadEngineAhead();
    return withProgress(
        [&call](JobControl& control) { return openExperiment(call.positionalArguments().front(), control); });
}

RunPointer chosenRunOf(const QCommandLineParser& call, const std::string& method, const Experiment& experiment)
{
    RunList runs = currentRunsOf(experiment);
    std::erase_if(runs, [&](const RunPointer& run) {
        return run->record().spec.method != method || QString::number(run->record().spec.seed) != call.value("seed");
    });
    if (runs.empty()) {
        fail(QObject::tr("The project has no run of %1 with seed %2.").arg(call.value("method"), call.value("seed")));
    }
    RunPointer run = std::ranges::max(runs, {}, [](const RunPointer& each) { return each->record().finished; });
    if (runs.size() > 1) {
        tell(QObject::tr("Of several such runs, this is the newest: %1").arg(withVariant(method, run->variant())));
    }
    return run;
}

RunList currentRunsOf(const Experiment& experiment)
{
    JobControl control;
    const RunInventory inventory = listRuns(experiment.store, control);
    for (const QString& cause : inventory.damaged) {
        tell(QObject::tr("Left out a damaged run: %1").arg(cause));
    }
    const QString fingerprint = experiment.fingerprint();
    const auto outdated = std::ranges::count_if(
        inventory.runs, [&](const RunPointer& run) { return run->record().experimentFingerprint != fingerprint; });
    if (outdated > 0) {
        tell(QObject::tr("Outdated runs left out: %1. The data, contexts or split have changed since they trained.")
                 .arg(outdated));
    }
    RunList runs = inventory.current(experiment);
    if (runs.empty()) {
        tell(QObject::tr("There are no results yet. Make some with: oddscope train PROJECT --method NAME"));
    }
    return runs;
}

FigureSources figureSourcesOf(const QCommandLineParser& call)
{
    const Experiment experiment = openProjectOf(call);
    const RunList runs = currentRunsOf(experiment);
    if (runs.empty()) {
        fail(QObject::tr("Nothing was written."));
    }
    return {.experiment = experiment, .runs = runs, .decisions = readDecisions(experiment.store)};
}

} // namespace oddscope
