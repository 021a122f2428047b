#include "app/commands/console.h"
#include "core/data/failure.h"
#include "core/experiment/verdicts/judge.h"
#include "core/experiment/verdicts/new_context.h"
#include "core/numeric/job_control.h"
#include "core/numeric/settings.h"
#include "core/project/model_file.h"

#include <QCommandLineParser>

#include "app/commands/command.h"

namespace oddscope {
namespace {

int addContext(const QCommandLineParser& call)
{
    if (call.value("out").isEmpty()) {
        failUsage(QObject::tr("add-context needs --out FILE."));
    }
    const SettingValues changes = assignmentsOf(call, "set");
    const auto [grown, novelCount] = withProgress([&](JobControl& control) {
        return withNewContext(*openModel(call.positionalArguments().front()), call.value("name"),
                              call.positionalArguments().mid(1), changes, control);
    });
    writeModelFile(call.value("out"), grown);
    tell(QObject::tr("Added the context \"%1\".").arg(grown.contexts().back().name));
    if (novelCount > 0) {
        tell(QObject::tr("Left out %1 samples that are labelled as novel.").arg(novelCount));
    }
    if (const QString doubt = doubtOnThresholds(grown); !doubt.isEmpty()) {
        tell(doubt);
    }
    return 0;
}

} // namespace

Command addContextCommand()
{
    return {
        .name = "add-context",
        .summary = QObject::tr("Teach a model another context from a few of its normal samples"),
        .arguments = {"MODEL", "INPUT..."},
        .options = {{"name",
                     QObject::tr("The new context's name. Default: from the samples' columns or MIMII or DCASE paths."),
                     "NAME"},
                    {"out", QObject::tr("The model file to write. Required."), "FILE"},
                    {"set", QObject::tr("Change how a table's text is read, as for new. May be repeated."),
                     "KEY=VALUE"}},
        .run = addContext};
}

} // namespace oddscope
