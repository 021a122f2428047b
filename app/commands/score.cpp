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
    JobControl control;
    QByteArray header = verdictsCsvHeader();
    std::size_t suggested = 0;
    int status = 0;
    const auto complain = [&status](const QString& message) {
        tell("oddscope: " + message);
        status = failureStatus;
    };
    // One bad file among a day's recordings must not cost the verdicts on the others.
    const auto take = [&](const InputBatch& batch) {
        std::vector<Verdict> verdicts;
        try {
            verdicts = judge.judge(batch, given, control);
        } catch (const Error& error) {
            complain(error.what());
            return;
        }
        suggested += std::ranges::count(verdicts, Verdict::Basis::Model, &Verdict::basis);
        print(std::exchange(header, {}) + verdictsCsv(judge.model(), verdicts));
    };
    for (const QString& path : call.positionalArguments().mid(1)) {
        try {
            for (const Problem& problem : readInputs(judge.model(), path, control, take)) {
                complain(problem.where + ' ' + problem.cause);
            }
        } catch (const Error& error) {
            complain(error.what());
        }
    }
    if (suggested > 0) {
        tell(QObject::tr("For %1 of the inputs the model chose the context that fits best. What is normal in any "
                         "context then passes; --context says which one is meant.")
                 .arg(suggested));
    }
    return status;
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
              "NAME"}},
        .run = printVerdicts};
}

} // namespace oddscope
