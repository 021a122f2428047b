#include "core/experiment/training/slurm.h"

#include "core/data/failure.h"
#include "core/data/files.h"
#include "core/experiment/training/training_request.h"

#include <QDir>
#include <QHash>
#include <QProcess>
#include <QSet>

namespace oddscope {
namespace {

QDir slurmFolderOf(const Experiment& experiment)
{
    return {experiment.store.pathOf("slurm")};
}

QString outputOf(const QString& program, const QStringList& arguments, const QByteArray& input = {})
{
    QProcess process;
    process.start(program, arguments);
    if (!process.waitForStarted()) {
        fail(QObject::tr("%1 cannot be started. Run this on a machine that submits to Slurm.").arg(program));
    }
    process.write(input);
    process.closeWriteChannel();
    if (!process.waitForFinished(-1) || process.exitStatus() != QProcess::NormalExit || process.exitCode() != 0) {
        fail(QObject::tr("%1 failed: %2").arg(program, process.readAllStandardError().trimmed()));
    }
    return process.readAllStandardOutput();
}

QString quotedForShell(QString word)
{
    return '\'' + word.replace('\'', R"('\'')") + '\'';
}

} // namespace

std::vector<RunSpec> notInSlurmQueue(std::vector<RunSpec> specs, const Experiment& experiment)
{
    const QDir folder = slurmFolderOf(experiment);
    QHash<QString, QStringList> keysByJob;
    QSet<QString> queued;
    for (const QString& line : outputOf("squeue", {"--me", "--noheader", "--array", "--format=%F %K"}).split('\n')) {
        const QString job = line.section(' ', 0, 0);
        if (!keysByJob.contains(job) && folder.exists(job + ".runs")) {
            keysByJob[job] = QString(readFile(folder.filePath(job + ".runs"))).split('\n');
        }
        queued << keysByJob.value(job).value(line.section(' ', 1).toInt());
    }
    std::erase_if(specs, [&queued, fingerprint = experiment.fingerprint()](const RunSpec& spec) {
        return queued.contains(spec.key(fingerprint));
    });
    return specs;
}

QString submitToSlurm(std::span<const RunSpec> specs, const Experiment& experiment, const SlurmRequest& request)
{
    experiment.store.requireWritable();
    const QDir folder = slurmFolderOf(experiment);
    makeFolder(folder.path());
    const QString fingerprint = experiment.fingerprint();
    QStringList keys;
    QString script = "#!/bin/sh\ncase $SLURM_ARRAY_TASK_ID in\n";
    for (const RunSpec& spec : specs) {
        script += QString("%1) set -- --method %2 --first-seed %3%4 ;;\n")
                      .arg(QString::number(keys.size()), spec.method.c_str(), QString::number(spec.seed),
                           settingOptionsOf(spec));
        keys << spec.key(fingerprint);
    }
    script += QString("esac\nexec %1 train %2 --threads 1 --device %3 \"$@\"\n")
                  .arg(quotedForShell(request.program), quotedForShell(experiment.store.folder()),
                       quotedForShell(request.device));

    // In the name of a log, Slurm gives a meaning to %.
    const QStringList own{"--parsable", "--job-name=oddscope", QString("--array=0-%1").arg(specs.size() - 1),
                          "--output=" + folder.path().replace('%', "%%") + "/%A_%a.log"};
    const QString job = outputOf("sbatch", own + request.options, script.toUtf8()).trimmed().section(';', 0, 0);
    if (job.toULongLong() == 0) {
        fail(QObject::tr("sbatch submitted no job."));
    }
    writeFile(experiment.store.pathOf("slurm/" + job + ".runs"), keys.join('\n').toUtf8() + '\n');
    return job;
}

} // namespace oddscope
