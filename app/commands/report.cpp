#include "app/commands/console.h"
#include "app/commands/current_runs.h"
#include "core/data/failure.h"
#include "core/numeric/job_control.h"
#include "widgets/figures/recipe.h"
#include "widgets/report/pin_board.h"
#include "widgets/report/report_file.h"

#include <QCommandLineParser>

#include "app/commands/command.h"

namespace oddscope {
namespace {

int writeWholeReport(const QCommandLineParser& call)
{
    if (!isReportPath(call.value("out"))) {
        failUsage(QObject::tr("report needs --out FILE, with the ending .html or .pdf."));
    }
    const FigureSources sources = figureSourcesOf(call);
    return withProgress([&](JobControl& control) {
        writeReport(call.value("out"), sources, control);
        return 0;
    });
}

} // namespace

Command reportCommand()
{
    return {.name = "report",
            .summary = QObject::tr("Write the whole experiment as one HTML or PDF file"),
            .arguments = {"PROJECT"},
            .options = {{"out", QObject::tr("The file to write. Required."), "FILE"}},
            .run = writeWholeReport,
            .draws = true};
}

} // namespace oddscope
