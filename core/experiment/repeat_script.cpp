#include "core/experiment/repeat_script.h"

#include "core/experiment/comparison.h"
#include "core/experiment/training_request.h"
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
        const RunRecord& last = row.runs.back()->record();
        const std::uint32_t first = row.runs.front()->record().spec.seed;
        const QString options = (first > 0 ? " --first-seed " + QString::number(first) : QString()) + " --seeds " +
                                QString::number(last.spec.seed + 1 - first) + settingOptionsOf(last.spec);
        if (!last.summary.stoppedEarly) {
            calls[options + " --device " + (last.device == "cpu" ? "cpu" : "cuda")] << row.method->name.c_str();
        }
    }
    for (const auto& [options, methods] : std::as_const(calls).asKeyValueRange()) {
        script += "oddscope train repeat --method " + methods.join(',') + options + '\n';
    }
    return script + "oddscope results repeat\n";
}

} // namespace oddscope
