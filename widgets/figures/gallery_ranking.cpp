#include "widgets/figures/gallery_ranking.h"

#include "core/data/sample_search.h"
#include "core/data/tables/table_column.h"
#include "core/numeric/data_kind.h"
#include "core/project/decisions.h"

#include <QHash>

#include <algorithm>
#include <cmath>
#include <numeric>
#include <tuple>

namespace oddscope {
namespace {

/// Lower comes first.
std::function<float(const ScoredCase&)> rankFor(const RankingQuery& query)
{
    const Dataset& dataset = *query.experiment.dataset;
    const std::size_t column = query.ordering.column;
    switch (query.ordering.by) {
    case Ordering::By::HighestScore:
        return [](const ScoredCase& each) { return -each.score; };
    case Ordering::By::LowestScore:
        return &ScoredCase::score;
    case Ordering::By::Threshold:
        return [&query](const ScoredCase& each) {
            return std::abs(each.score - query.thresholds[each.source.context.index()].value);
        };
    case Ordering::By::Sample:
        return [](const ScoredCase& each) { return static_cast<float>(each.source.sample.index()); };
    case Ordering::By::Column:
        break;
    }
    if (dataset.kind != DataKind::Table) {
        return [&own = dataset.columns[column]](const ScoredCase& each) {
            return static_cast<float>(own.codeOf(each.source.sample));
        };
    }
    if (dataset.table[column].type == TableColumn::Type::Text) {
        std::vector<std::uint32_t> order(dataset.size());
        std::ranges::iota(order, 0);
        std::ranges::sort(order, {}, [&](std::uint32_t row) {
            return dataset.table[column].texts.at(dataset.samples.frames(SampleId(row))[column]);
        });
        std::vector<float> ranks(order.size());
        for (std::size_t rank = 0; rank < order.size(); ++rank) {
            ranks[order[rank]] = static_cast<float>(rank);
        }
        return [ranks = std::move(ranks)](const ScoredCase& each) { return ranks[each.source.sample.index()]; };
    }
    // A category's cell is a hash, so its rank is that of its text.
    std::vector<std::pair<float, QString>> categories;
    if (dataset.table[column].type == TableColumn::Type::Category) {
        categories.assign(dataset.table[column].categories.begin(), dataset.table[column].categories.end());
    }
    std::ranges::sort(categories, {}, [](const auto& category) { return category.second.toLower(); });
    QHash<float, float> ranks;
    for (const auto& [cell, text] : categories) {
        ranks.insert(cell, static_cast<float>(ranks.size()));
    }
    return [&dataset, column, ranks](const ScoredCase& each) {
        const float cell = dataset.samples.frames(each.source.sample)[column];
        return std::isnan(cell) ? HUGE_VALF : ranks.value(cell, -cell);
    };
}

} // namespace

std::vector<ScoredCase> rankCases(const RankingQuery& query, JobControl& control)
{
    const SampleSearch search(*query.experiment.dataset, query.search);
    const RunRecord& record = query.run->record();
    const auto rankOf = rankFor(query);
    std::vector<std::pair<float, ScoredCase>> ranked;
    for (const ScoredCase& each : query.group&& query.group->runId == record.id ? query.group->scored : record.test) {
        control.checkpoint();
        const Mark* mark = query.marks.find(each.source);
        if (query.context.value_or(each.source.context) == each.source.context &&
            (!query.group || query.group->members.contains(each.source)) &&
            search.matches(each.source.sample, mark != nullptr ? mark->note : QString())) {
            ranked.emplace_back(rankOf(each), each);
        }
    }
    std::ranges::sort(ranked, {},
                      [](const auto& each) { return std::tuple(each.first, -each.second.score, each.second.source); });
    std::vector<ScoredCase> cases(ranked.size());
    std::ranges::transform(ranked, cases.begin(), [](const auto& each) { return each.second; });
    return cases;
}

} // namespace oddscope
