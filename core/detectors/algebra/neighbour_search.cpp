#include "core/detectors/algebra/neighbour_search.h"

#include <algorithm>
#include <limits>

namespace oddscope {
namespace {

constexpr std::int64_t groupSize = 32;

} // namespace

NeighbourSearch::NeighbourSearch(const at::Tensor& references) : m_references(references)
{
    // Around one of the references, since far from the origin the product would lose the distances.
    const at::Tensor centred = references - references[0];
    const std::int64_t lacking = (groupSize - (references.size(0) % groupSize)) % groupSize;
    m_table = at::constant_pad_nd(at::cat({centred, centred.square().sum(1, true)}, 1), {0, 0, 0, lacking});
    m_table.slice(0, references.size(0)).select(1, -1).fill_(std::numeric_limits<float>::max());
}

at::Tensor NeighbourSearch::positionsNear(const at::Tensor& places, std::int64_t count) const
{
    count = std::min(count, m_references.size(0));
    const std::int64_t groupCount = m_table.size(0) / groupSize;
    // The squared distances, less what is the same for all references.
    const at::Tensor order = at::constant_pad_nd((m_references[0] - places).mul_(2), {0, 1}, 1).mm(m_table.t());
    // Selecting is slow, and minima are quick. The nearest lie in the groups whose minima are the least.
    const at::Tensor groups =
        std::get<1>(order.view({-1, groupSize, groupCount}).amin(1).topk(std::min(count, groupCount), 1, false));
    const at::Tensor members =
        (groups.unsqueeze(2) + (at::arange(groupSize, groups.options()) * groupCount)).flatten(1);
    return members.gather(1, std::get<1>(order.gather(1, members).topk(count, 1, false)))
        .clamp_max_(m_references.size(0) - 1);
}

at::Tensor NeighbourSearch::near(const at::Tensor& places, std::int64_t count) const
{
    const at::Tensor positions = positionsNear(places, count);
    return m_references.index_select(0, positions.flatten()).view({positions.size(0), positions.size(1), -1});
}

} // namespace oddscope
