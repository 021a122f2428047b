#include "app/commands/current_runs.h"

#include "app/commands/console.h"

namespace oddscope {

Experiment openProjectOf(const QCommandLineParser& call)
{
    return withProgress(
        [&call](JobControl& control) { return openExperiment(call.positionalArguments().front(), control); });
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

} // namespace oddscope
