#include "core/experiment/latent_map.h"

#include "core/data/roles.h"
#include "core/data/split.h"
#include "core/numeric/random.h"
#include "core/numeric/statistics.h"

namespace oddscope {
namespace {

/// A sound has hundreds of rows to a case, and takes a place for each so many.
constexpr std::size_t mostRowsPerCase = 20;

/// With the roles that their labels give, which the training itself never saw, and no scores yet.
std::vector<ScoredCase> untestedCases(const Dataset& dataset, const RunRecord& record)
{
    const Split split = makeSplit(dataset, record.protocol, record.spec.seed);
    const Roles roles(dataset, record.protocol.scheme);
    std::vector<ScoredCase> cases;
    for (const std::vector<Case>* side : {&split.training, &split.validation}) {
        for (const Case& source : *side) {
            const bool isNovel = roles.standingOf(source) == Roles::Standing::Novel;
            cases.push_back({.source = source, .score = NAN, .role = isNovel ? Role::Novel : Role::Normal});
        }
    }
    return cases;
}

/// A fifth of the places go to the highest scores, which are what a user looks for, and the rest are drawn.
void keepSome(std::vector<ScoredCase>& cases, const SampleArray& samples, std::size_t most)
{
    most /= (samples.frameCount() / samples.sampleCount() / mostRowsPerCase) + 1;
    if (cases.size() > most) {
        const auto highest = cases.begin() + static_cast<std::ptrdiff_t>(most / 5);
        std::ranges::partial_sort(cases, highest, std::greater(),
                                  [](const ScoredCase& each) { return std::fmax(each.score, -HUGE_VALF); });
        Random random(0, "latent map");
        for (std::size_t place = most / 5; place < most; ++place) {
            std::swap(cases[place], cases[place + random.below(cases.size() - place)]);
        }
        cases.resize(most);
    }
    std::ranges::sort(cases, {}, &ScoredCase::source);
}

} // namespace

LatentMap mapLatentSpace(Detector& detector, const Experiment& experiment, const RunRecord& record, bool withTraining,
                         std::size_t mostCases, JobControl& control)
{
    const SampleArray& samples = experiment.dataset->samples;
    LatentMap map{
        .cases = {}, .points = detector.embed(samples, {}, control), .relevance = detector.relevance(samples)};
    if (map.points.width == 0) {
        return map;
    }
    map.cases = withTraining ? untestedCases(*experiment.dataset, record) : std::vector<ScoredCase>();
    map.cases.insert(map.cases.end(), record.test.begin(), record.test.end());
    map.candidateCount = map.cases.size();
    keepSome(map.cases, samples, mostCases);

    std::vector<Case> all;
    std::vector<Case> unscored;
    for (const ScoredCase& each : map.cases) {
        all.push_back(each.source);
        if (std::isnan(each.score)) {
            unscored.push_back(each.source);
        }
    }
    map.points = detector.embed(samples, all, control);
    const std::vector<float> scores = detector.score(samples, unscored, control);
    auto next = scores.begin();
    for (ScoredCase& each : map.cases) {
        each.score = std::isnan(each.score) ? *next++ : each.score;
    }

    std::vector<double> along(all.size());
    for (std::size_t dimension = 0; dimension < map.relevance.ofLatents.size(); ++dimension) {
        for (std::size_t index = 0; index < all.size(); ++index) {
            along[index] = map.meanOf(index)[dimension];
        }
        map.relevance.ofLatents[dimension] *=
            static_cast<float>(spreadOf(along).value_or(Spread()).deviation.value_or(1));
    }
    return map;
}

} // namespace oddscope
