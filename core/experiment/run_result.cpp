#include "core/experiment/run_result.h"

#include "core/detectors/registry.h"
#include "core/numeric/statistics.h"

namespace oddscope {
namespace {

std::optional<Metrics> meanMetricsOf(const std::vector<std::vector<RocPoint>>& curves)
{
    Metrics mean;
    for (const std::vector<RocPoint>& curve : curves) {
        const Metrics own = metricsOf(curve).value_or(Metrics());
        for (const auto field : {&Metrics::auc, &Metrics::partialAuc, &Metrics::averagePrecision}) {
            mean.*field += own.*field / static_cast<double>(curves.size());
        }
    }
    return curves.empty() ? std::nullopt : std::optional(mean);
}

} // namespace

RunResult::RunResult(RunRecord record) : m_record(std::move(record)), m_variant(m_record.spec.variant())
{
    if (m_record.summary.stoppedEarly) {
        m_variant = (m_variant + " stopped").trimmed();
    }
    for (std::size_t context = 0; context < m_record.protocol.scheme.contexts.size(); ++context) {
        m_metrics.push_back(meanMetricsOf(rocs(ContextId(context))));
        auto& byCondition = m_byCondition.emplace_back();
        for (int condition = 0; condition < m_record.conditions.size(); ++condition) {
            byCondition.push_back(metricsOf(rocCurve(labelledScores(ContextId(context), condition))));
        }
    }
    m_heldOutScores.resize(m_metrics.size());
    for (const std::vector<ScoredCase>* cases : {&m_record.validation, &m_record.crossValidation}) {
        for (const ScoredCase& each : *cases) {
            m_heldOutScores.at(each.source.context.index()).push_back(each.score);
        }
    }
    std::ranges::for_each(m_heldOutScores, std::ranges::sort);
}

std::optional<double> RunResult::mean(Metric metric) const
{
    std::vector<double> values;
    for (const std::optional<Metrics>& metrics : m_metrics) {
        if (metrics) {
            values.push_back((*metrics).*metric);
        }
    }
    const std::optional<Spread> spread = spreadOf(values);
    return spread ? std::optional(spread->mean) : std::nullopt;
}

std::optional<double> RunResult::dcaseScore() const
{
    std::vector<double> inverses;
    for (std::size_t context = 0; context < m_metrics.size(); ++context) {
        const std::optional<Metrics>& whole = m_metrics[context];
        if (!whole) {
            continue;
        }
        inverses.push_back(1 / whole->partialAuc);
        for (const std::optional<Metrics>& part :
             m_record.conditionColumn == "domain" ? m_byCondition[context] : std::vector{whole}) {
            if (part) {
                inverses.push_back(1 / part->auc);
            }
        }
    }
    const std::optional<Spread> spread = spreadOf(inverses);
    return spread ? std::optional(1 / spread->mean) : std::nullopt;
}

std::vector<std::vector<RocPoint>> RunResult::rocs(ContextId context) const
{
    std::vector<std::vector<RocPoint>> curves;
    for (std::vector<LabelledScore>& scores : scoresByCurve(context)) {
        curves.push_back(rocCurve(std::move(scores)));
    }
    return curves;
}

std::vector<std::vector<LabelledScore>> RunResult::scoresByCurve(ContextId context) const
{
    std::vector<std::vector<LabelledScore>> lists(isAveragedOverConditions() ? m_record.conditions.size() : 1);
    for (int condition = 0; condition < std::ssize(lists); ++condition) {
        lists[condition] =
            labelledScores(context, isAveragedOverConditions() ? std::optional(condition) : std::nullopt);
    }
    std::erase_if(lists, [](const std::vector<LabelledScore>& scores) {
        return std::ranges::all_of(scores, &LabelledScore::novel) ||
               std::ranges::none_of(scores, &LabelledScore::novel);
    });
    return lists;
}

std::vector<LabelledScore> RunResult::labelledScores(ContextId context, std::optional<int> condition) const
{
    std::vector<LabelledScore> scores;
    for (const ScoredCase& each : m_record.test) {
        const bool isNovel = each.role == Role::Novel;
        const bool inCondition = !condition || condition == each.condition || (isNovel && !isAveragedOverConditions());
        if (each.source.context == context && each.role != Role::Unused && inCondition) {
            scores.push_back({.score = each.score, .novel = isNovel, .sample = each.source.sample});
        }
    }
    return scores;
}

double RunResult::standingOf(ContextId context, float score) const
{
    const std::vector<float>& scores = heldOutScores(context);
    return static_cast<double>(std::ranges::lower_bound(scores, score) - scores.begin()) /
           static_cast<double>(scores.size());
}

std::vector<Threshold> RunResult::thresholds(const Decisions& decisions) const
{
    std::vector<Threshold> all;
    for (const std::vector<float>& scores : m_heldOutScores) {
        const auto chosen = decisions.thresholds.find({m_record.id, ContextId(all.size())});
        all.push_back(chosen != decisions.thresholds.end()
                          ? Threshold{.value = chosen->second, .source = Threshold::Source::Chosen}
                          : thresholdFor(scores, decisions.falseAlarmRate));
    }
    return all;
}

std::vector<ScoredCase> mostUnusual(const RunResult& run, const Decisions& decisions, std::size_t count)
{
    const std::vector<Threshold> thresholds = run.thresholds(decisions);
    const auto unusualness = [&](const ScoredCase& each) {
        return thresholds[each.source.context.index()].unusualness(each.score, run.heldOutScores(each.source.context));
    };
    std::vector<ScoredCase> top(std::min(count, run.record().test.size()));
    std::ranges::partial_sort_copy(run.record().test, top, std::greater(), unusualness, unusualness);
    return top;
}

const ScoredCase* findCase(std::span<const ScoredCase> cases, SampleId sample, std::optional<ContextId> context)
{
    const auto found = std::ranges::find_if(cases, [&](const ScoredCase& each) {
        return each.source.sample == sample && context.value_or(each.source.context) == each.source.context;
    });
    return found == cases.end() ? nullptr : &*found;
}

std::size_t positionOfPreferred(const RunList& runs, const RunPointer& wanted)
{
    auto chosen = std::ranges::find(runs, wanted);
    for (const std::string& method : defaultMethods()) {
        chosen = chosen != runs.end()
                     ? chosen
                     : std::ranges::find(runs, method, [](const RunPointer& run) { return run->record().spec.method; });
    }
    return chosen == runs.end() ? 0 : chosen - runs.begin();
}

bool RunInventory::isOfOtherData(const Dataset& dataset) const
{
    return !runs.empty() && std::ranges::none_of(runs, [&dataset](const RunPointer& run) {
        return run->record().dataFingerprint == dataset.fingerprint;
    });
}

RunList RunInventory::current(const Experiment& experiment) const
{
    const QString fingerprint = experiment.fingerprint();
    QMap<QString, RunPointer> longest;
    for (const RunPointer& run : runs) {
        const RunRecord& record = run->record();
        if (record.experimentFingerprint == fingerprint &&
            record.protocol.scheme.contexts.size() == experiment.contexts().size()) {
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
    inventory.discarded = store.discarded();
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

Metric usualMetric(DataKind kind)
{
    return kind == DataKind::Table ? &Metrics::averagePrecision : &Metrics::auc;
}

} // namespace oddscope
