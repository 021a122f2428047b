#include "app/commands/command.h"
#include "app/commands/console.h"
#include "core/data/dataset.h"
#include "core/data/failure.h"
#include "core/experiment/judge.h"
#include "core/experiment/model_inputs.h"
#include "core/numeric/error.h"
#include "core/numeric/ids.h"
#include "core/numeric/job_control.h"
#include "core/project/model_file.h"

#include <QCommandLineParser>

#include <algorithm>

namespace oddscope {
namespace {

constexpr std::size_t mostComplaints = 100;

Judge judgeFrom(const QString& path)
{
    ModelFile model = readModelFile(path);
    try {
        return Judge(std::move(model));
    } catch (const Error& error) {
        fail(path, error.what());
    }
}

int printVerdicts(const QCommandLineParser& call)
{
    Judge judge = judgeFrom(call.positionalArguments().front());
    const std::optional<ContextId> given =
        call.isSet("context") ? std::optional(judge.contextNamed(call.value("context"))) : std::nullopt;
    const SettingValues changes = assignmentsOf(call, "set");
    JobControl control;
    QByteArray header = verdictsCsvHeader();
    std::size_t suggested = 0;
    std::size_t problemCount = 0;
    const auto complain = [&problemCount](const QString& message) {
        if (++problemCount <= mostComplaints) {
            tell("oddscope: " + message);
        }
    };
    // One bad file among a day's recordings must not cost the verdicts on the others.
    for (const QString& path : call.positionalArguments().mid(1)) {
        std::vector<Problem> problems;
        const auto take = [&](const InputBatch& batch) {
            const std::vector<Verdict> verdicts = judge.judge(batch, given, problems, control);
            suggested += std::ranges::count(verdicts, Verdict::Basis::Model, &Verdict::basis);
            print(std::exchange(header, {}) + verdictsCsv(judge.model(), verdicts));
        };
        try {
            std::ranges::copy(readInputs(judge.model(), path, changes, control, take), std::back_inserter(problems));
        } catch (const Error& error) {
            complain(error.what());
        }
        for (const Problem& problem : problems) {
            complain(problem.where + ' ' + problem.cause);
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
             {"set", QObject::tr("Change how a table's text is read, as for new. May be repeated."), "KEY=VALUE"}},
        .run = printVerdicts};
}

} // namespace oddscope
