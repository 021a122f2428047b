#include "core/experiment/review/what_if.h"

#include <QScopeGuard>

namespace oddscope {

Outcome outcomeIn(Detector& detector, const SampleArray& samples, Case source, JobControl& control)
{
    return {.score = detector.score(samples, {&source, 1}, control).front(),
            .reconstruction = detector.reconstruct(samples, source)};
}

Outcome outcomeIn(Detector& detector, const SampleArray& samples, SampleId sample, const ContextBlend& blend,
                  JobControl& control)
{
    if (blend.share >= 1) {
        return outcomeIn(detector, samples, {.sample = sample, .context = blend.to}, control);
    }
    detector.blendContexts(blend);
    const auto unblend = qScopeGuard([&detector] { detector.blendContexts({}); });
    return outcomeIn(detector, samples, {.sample = sample, .context = blend.from}, control);
}

} // namespace oddscope
