#include "core/experiment/results/comparison.h"

namespace oddscope {
namespace {

/// Over the runs for which `valueOf` gives something.
template <typename ValueOf>
std::optional<Spread> spreadOver(const RunList& runs, const ValueOf& valueOf)
{
    std::vector<double> values;
    for (const RunPointer& run : runs) {
        if (const std::optional<double> value = valueOf(*run)) {
            values.push_back(*value);
        }
    }
    return spreadOf(values);
}

std::optional<double> valueOf(const RunResult& run, ContextId context, Measure measure)
{
    const std::optional<Metrics>& metrics =
        measure.condition ? run.metrics(context, *measure.condition) : run.metrics(context);
    if (!metrics) {
        return std::nullopt;
    }
    return (*metrics).*measure.metric;
}

std::optional<Spread> spreadIn(const ComparisonRow& row, ContextId context, Measure measure)
{
    return spreadOver(row.runs, [&](const RunResult& run) { return valueOf(run, context, measure); });
}

void summarise(ComparisonRow& row, std::size_t contextCount, Measure measure)
{
    for (std::size_t context = 0; context < contextCount; ++context) {
        row.byContext.push_back(spreadIn(row, ContextId(context), measure));
    }
    row.mean = spreadOver(row.runs, [&](const RunResult& run) { return meanOf(run, measure); });
    row.dcaseScore = spreadOver(row.runs, [](const RunResult& run) { return run.dcaseScore(); });
    row.discriminatorAccuracy =
        spreadOver(row.runs, [](const RunResult& run) { return run.record().summary.discriminatorAccuracy; });
    row.meanTrainSeconds =
        spreadOver(row.runs, [](const RunResult& run) { return run.record().trainSeconds; }).value_or(Spread()).mean;
}

bool isRanked(const ComparisonRow& row)
{
    return !row.method->isReference && !row.runs.front()->record().summary.stoppedEarly;
}

/// Within each context and each of `measures`.
void rank(std::vector<ComparisonRow>& rows, std::size_t contextCount, const std::vector<Measure>& measures)
{
    std::map<ComparisonRow*, std::vector<double>> ranksOfRow;
    for (std::size_t cell = 0; cell < contextCount * measures.size(); ++cell) {
        std::vector<ComparisonRow*> ranked;
        std::vector<double> aucs;
        for (ComparisonRow& row : rows) {
            if (const auto auc = spreadIn(row, ContextId(cell % contextCount), measures[cell / contextCount]);
                auc && isRanked(row)) {
                ranked.push_back(&row);
                aucs.push_back(auc->mean);
            }
        }
        const std::vector<double> ranks = descendingRanks(aucs);
        for (std::size_t i = 0; i < ranked.size(); ++i) {
            ranksOfRow[ranked[i]].push_back(ranks[i]);
        }
    }
    for (const auto& [row, ranks] : ranksOfRow) {
        row->rankCount = ranks.size();
        row->averageRank = spreadOf(ranks).value_or(Spread()).mean;
    }
}

} // namespace

std::optional<double> meanOf(const RunResult& run, Measure measure)
{
    std::vector<double> values;
    for (std::size_t context = 0; context < run.record().protocol.scheme.contexts.size(); ++context) {
        if (const std::optional<double> value = valueOf(run, ContextId(context), measure)) {
            values.push_back(*value);
        }
    }
    const std::optional<Spread> spread = spreadOf(values);
    return spread ? std::optional(spread->mean) : std::nullopt;
}

std::vector<ComparisonRow> compareRuns(const RunList& runs, Measure measure)
{
    std::vector<ComparisonRow> rows;
    for (const RunPointer& run : runs) {
        const RunRecord& record = run->record();
        const auto belongs = [&record](const ComparisonRow& row) {
            const RunRecord& other = row.runs.front()->record();
            return other.spec.method == record.spec.method &&
                   other.spec.settings.values() == record.spec.settings.values() &&
                   other.summary.stoppedEarly == record.summary.stoppedEarly;
        };
        const auto found = std::ranges::find_if(rows, belongs);
        ComparisonRow& row = found != rows.end() ? *found : rows.emplace_back();
        row.method = &methodNamed(record.spec.method);
        row.variant = run->variant();
        row.runs.push_back(run);
    }
    const std::size_t contextCount = runs.empty() ? 0 : runs.front()->record().protocol.scheme.contexts.size();
    for (ComparisonRow& row : rows) {
        summarise(row, contextCount, measure);
    }
    std::vector<Measure> measures{measure};
    if (!measure.condition && !runs.empty() && runs.front()->isAveragedOverConditions()) {
        measures.clear();
        for (int condition = 0; condition < runs.front()->record().conditions.size(); ++condition) {
            measures.push_back({.metric = measure.metric, .condition = condition});
        }
    }
    rank(rows, contextCount, measures);
    return rows;
}

} // namespace oddscope
