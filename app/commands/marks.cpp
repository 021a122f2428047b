#include "core/experiment/review/marks.h"
#include "app/commands/command.h"
#include "app/commands/console.h"
#include "app/commands/current_runs.h"
#include "core/experiment/experiment.h"
#include "core/project/decisions.h"

#include <QCommandLineParser>

namespace oddscope {
namespace {

int printMarks(const QCommandLineParser& call)
{
    const Experiment experiment = openProjectOf(call);
    print(marksCsv(experiment, CaseMarks(experiment, readDecisions(experiment.store))));
    return 0;
}

} // namespace

Command marksCommand()
{
    return {.name = "marks",
            .summary = QObject::tr("Print the samples that were confirmed, dismissed or annotated, as CSV"),
            .arguments = {"PROJECT"},
            .run = printMarks};
}

} // namespace oddscope
