#include "core/detectors/fit_monitor.h"

#include <algorithm>
#include <map>

namespace oddscope {

std::vector<Case> previewCases(std::span<const Case> validation)
{
    constexpr std::size_t previewCount = 6;
    std::map<ContextId, std::size_t> seen;
    std::vector<std::pair<std::size_t, Case>> byTurn;
    for (const Case& source : validation) {
        if (const std::size_t turn = seen[source.context]++; turn < previewCount) {
            byTurn.emplace_back(turn, source);
        }
    }
    std::ranges::sort(byTurn);
    std::vector<Case> cases;
    for (std::size_t i = 0; i < std::min(previewCount, byTurn.size()); ++i) {
        cases.push_back(byTurn[i].second);
    }
    std::ranges::stable_sort(cases, {}, &Case::context);
    return cases;
}

} // namespace oddscope
