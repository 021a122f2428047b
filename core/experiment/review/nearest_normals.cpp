#include "core/experiment/review/nearest_normals.h"

#include "core/data/context_scheme.h"
#include "core/data/dataset.h"
#include "core/data/roles.h"
#include "core/data/split.h"

#include <algorithm>
#include <cmath>

namespace oddscope {

std::vector<NearestNormals::Match> NearestNormals::find(Detector& detector, const Experiment& experiment,
                                                        const RunRecord& record, const SampleArray& samples,
                                                        Case source, std::size_t count, JobControl& control)
{
    const Dataset& dataset = *experiment.dataset;
    if (const std::pair split(record.experimentFingerprint, record.spec.seed); m_split != split) {
        const Roles roles(dataset, experiment.protocol().scheme);
        m_byContext.assign(experiment.contexts().size(), {});
        for (const Case& each : makeSplit(dataset, experiment.protocol(), record.spec.seed).training) {
            // Under the contaminated split, training had novelties too.
            if (roles.roleOf(each) != Role::Novel) {
                m_byContext[each.context.index()].cases.push_back(each);
            }
        }
        m_split = split;
    }
    auto& [normals, blocks] = m_byContext.at(source.context.index());

    // A block stays in the processor's cache. Only those of sounds are worth keeping, being slow to pool and small.
    constexpr std::size_t blockSize = 256;
    const Points own = detector.embed(Space::Input, samples, {&source, 1}, control).means;
    std::vector<Match> all;
    for (std::size_t first = 0; first < normals.size(); first += blockSize) {
        const std::span<const Case> some =
            std::span(normals).subspan(first, std::min(blockSize, normals.size() - first));
        const bool isKept = first / blockSize < blocks.size();
        const Points points =
            isKept ? blocks[first / blockSize] : detector.embed(Space::Input, dataset.samples, some, control).means;
        for (std::size_t index = 0; index < some.size(); ++index) {
            if (some[index].sample != source.sample || samples.values() != dataset.samples.values()) {
                all.push_back(
                    {.sample = some[index].sample, .distance = std::sqrt(squaredDistance(own[0], points[index]))});
            }
        }
        if (!isKept && dataset.kind == DataKind::Audio) {
            blocks.push_back(points);
        }
    }
    std::vector<Match> nearest(std::min(count, all.size()));
    std::ranges::partial_sort_copy(all, nearest, {}, &Match::distance, &Match::distance);
    return nearest;
}

Case typicalNormal(const Experiment& experiment, const RunRecord& record, const Dataset& data, Case source)
{
    const auto own = &data == experiment.dataset.get() ? std::ranges::find(record.test, source, &ScoredCase::source)
                                                       : record.test.end();
    std::vector<ScoredCase> normals;
    std::ranges::copy_if(record.validation, std::back_inserter(normals),
                         [&](const ScoredCase& each) { return each.source.context == source.context; });
    // Under the contaminated split, novelties are held out too.
    const Roles roles(*experiment.dataset, experiment.protocol().scheme);
    const auto isNovel = [&](const ScoredCase& each) {
        return roles.standingOf(each.source) == Roles::Standing::Novel;
    };
    if (!std::ranges::all_of(normals, isNovel)) {
        std::erase_if(normals, isNovel);
    }
    const auto differs = [&](const ScoredCase& each) {
        return own != record.test.end() && each.condition != own->condition;
    };
    if (!std::ranges::all_of(normals, differs)) {
        std::erase_if(normals, differs);
    }
    std::ranges::sort(normals, {}, &ScoredCase::score);
    return normals.at(normals.size() / 2).source;
}

} // namespace oddscope
