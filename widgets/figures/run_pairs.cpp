#include "widgets/figures/run_pairs.h"

#include "core/project/run_record.h"
#include "widgets/figures/threshold_figures.h"

#include <algorithm>
#include <array>

#include "widgets/common/captions.h"
#include "widgets/theme/theme.h"

namespace oddscope {

RunPairs pairsOf(const RunResult& run, const RunResult& other, const std::vector<Threshold>& otherThresholds,
                 std::optional<ContextId> context)
{
    std::vector<ScoredCase> others = other.record().test;
    std::ranges::sort(others, {}, &ScoredCase::source);
    std::vector<ScoredCase> cases;
    std::array<std::vector<float>, 2> scores;
    RunPairs pairs;
    for (const ScoredCase& each : run.record().test) {
        const auto match = std::ranges::lower_bound(others, each.source, {}, &ScoredCase::source);
        if (match != others.end() && match->source == each.source &&
            context.value_or(each.source.context) == each.source.context) {
            cases.push_back(each);
            scores[0].push_back(each.score);
            scores[1].push_back(match->score);
            pairs.figure.dots.push_back({.place = {each.score, match->score}, .spread = {}});
            if (otherThresholds[each.source.context.index()].flags(match->score)) {
                pairs.flaggedByOther.insert(each.source);
            }
        }
    }
    if (cases.empty()) {
        pairs.figure.message = QObject::tr("These runs share no test sample here.\nChoose two with the same seed.");
    } else {
        pairs.figure.x = scoreAxis(QObject::tr("This run: %1").arg(titleOfRun(run)), std::move(scores[0]), 0);
        pairs.figure.y = scoreAxis(QObject::tr("The other: %1").arg(titleOfRun(other)), std::move(scores[1]), 0);
    }
    pairs.cases = std::make_shared<const std::vector<ScoredCase>>(std::move(cases));
    return pairs;
}

Colouring agreementColouring(const std::vector<Threshold>& thresholds, const CaseSet& flaggedByOther)
{
    const auto keyOf = [&](const ScoredCase& each) {
        return (thresholds[each.source.context.index()].flags(each.score) ? 1U : 0U) +
               (flaggedByOther.contains(each.source) ? 2U : 0U);
    };
    return {.id = "agreement",
            .name = QObject::tr("By agreement"),
            .colours =
                [keyOf](const std::vector<ScoredCase>& /*cases*/) {
                    return Colours{.keys = {{QObject::tr("Neither flags"), QColor(0xa9b4c2)},
                                            {QObject::tr("Only this"), QColor(flaggedColour)},
                                            {QObject::tr("Only the other"), QColor(0x2b83d6)},
                                            {QObject::tr("Both flag"), QColor(0x6b6f7b)}},
                                   .keyOf = keyOf};
                },
            .followsThresholds = true};
}

} // namespace oddscope
