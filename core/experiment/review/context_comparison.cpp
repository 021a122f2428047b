#include "core/experiment/review/context_comparison.h"

#include "core/detectors/registry.h"
#include "core/numeric/ids.h"
#include "core/numeric/sample_array.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace oddscope {
namespace {

/// For each context, up to `most` of its held-out samples, in even steps.
std::vector<std::vector<SampleId>> heldOutSamples(const RunRecord& record, std::size_t most)
{
    std::vector<std::vector<SampleId>> all(record.protocol.scheme.contexts.size());
    for (const ScoredCase& each : record.validation) {
        all[each.source.context.index()].push_back(each.source.sample);
    }
    for (std::vector<SampleId>& own : all) {
        const std::size_t count = std::min(most, own.size());
        for (std::size_t i = 0; i < count; ++i) {
            own[i] = own[i * own.size() / count];
        }
        own.resize(count);
    }
    return all;
}

/// Each sample in each of the contexts from `first` to before `end`.
std::vector<Case> casesOf(const std::vector<SampleId>& samples, std::size_t first, std::size_t end)
{
    std::vector<Case> cases;
    for (std::size_t context = first; context < end; ++context) {
        for (const SampleId sample : samples) {
            cases.push_back({.sample = sample, .context = ContextId(context)});
        }
    }
    return cases;
}

Points confusionOf(Detector& detector, const SampleArray& samples, const std::vector<std::vector<SampleId>>& heldOut,
                   JobControl& control)
{
    Points shares{.width = heldOut.size(), .values = std::vector<float>(heldOut.size() * heldOut.size())};
    for (std::size_t context = 0; context < heldOut.size(); ++context) {
        const Points logits =
            detector.embed(Space::Logits, samples, casesOf(heldOut[context], context, context + 1), control).means;
        if (logits.width == 0) {
            return {};
        }
        for (std::size_t index = 0; index < logits.size(); ++index) {
            const std::span<const float> own = logits[index];
            shares.values[(context * shares.width) + (std::ranges::max_element(own) - own.begin())] +=
                1 / static_cast<float>(logits.size());
        }
    }
    return shares;
}

Points distancesOf(const Conditioning& conditioning, std::size_t count)
{
    if (conditioning.layers.empty()) {
        return {};
    }
    std::vector<const Points*> parts{&conditioning.embeddings};
    if (conditioning.embeddings.width == 0) {
        for (const FilmLayer& layer : conditioning.layers) {
            parts.insert(parts.end(), {&layer.gamma, &layer.beta});
        }
    }
    Points distances{.width = count, .values = std::vector<float>(count * count)};
    for (std::size_t cell = 0; cell < count * count; ++cell) {
        for (const Points* part : parts) {
            distances.values[cell] += squaredDistance((*part)[cell / count], (*part)[cell % count]);
        }
    }
    const float farthest = std::max(std::ranges::max(distances.values), 1e-30F);
    for (float& distance : distances.values) {
        distance = std::sqrt(distance / farthest);
    }
    return distances;
}

} // namespace

ContextComparison compareContexts(Detector& detector, const Experiment& experiment, const RunRecord& record,
                                  JobControl& control)
{
    const SampleArray& samples = experiment.dataset->samples;
    const std::size_t count = experiment.contexts().size();
    // About a second or two of work. A likelihood takes many draws for a row.
    const std::size_t mostRows = methodNamed(record.spec.method).givesLikelihood ? 40'000 : 400'000;
    const std::size_t rowsPerSample = samples.framesPerSample();
    const std::size_t perContext = std::max<std::size_t>(1, mostRows / rowsPerSample / count);

    ContextComparison comparison{.confusion =
                                     confusionOf(detector, samples, heldOutSamples(record, perContext), control),
                                 .conditioning = detector.conditioning(),
                                 .crossScores = {.width = count}};
    comparison.distances = distancesOf(comparison.conditioning, count);
    if (count * count * rowsPerSample > 10 * mostRows) {
        return comparison;
    }

    const auto heldOut = heldOutSamples(record, std::clamp<std::size_t>(perContext / count, 1, 2000));
    std::vector<Case> cases;
    for (const std::vector<SampleId>& own : heldOut) {
        cases.append_range(casesOf(own, 0, count));
    }
    const std::vector<float> scores = detector.score(samples, cases, control);
    auto next = scores.begin();
    for (const std::vector<SampleId>& own : heldOut) {
        for (std::size_t context = 0; context < count; ++context, next += std::ssize(own)) {
            comparison.crossScores.values.push_back(std::reduce(next, next + std::ssize(own)) /
                                                    static_cast<float>(own.size()));
        }
        comparison.scoredPerContext = std::max(comparison.scoredPerContext, own.size());
    }
    return comparison;
}

} // namespace oddscope
