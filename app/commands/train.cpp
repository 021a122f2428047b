#include "app/commands/command.h"
#include "app/commands/console.h"
#include "app/commands/current_runs.h"
#include "core/data/failure.h"
#include "core/experiment/training/run_queue.h"
#include "core/experiment/training/slurm.h"
#include "core/experiment/training/training_estimate.h"
#include "core/experiment/training/training_request.h"
#include "core/numeric/text.h"

#include <QFileInfo>
#include <QProcess>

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
    bool isSeed = false;
    request.firstSeed = call.value("first-seed").toUInt(&isSeed);
    if (!isSeed || request.firstSeed > 1'000'000'000) {
        failUsage(QObject::tr("--first-seed must be a whole number from 0 to 1000000000."));
    }
    request.changes = assignmentsOf(call, "set");
    return request;
}

QString progressLine(const QueueStatus& status)
{
    constexpr int width = 24;
    return '[' + QString(qRound(status.fractionDone * width), '=').leftJustified(width) + "] " + describeQueue(status);
}

int submit(const QCommandLineParser& call, const Experiment& experiment, const std::vector<RunSpec>& missing)
{
    const std::vector<RunSpec> unsent = notInSlurmQueue(missing, experiment);
    if (unsent.size() < missing.size()) {
        tell(QObject::tr("Skipping %1 runs: Slurm has them in its queue.").arg(missing.size() - unsent.size()));
    }
    SlurmRequest request{
        .program = QFileInfo("/proc/self/exe").canonicalFilePath(), .device = call.value("device"), .options = {}};
    for (const QString& options : call.values("sbatch")) {
        request.options << QProcess::splitCommand(options);
    }
    for (std::size_t first = 0; first < unsent.size(); first += mostSlurmTasks) {
        const std::span<const RunSpec> some =
            std::span(unsent).subspan(first, std::min(mostSlurmTasks, unsent.size() - first));
        print(submitToSlurm(some, experiment, request) + '\n');
        tell(QObject::tr("Submitted %1 runs. Their logs are in %2/slurm.")
                 .arg(QString::number(some.size()), experiment.store.folder()));
    }
    return 0;
}

int train(const QCommandLineParser& call)
{
    const TrainingRequest request = requestOf(call);
    const int threads = countOption(call, "threads", RunQueue::mostThreads);
    if (call.isSet("sbatch") && !call.isSet("slurm")) {
        failUsage(QObject::tr("--sbatch goes with --slurm."));
    }
    // The nodes may have GPUs where this machine has none.
    const bool isForNodes = call.isSet("slurm") && call.value("device").startsWith("cuda");
    const std::vector<Device> devices = resolveDevices(isForNodes ? "cpu" : call.value("device").toStdString());

    JobControl control;
    const Experiment experiment = openProjectOf(call);
    const std::vector<RunSpec> wanted = request.specs(experiment.dataset->kind);
    const std::vector<RunSpec> missing = missingRuns(wanted, experiment, listRuns(experiment.store, control));
    if (missing.size() < wanted.size()) {
        tell(QObject::tr("Skipping %1 of %2 runs: they exist already.")
                 .arg(wanted.size() - missing.size())
                 .arg(wanted.size()));
    }

    if (call.isSet("slurm")) {
        return submit(call, experiment, missing);
    }
    if (const TrainingEstimate estimate = estimateTraining(
            missing, experiment, reviewProtocol(*experiment.dataset, experiment.protocol()).counts, threads);
        estimate.seconds > 30 && devices.front() == Device()) {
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
                    {"seeds", QObject::tr("Train with so many seeds."), "N", "1"},
                    {"first-seed", QObject::tr("The seeds count up from this."), "N", "0"},
                    {"recipe", QObject::tr("Oddscope's settings, or the authors'."), "default|paper", "default"},
                    {"set", QObject::tr("Change a setting in each method that has it. May be repeated."), "KEY=VALUE"},
                    {"device", QObject::tr("Where to train; auto prefers GPUs."), "auto|cpu|cuda|cuda:N", "auto"},
                    {"threads", QObject::tr("How many runs train at once, each on one thread."), "N",
                     QString::number(usableCores())},
                    {"slurm", QObject::tr("Submit the runs as a job array, and print its id.")},
                    {"sbatch", QObject::tr("Options for sbatch, as in \"--partition=gpu --gpus=1\". May be repeated."),
                     "OPTIONS"}},
        .run = train};
}

} // namespace oddscope
