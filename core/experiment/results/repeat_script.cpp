#include "core/experiment/results/repeat_script.h"

#include "core/experiment/results/comparison.h"
#include "core/experiment/training/training_request.h"
#include "core/project/project_file.h"
#include "core/project/run_record.h"

#include <QMap>

namespace oddscope {

QString repeatScript(const Experiment& experiment, const RunList& runs)
{
    ProjectFile project = experiment.project;
    project.dataPath = experiment.dataset->path;
    const QString file = toToml(project);
    // In a quoted here-document the shell reads nothing but its end.
    QString end = "END";
    while (file.contains('\n' + end + '\n')) {
        end += '_';
    }
    QString script = "mkdir repeat && cat > repeat/project.toml <<'" + end + "'\n" + file.trimmed() + '\n' + end + '\n';

    // By their options, the methods.
    QMap<QString, QStringList> calls;
    for (const ComparisonRow& row : compareRuns(runs)) {
        // A call takes seeds that follow each other.
        for (auto first = row.runs.begin(), end = first; first != row.runs.end(); first = end) {
            const RunRecord& run = (*first)->record();
            while (end != row.runs.end() && (*end)->record().spec.seed == run.spec.seed + (end - first)) {
                ++end;
            }
            const QString options =
                (run.spec.seed > 0 ? " --first-seed " + QString::number(run.spec.seed) : QString()) + " --seeds " +
                QString::number(end - first) + settingOptionsOf(run.spec);
            if (!run.summary.stoppedEarly) {
                calls[options + " --device " + (run.device == "cpu" ? "cpu" : "cuda")] << row.method->name.c_str();
            }
        }
    }
    for (const auto& [options, methods] : std::as_const(calls).asKeyValueRange()) {
        script += "oddscope train repeat --method " + methods.join(',') + options + '\n';
    }
    return script + "oddscope results repeat\n";
}

} // namespace oddscope
