#include "core/experiment/cross_validation.h"

#include "core/data/failure.h"

#include <algorithm>
#include <cmath>
#include <map>

namespace oddscope {

CrossValidation CrossValidation::toFillUp(const Split& split, std::size_t contextCount, double work)
{
    constexpr double enoughHeldOut = 19;
    constexpr double mostWork = 4.5e11;
    std::vector<double> lacking(contextCount, enoughHeldOut);
    for (const Case& source : split.validation) {
        --lacking[source.context.index()];
    }
    // With the held-out samples, a fold has about as many to learn from as the whole fit. Fewer would raise its scores.
    CrossValidation plan{.others = split.validation};
    std::vector<double> counts(contextCount);
    for (const Case& source : split.training) {
        (lacking[source.context.index()] > 0 ? plan.cases : plan.others).push_back(source);
        ++counts[source.context.index()];
    }
    double needed = 0;
    for (std::size_t context = 0; context < contextCount; ++context) {
        needed = std::max(needed, std::min(counts[context], std::ceil(foldCount * lacking[context] / counts[context])));
    }
    plan.usedFolds = static_cast<std::size_t>(std::min({needed, double{foldCount}, mostWork / work}));
    return plan;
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
