#include "app/commands/command.h"
#include "app/commands/console.h"
#include "core/data/failure.h"
#include "core/experiment/verdicts/judge.h"
#include "core/experiment/verdicts/verdict_feed.h"
#include "core/numeric/job_control.h"
#include "core/project/model_file.h"

#include <QCommandLineParser>
#include <QFileInfo>
#include <QThread>

namespace oddscope {
namespace {

constexpr std::size_t mostComplaints = 100;

int printVerdicts(const QCommandLineParser& call)
{
    const std::shared_ptr<const ModelFile> model = openModel(call.positionalArguments().front());
    VerdictFeed feed(model, call.value("context"), assignmentsOf(call, "set"));
    const QStringList paths = call.positionalArguments().mid(1);
    const bool watches = call.isSet("watch");
    if (watches && (paths.size() > 1 || !QFileInfo(paths.front()).isDir())) {
        failUsage(QObject::tr("--watch needs one folder as the input."));
    }
    for (const QString& path : paths) {
        watches ? feed.watch(path) : feed.add(path);
    }
    if (const QString doubt = doubtOnThresholds(*model); !doubt.isEmpty()) {
        tell(doubt);
    }
    JobControl control;
    QByteArray lines = verdictsCsvHeader();
    std::size_t suggested = 0;
    std::size_t problemCount = 0;
    for (std::optional<Finding> finding = feed.next(control); finding || watches; finding = feed.next(control)) {
        if (!finding) {
            QThread::msleep(100);
            continue;
        }
        suggested += std::ranges::count(finding->verdicts, Verdict::Basis::Model, &Verdict::basis);
        for (const Verdict& verdict : finding->verdicts) {
            lines += verdictCsv(*model, finding->batch.nameOf(verdict.sample), verdict);
        }
        if (finding->batch.data) {
            print(std::exchange(lines, {}));
        }
        for (const QString& complaint : std::as_const(finding->complaints)) {
            if (++problemCount <= mostComplaints || watches) {
                tell("oddscope: " + complaint);
            }
        }
    }
    if (problemCount > mostComplaints) {
        tell(QObject::tr("oddscope: and %1 more.").arg(problemCount - mostComplaints));
    }
    if (suggested > 0) {
        tell(QObject::tr("For %1 of the inputs the model chose the context that fits best. What is normal in any "
                         "context then passes; --context says which one is meant.")
                 .arg(suggested));
    }
    return problemCount > 0 ? failureStatus : 0;
}

} // namespace

Command scoreCommand()
{
    return {
        .name = "score",
        .summary = QObject::tr("Print a score and a verdict for each new file or row, as CSV"),
        .arguments = {"MODEL", "INPUT..."},
        .options =
            {{"context",
              QObject::tr(
                  "The context of all inputs. Default: from their columns or paths, or else the one that fits best."),
              "NAME"},
             {"set", QObject::tr("Change how a table's text is read, as for new. May be repeated."), "KEY=VALUE"},
             {"watch",
              QObject::tr("Keep scoring the files of one folder as they finish arriving, until interrupted.")}},
        .run = printVerdicts};
}

} // namespace oddscope
