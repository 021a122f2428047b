#include "core/experiment/review/sample_map.h"

#include "core/data/context_scheme.h"
#include "core/data/dataset.h"
#include "core/data/roles.h"
#include "core/data/split.h"
#include "core/detectors/registry.h"
#include "core/numeric/data_kind.h"
#include "core/numeric/random.h"
#include "core/numeric/statistics.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <map>
#include <ranges>
#include <tuple>

namespace oddscope {
namespace {

/// With the roles that their labels give, which the training itself never saw. Training cases have no scores yet.
std::vector<ScoredCase> untestedCases(const Dataset& dataset, const RunRecord& record)
{
    std::vector<ScoredCase> cases = record.validation;
    for (const Case& source : makeSplit(dataset, record.protocol, record.spec.seed).training) {
        cases.push_back({.source = source, .score = NAN});
    }
    const Roles roles(dataset, record.protocol.scheme);
    for (ScoredCase& each : cases) {
        each.role = roles.roleOf(each.source);
    }
    return cases;
}

/// A tenth of a stratum's places go to its highest scores, which are what a user looks for. The others take even steps
/// through the rest.
std::vector<ScoredCase> stratifiedPart(std::vector<ScoredCase> cases, const Column* label, std::size_t most)
{
    Random(0, "map").shuffle(cases);
    std::map<std::tuple<ContextId, Role, int>, std::vector<ScoredCase>> strata;
    for (const ScoredCase& each : cases) {
        strata[{each.source.context, each.role, label != nullptr ? label->codeOf(each.source.sample) : 0}].push_back(
            each);
    }

    // Each stratum has one place, and the other places are shared out by size.
    const std::size_t spare = most - std::min(most, strata.size());
    const std::size_t others = std::max<std::size_t>(1, cases.size() - strata.size());
    std::vector<ScoredCase> part;
    std::size_t seen = 0;
    for (auto& [key, own] : strata) {
        const std::size_t before = seen * spare / others;
        seen += own.size() - 1;
        const std::size_t count = 1 + (seen * spare / others) - before;
        std::ranges::stable_sort(own, std::greater(),
                                 [](const ScoredCase& each) { return std::fmax(each.score, -HUGE_VALF); });
        const std::size_t top = count / 10;
        for (std::size_t place = 0; place < count; ++place) {
            part.push_back(own[place < top ? place : top + ((place - top) * (own.size() - top) / (count - top))]);
        }
    }
    return part;
}

void scoreTheRest(std::vector<ScoredCase>& cases, Detector& detector, const SampleArray& samples, JobControl& control)
{
    std::vector<Case> unscored;
    for (const ScoredCase& each : cases) {
        if (std::isnan(each.score)) {
            unscored.push_back(each.source);
        }
    }
    const std::vector<float> scores = detector.score(samples, unscored, control);
    auto next = scores.begin();
    for (ScoredCase& each : cases) {
        each.score = std::isnan(each.score) ? *next++ : each.score;
    }
}

void weighByDeviation(std::vector<float>& relevance, const Points& points)
{
    std::vector<double> along(points.size());
    for (std::size_t dimension = 0; dimension < relevance.size(); ++dimension) {
        for (std::size_t index = 0; index < along.size(); ++index) {
            along[index] = points[index][dimension];
        }
        relevance[dimension] *= static_cast<float>(spreadOf(along).value_or(Spread()).deviation.value_or(1));
    }
}

Relevance weighedRelevance(Detector& detector, const Dataset& dataset, const RunRecord& record, const Points& latents,
                           JobControl& control)
{
    constexpr std::size_t mostImages = 1000;
    Relevance relevance = detector.relevance(dataset.samples);
    weighByDeviation(relevance.ofLatents, latents);
    if (dataset.kind == DataKind::Images) {
        // Nothing moves the length scale of a pixel that never changes.
        std::vector<Case> some;
        for (std::size_t i = 0; i < record.validation.size(); i += (record.validation.size() / mostImages) + 1) {
            some.push_back(record.validation[i].source);
        }
        weighByDeviation(relevance.ofInputs, detector.embed(Space::Input, dataset.samples, some, control).means);
    }
    return relevance;
}

} // namespace

MapRequest promptMapRequest(const RunRecord& record, Space space, std::optional<ContextId> context, bool withTraining)
{
    // A likelihood takes many draws for a row.
    const bool isSlow = methodNamed(record.spec.method).givesLikelihood;
    return {.space = space,
            .context = context,
            .withTraining = withTraining,
            .mostCases = isSlow ? 20'000U : 1'000'000U,
            .mostRows = isSlow ? 400'000U : 1'000'000U};
}

std::vector<Space> spacesOf(Detector& detector, const SampleArray& samples)
{
    std::vector<Space> spaces{Space::Embedding, Space::Bottleneck, Space::Latent, Space::Input};
    JobControl control;
    std::erase_if(spaces, [&](Space space) { return detector.embed(space, samples, {}, control).means.width == 0; });
    return spaces;
}

QString spaceName(Space space)
{
    return std::array{"embedding", "bottleneck", "latent", "input", "logits"}.at(static_cast<std::size_t>(space));
}

SampleMap mapSamples(Detector& detector, const Experiment& experiment, const RunRecord& record,
                     const MapRequest& request, JobControl& control)
{
    const Dataset& dataset = *experiment.dataset;
    SampleMap map{.placement = detector.embed(request.space, dataset.samples, {}, control)};
    if (map.placement.means.width > 0) {
        map.cases = request.withTraining ? untestedCases(dataset, record) : std::vector<ScoredCase>();
        map.cases.append_range(record.test);
        std::erase_if(map.cases, [&request](const ScoredCase& each) {
            return request.context.value_or(each.source.context) != each.source.context;
        });
        map.candidateCount = map.cases.size();
        const std::size_t most = std::min(request.mostCases, request.mostRows / dataset.samples.framesPerSample());
        if (map.cases.size() > most) {
            map.cases =
                stratifiedPart(std::move(map.cases), dataset.findColumn(record.protocol.scheme.labelColumn), most);
        }
        std::ranges::sort(map.cases, {}, &ScoredCase::source);

        const auto all = map.cases | std::views::transform(&ScoredCase::source) | std::ranges::to<std::vector>();
        map.placement = detector.embed(request.space, dataset.samples, all, control);
        scoreTheRest(map.cases, detector, dataset.samples, control);
    }
    if (request.space == Space::Latent) {
        map.relevance = weighedRelevance(detector, dataset, record, map.placement.means, control);
    }
    return map;
}

std::pair<std::vector<ContextId>, Points> contextMeansOf(const SampleMap& map)
{
    const Points& points = map.placement.means;
    const Role usual = std::ranges::contains(map.cases, Role::Normal, &ScoredCase::role) ? Role::Normal : Role::Unused;
    std::map<ContextId, std::pair<std::vector<double>, double>> sums;
    for (std::size_t index = 0; index < map.cases.size(); ++index) {
        if (map.cases[index].role == usual) {
            auto& [sum, count] = sums[map.cases[index].source.context];
            sum.resize(points.width);
            std::ranges::transform(sum, points[index], sum.begin(), std::plus());
            ++count;
        }
    }
    std::vector<ContextId> contexts;
    Points means{.width = points.width};
    for (const auto& [context, own] : sums) {
        contexts.push_back(context);
        for (const double sum : own.first) {
            means.values.push_back(static_cast<float>(sum / own.second));
        }
    }
    return {contexts, means};
}

ScoredCase scoreSample(Detector& detector, const Experiment& experiment, SampleId sample,
                       std::optional<ContextId> context, JobControl& control)
{
    const Roles roles(*experiment.dataset, experiment.protocol().scheme);
    const Roles::Profile& profile = roles.profiles()[roles.profileOf(sample)];
    auto own = std::ranges::find(profile, Roles::Standing::Normal);
    if (own == profile.end()) {
        own =
            std::ranges::find_if(profile, [](Roles::Standing standing) { return standing != Roles::Standing::Absent; });
    }
    const Case source{.sample = sample,
                      .context = context.value_or(ContextId(own == profile.end() ? 0 : own - profile.begin()))};
    return {.source = source,
            .score = detector.score(experiment.dataset->samples, {&source, 1}, control).front(),
            .role = roles.roleOf(source)};
}

} // namespace oddscope
