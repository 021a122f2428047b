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
    if (m_runId != record.id) {
        const Roles roles(dataset, record.protocol.scheme);
        m_byContext.assign(experiment.contexts().size(), {});
        for (const Case& each : makeSplit(dataset, record.protocol, record.spec.seed).training) {
            // Under the contaminated split, training had novelties too.
            if (roles.roleOf(each) != Role::Novel) {
                m_byContext[each.context.index()].cases.push_back(each);
            }
        }
        m_runId = record.id;
    }
    auto& [normals, points] = m_byContext.at(source.context.index());
    if (points.size() == 0) {
        points = detector.embed(Space::Input, dataset.samples, normals, control).means;
    }

    const Points own = detector.embed(Space::Input, dataset.samples, {&source, 1}, control).means;
    std::vector<Match> all;
    for (std::size_t index = 0; index < normals.size(); ++index) {
        if (normals[index].sample != source.sample) {
            all.push_back(
                {.sample = normals[index].sample, .distance = std::sqrt(squaredDistance(own[0], points[index]))});
        }
    }
    std::vector<Match> nearest(std::min(count, all.size()));
    std::ranges::partial_sort_copy(all, nearest, {}, &Match::distance, &Match::distance);
    return nearest;
}

} // namespace oddscope
