#pragma once

#include "core/experiment/verdicts/model_inputs.h"

#include <QHash>

#include <utility>
#include <vector>

#include <chrono>

namespace oddscope {

/// Tells when the files of a folder have finished arriving. It goes by listings, which also work on network shares.
class Arrivals {
public:
    using Clock = std::chrono::steady_clock;
    /// A file has arrived once it has not changed for this long.
    static constexpr std::chrono::seconds rest{2};

    /// Those of a listing that have arrived since the last one. A file that changes arrives again.
    std::vector<Input> among(const std::vector<Input>& listing, Clock::time_point now);

private:
    struct Sighting {
        std::pair<qint64, qint64> version;
        Clock::time_point since;
        bool hasArrived = false;
    };

    QHash<QString, Sighting> m_sightings;
};

} // namespace oddscope
