#include "app/commands/command.h"
#include "app/commands/console.h"
#include "app/commands/current_runs.h"
#include "core/data/failure.h"
#include "core/experiment/result_tables.h"
#include "core/experiment/run_queue.h"
#include "core/experiment/training_request.h"
#include "core/numeric/text.h"

namespace oddscope {
namespace {

TrainingRequest requestOf(const QCommandLineParser& call)
{
    TrainingRequest request{.methods = splitText(call.values("method").join(',').toStdString(), ","),
                            .recipe = recipeNamed(call.value("recipe").toStdString()),
                            .seedCount = countOption(call, "seeds", TrainingRequest::mostSeeds)};
    if (request.methods.empty()) {
        failUsage(QObject::tr("train needs --method NAME. oddscope methods lists the names."));
    }
    request.changes = assignmentsOf(call, "set");
    return request;
}

QString describeOutcome(const RunJob& job)
{
    const QString name =
        QObject::tr("%1 seed %2: ").arg(withVariant(job.spec().method, job.spec().variant())).arg(job.spec().seed);
    const RunPointer result = job.result();
    if (!result) {
        return name + QObject::tr("failed. %1").arg(job.failure());
    }
    const RunRecord& record = result->record();
    QString text = name + QObject::tr("mean AUC %1, %2 steps in %3 on %4")
                              .arg(describeAuc(result->meanAuc()), QString::number(record.summary.steps),
                                   describeDuration(record.trainSeconds), record.device);
    if (record.spec.kind == DataKind::Table) {
        text += QObject::tr(", mean AP %1").arg(describeAuc(result->mean(&Metrics::averagePrecision)));
    }
    if (const std::optional<double>& accuracy = record.summary.discriminatorAccuracy) {
        text += QObject::tr(", discriminator accuracy %1").arg(*accuracy, 0, 'f', 4);
    }
    return text;
}

QString progressLine(const QueueStatus& status)
{
    constexpr int width = 24;
    return '[' + QString(qRound(status.fractionDone * width), '=').leftJustified(width) + "] " + describeQueue(status);
}

int train(const QCommandLineParser& call)
{
    const TrainingRequest request = requestOf(call);
    const int threads = countOption(call, "threads", RunQueue::mostThreads);
    const std::vector<Device> devices = resolveDevices(call.value("device").toStdString());

    JobControl control;
    const Experiment experiment = openProjectOf(call);
    const std::vector<RunSpec> wanted = request.specs(experiment.dataset->kind);
    const std::vector<RunSpec> missing = missingRuns(wanted, experiment, listRuns(experiment.store, control));
    if (missing.size() < wanted.size()) {
        tell(QObject::tr("Skipping %1 of %2 runs: they exist already.")
                 .arg(wanted.size() - missing.size())
                 .arg(wanted.size()));
    }

    if (const TrainingEstimate estimate = estimateTraining(missing, experiment, threads); estimate.seconds > 30) {
        tell(estimate.text);
    }
    RunQueue queue(threads);
    std::vector<JobPointer> pending = queue.submit(experiment, missing, devices);
    bool anyFailed = false;
    while (!pending.empty()) {
        std::this_thread::sleep_for(std::chrono::milliseconds(50));
        std::erase_if(pending, [&anyFailed](const JobPointer& job) {
            if (!job->isOver()) {
                return false;
            }
            tell(describeOutcome(*job));
            anyFailed |= !job->result();
            return true;
        });
        showProgress(pending.empty() ? QString() : progressLine(queue.status()));
    }
    return anyFailed ? failureStatus : 0;
}

} // namespace

Command trainCommand()
{
    return {
        .name = "train",
        .summary = QObject::tr("Train and score the runs that the project lacks"),
        .arguments = {"PROJECT"},
        .options = {{"method", QObject::tr("What to train; see oddscope methods. Required."), "NAME[,NAME]"},
                    {"seeds", QObject::tr("Train with the seeds 0 to N - 1."), "N", "1"},
                    {"recipe", QObject::tr("Oddscope's settings, or the authors'."), "default|paper", "default"},
                    {"set", QObject::tr("Change a setting in each method that has it. May be repeated."), "KEY=VALUE"},
                    {"device", QObject::tr("Where to train; auto prefers GPUs."), "auto|cpu|cuda|cuda:N", "auto"},
                    {"threads", QObject::tr("How many runs train at once, each on one thread."), "N",
                     QString::number(usableCores())}},
        .run = train};
}

} // namespace oddscope
