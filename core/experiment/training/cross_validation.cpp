#include "core/experiment/training/cross_validation.h"

#include "core/data/failure.h"

#include <algorithm>
#include <cmath>
#include <map>

namespace oddscope {
namespace {

constexpr int enoughHeldOut = 19;

} // namespace

CrossValidation CrossValidation::toFillUp(const Split& split, std::size_t contextCount, double work)
{
    std::vector<ContextCounts> counts(contextCount);
    for (const Case& source : split.validation) {
        ++counts[source.context.index()].validation;
    }
    // With the held-out samples, a fold has about as many to learn from as the whole fit. Fewer would raise its scores.
    CrossValidation plan{.others = split.validation};
    for (const Case& source : split.training) {
        ContextCounts& own = counts[source.context.index()];
        (own.validation < enoughHeldOut ? plan.cases : plan.others).push_back(source);
        ++own.training;
    }
    plan.usedFolds = foldsToFillUp(counts, work);
    return plan;
}

std::size_t CrossValidation::foldsToFillUp(std::span<const ContextCounts> counts, double work)
{
    constexpr double mostWork = 4.5e11;
    double needed = 0;
    for (const ContextCounts& own : counts) {
        const double lacking = enoughHeldOut - own.validation;
        needed = std::max(needed, std::min<double>(own.training, std::ceil(foldCount * lacking / own.training)));
    }
    return static_cast<std::size_t>(std::min({needed, double{foldCount}, mostWork / work}));
}

std::vector<ScoredCase> CrossValidation::run(std::span<const SampleId> origins, JobControl& control,
                                             const FitAndScore& fitAndScore) const
{
    std::map<ContextId, std::map<SampleId, std::size_t>> foldOfOrigin;
    for (const Case& source : cases) {
        std::map<SampleId, std::size_t>& own = foldOfOrigin[source.context];
        own.try_emplace(origins[source.sample.index()], own.size() % foldCount);
    }
    std::vector<ScoredCase> scored;
    for (std::size_t fold = 0; fold < usedFolds && !control.isStopRequested(); ++fold) {
        control.setStage(fold + 1, usedFolds + 1);
        std::vector<Case> training = others;
        std::vector<Case> heldOut;
        for (const Case& source : cases) {
            const std::map<SampleId, std::size_t>& own = foldOfOrigin[source.context];
            (own.size() > 1 && own.at(origins[source.sample.index()]) == fold ? heldOut : training).push_back(source);
        }
        const std::vector<float> scores = heldOut.empty() ? std::vector<float>() : fitAndScore(training, heldOut);
        // A fit that was cut short does not stand for the whole one.
        for (std::size_t i = 0; i < scores.size() && !control.isStopRequested(); ++i) {
            if (!std::isfinite(scores[i])) {
                fail(QObject::tr("The model gives a held-out sample no finite score."));
            }
            scored.push_back({.source = heldOut[i], .score = scores[i]});
        }
        control.setProgress(1);
    }
    return scored;
}

} // namespace oddscope
