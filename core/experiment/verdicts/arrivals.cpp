#include "core/experiment/verdicts/arrivals.h"

namespace oddscope {

std::vector<Input> Arrivals::among(const std::vector<Input>& listing, Clock::time_point now)
{
    std::vector<Input> arrived;
    for (const Input& input : listing) {
        const std::pair version(input.file.bytes, input.file.stamp);
        const auto known = m_sightings.find(input.name);
        if (known == m_sightings.end() || known->version != version) {
            m_sightings[input.name] = {.version = version, .since = now};
        } else if (!known->hasArrived && now - known->since >= rest && input.file.bytes > 0) {
            known->hasArrived = true;
            arrived.push_back(input);
        }
    }
    return arrived;
}

} // namespace oddscope
