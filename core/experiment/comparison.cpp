#include "core/experiment/comparison.h"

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

void summarise(ComparisonRow& row, std::size_t contextCount)
{
    for (std::size_t context = 0; context < contextCount; ++context) {
        row.auc.push_back(spreadOver(row.runs, [context](const RunResult& run) {
            const std::optional<Metrics>& metrics = run.metrics(ContextId(context));
            return metrics ? std::optional(metrics->auc) : std::nullopt;
        }));
    }
    row.meanAuc = spreadOver(row.runs, [](const RunResult& run) { return run.meanAuc(); });
    row.discriminatorAccuracy =
        spreadOver(row.runs, [](const RunResult& run) { return run.record().summary.discriminatorAccuracy; });
    row.meanTrainSeconds =
        spreadOver(row.runs, [](const RunResult& run) { return run.record().trainSeconds; }).value_or(Spread()).mean;
}

bool isRanked(const ComparisonRow& row)
{
    return !row.method->isReference && !row.runs.front()->record().summary.stoppedEarly;
}

void rank(std::vector<ComparisonRow>& rows, std::size_t contextCount)
{
    std::map<ComparisonRow*, std::vector<double>> ranksOfRow;
    for (std::size_t context = 0; context < contextCount; ++context) {
        std::vector<ComparisonRow*> ranked;
        std::vector<double> aucs;
        for (ComparisonRow& row : rows) {
            if (const std::optional<Spread>& auc = row.auc[context]; auc && isRanked(row)) {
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
        row->averageRank = spreadOf(ranks).value_or(Spread()).mean;
    }
}

} // namespace

std::vector<ComparisonRow> compareRuns(const RunList& runs)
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
        summarise(row, contextCount);
    }
    rank(rows, contextCount);
    return rows;
}

} // namespace oddscope
