#include "app/commands/command.h"
#include "app/commands/console.h"
#include "app/commands/current_runs.h"
#include "core/data/failure.h"
#include "core/detectors/registry.h"
#include "core/experiment/experiment.h"
#include "core/experiment/verdicts/judge.h"
#include "core/numeric/thresholds.h"
#include "core/project/decisions.h"
#include "core/project/model_file.h"

#include <QCommandLineParser>

namespace oddscope {
namespace {

int exportModel(const QCommandLineParser& call)
{
    if (!call.isSet("method") || call.value("out").isEmpty()) {
        failUsage(QObject::tr("export-model needs --method NAME and --out FILE."));
    }
    const std::string& method = methodNamed(call.value("method").toStdString()).name;
    const Experiment experiment = openProjectOf(call);
    Decisions decisions = readDecisions(experiment.store);
    if (call.isSet("false-alarm-rate")) {
        decisions = {.falseAlarmRate =
                         numberOf(call, "false-alarm-rate", Decisions::lowestRate, Decisions::highestRate)};
    }
    const ModelFile model = modelOf(experiment, *chosenRunOf(call, method, experiment), decisions);
    writeModelFile(call.value("out"), model);
    if (const QString doubt = doubtOnThresholds(model); !doubt.isEmpty()) {
        tell(doubt);
    }
    return 0;
}

} // namespace

Command exportModelCommand()
{
    return {
        .name = "export-model",
        .summary = QObject::tr("Write a run as one file that can score new data"),
        .arguments = {"PROJECT"},
        .options = {{"method", QObject::tr("The run's method. Required."), "NAME"},
                    {"seed", QObject::tr("The run's seed."), "N", "0"},
                    {"out", QObject::tr("The file to write. Required."), "FILE"},
                    {"false-alarm-rate",
                     QObject::tr("Set the thresholds by this rate, such as 0.01. Default: the project's thresholds."),
                     "RATE"}},
        .run = exportModel};
}

} // namespace oddscope
