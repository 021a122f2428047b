#include "app/commands/command.h"
#include "app/commands/console.h"
#include "app/commands/current_runs.h"
#include "core/experiment/results/listings.h"

namespace oddscope {
namespace {

int printScores(const QCommandLineParser& call)
{
    const Experiment experiment = openProjectOf(call);
    print(scoresCsvHeader(*experiment.dataset));
    for (const RunPointer& run : currentRunsOf(experiment)) {
        print(scoresCsv(*run, experiment));
    }
    return 0;
}

} // namespace

Command scoresCommand()
{
    return {.name = "scores",
            .summary = QObject::tr("Print every test sample's score as CSV"),
            .arguments = {"PROJECT"},
            .run = printScores};
}

} // namespace oddscope
