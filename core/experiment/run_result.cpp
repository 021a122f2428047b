#include "core/experiment/run_result.h"

#include "core/detectors/registry.h"
#include "core/numeric/statistics.h"

namespace oddscope {

RunResult::RunResult(RunRecord record) : m_record(std::move(record)), m_variant(m_record.spec.variant())
{
    if (m_record.summary.stoppedEarly) {
        m_variant = (m_variant + " stopped").trimmed();
    }
    for (std::size_t context = 0; context < m_record.protocol.scheme.contexts.size(); ++context) {
        m_metrics.push_back(metricsOf(roc(ContextId(context))));
    }
}

std::optional<double> RunResult::meanAuc() const
{
    std::vector<double> aucs;
    for (const std::optional<Metrics>& metrics : m_metrics) {
        if (metrics) {
            aucs.push_back(metrics->auc);
        }
    }
    const std::optional<Spread> spread = spreadOf(aucs);
    return spread ? std::optional(spread->mean) : std::nullopt;
}

std::vector<RocPoint> RunResult::roc(ContextId context) const
{
    std::vector<LabelledScore> scores;
    for (const ScoredCase& each : m_record.test) {
        if (each.source.context == context) {
            scores.push_back({.score = each.score, .novel = each.novel});
        }
    }
    return rocCurve(std::move(scores));
}

RunList RunInventory::current(const Experiment& experiment) const
{
    const QString fingerprint = experiment.fingerprint();
    QMap<QString, RunPointer> longest;
    for (const RunPointer& run : runs) {
        const RunRecord& record = run->record();
        if (record.experimentFingerprint == fingerprint) {
            RunPointer& best = longest[record.spec.key(fingerprint)];
            if (!best || best->record().summary.steps < record.summary.steps) {
                best = run;
            }
        }
    }
    RunList kept = runs;
    const QList<RunPointer> chosen = longest.values();
    std::erase_if(kept, [&chosen](const RunPointer& run) { return !chosen.contains(run); });
    return kept;
}

RunInventory listRuns(const ProjectStore& store, JobControl& control, const RunInventory& known)
{
    QMap<QString, RunPointer> knownById;
    for (const RunPointer& run : known.runs) {
        knownById[run->record().id] = run;
    }
    RunInventory inventory;
    for (const QString& id : store.runIds()) {
        control.checkpoint();
        try {
            inventory.runs.push_back(knownById.contains(id) ? knownById[id]
                                                            : std::make_shared<const RunResult>(store.readRecord(id)));
        } catch (const Error& error) {
            inventory.damaged[id] = error.what();
        }
    }
    std::ranges::stable_sort(inventory.runs, {}, [](const RunPointer& run) {
        return std::tuple(&methodNamed(run->record().spec.method), run->variant(), run->record().spec.seed);
    });
    return inventory;
}

QString withVariant(const std::string& name, const QString& variant)
{
    return QString::fromStdString(name) + (variant.isEmpty() ? QString() : " (" + variant + ')');
}

} // namespace oddscope
