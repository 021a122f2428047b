#include "app/commands/command.h"
#include "app/commands/console.h"
#include "core/experiment/experiment.h"
#include "core/numeric/job_control.h"

#include <QCommandLineParser>

namespace oddscope {
namespace {

int locate(const QCommandLineParser& call)
{
    const QStringList paths = call.positionalArguments();
    const Experiment experiment =
        withProgress([&paths](JobControl& control) { return relocateData(paths[0], paths[1], control); });
    tell(QObject::tr("The project now reads %1.").arg(experiment.project.dataPath));
    return 0;
}

} // namespace

Command locateCommand()
{
    return {.name = "locate",
            .summary = QObject::tr("Tell a project where its data has moved"),
            .arguments = {"PROJECT", "DATA"},
            .run = locate};
}

} // namespace oddscope
