#include "core/experiment/nearest_normals.h"

#include "core/data/context_scheme.h"
#include "core/data/dataset.h"
#include "core/data/roles.h"
#include "core/data/split.h"

#include <algorithm>
#include <cmath>

namespace oddscope {

std::vector<NearestNormals::Match> NearestNormals::find(Detector& detector, const Experiment& experiment,
                                                        const RunRecord& record, Case source, std::size_t count,
                                                        JobControl& control)
{
    const Dataset& dataset = *experiment.dataset;
    if (const std::pair wanted(record.id, source.context); wanted != m_runAndContext) {
        std::vector<Case> normals = makeSplit(dataset, record.protocol, record.spec.seed).training;
        // Under the contaminated split, training had novelties too.
        const Roles roles(dataset, record.protocol.scheme);
        std::erase_if(normals, [&](const Case& each) {
            return each.context != source.context || roles.roleOf(each) == Role::Novel;
        });
        m_points = detector.embed(Space::Input, dataset.samples, normals, control).means;
        m_normals = std::move(normals);
        m_runAndContext = wanted;
    }

    const Points own = detector.embed(Space::Input, dataset.samples, {&source, 1}, control).means;
    std::vector<Match> all;
    for (std::size_t index = 0; index < m_normals.size(); ++index) {
        if (m_normals[index].sample != source.sample) {
            all.push_back(
                {.sample = m_normals[index].sample, .distance = std::sqrt(squaredDistance(own[0], m_points[index]))});
        }
    }
    std::vector<Match> nearest(std::min(count, all.size()));
    std::ranges::partial_sort_copy(all, nearest, {}, &Match::distance, &Match::distance);
    return nearest;
}

} // namespace oddscope
