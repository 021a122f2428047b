#pragma once

#include "core/numeric/ids.h"

#include <algorithm>
#include <vector>

namespace oddscope {

/// A set of cases that answers in constant time, for passes over a million of them.
class CaseSet {
public:
    void insert(Case source)
    {
        m_members.resize(std::max(m_members.size(), source.context.index() + 1));
        std::vector<bool>& own = m_members[source.context.index()];
        if (own.size() <= source.sample.index()) {
            own.resize(2 * (source.sample.index() + 1));
        }

        own[source.sample.index()] = true;
    }

    [[nodiscard]] bool contains(Case source) const
    {
        const std::size_t context = source.context.index();
        return context < m_members.size() && source.sample.index() < m_members[context].size() &&
               m_members[context][source.sample.index()];
    }

private:
    std::vector<std::vector<bool>> m_members; ///< by context and sample
};

} // namespace oddscope
