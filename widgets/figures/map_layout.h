#pragma once

#include "core/detectors/detector.h"
#include "core/experiment/experiment.h"
#include "core/experiment/review/sample_map.h"
#include "core/numeric/job_control.h"
#include "core/project/run_record.h"
#include "widgets/plot/figure.h"

#include <cstdint>
#include <memory>
#include <mutex>
#include <optional>
#include <utility>
#include <vector>

namespace oddscope {

/// A run's samples laid out in a plane.
struct MapLayout {
    /// All that the run has, and the one that this is of.
    std::vector<Space> spaces;
    Space space = Space::Input;
    std::shared_ptr<const std::vector<ScoredCase>> cases;
    std::size_t candidateCount = 0;
    /// With a dot for each case, and where there are several contexts, a marker at the mean of each one's normal cases.
    Figure figure{};
    /// Of t-SNE, so far.
    int steps = 0;
};

struct LayoutRequest {
    /// Its space gives way to the run's first, unless the user chose it and the run has it.
    MapRequest map;
    bool isSpaceChosen = false;
    /// Nothing for PCA.
    std::optional<std::uint32_t> tsneSeed;
};

/// Carries the layouts of a t-SNE that is still moving from its thread to the window.
class LayoutMailbox {
public:
    void post(MapLayout layout)
    {
        const std::scoped_lock lock(m_mutex);
        m_newest = std::make_unique<MapLayout>(std::move(layout));
    }

    /// Null unless there is a new one.
    std::unique_ptr<MapLayout> take()
    {
        const std::scoped_lock lock(m_mutex);
        return std::move(m_newest);
    }

private:
    std::mutex m_mutex;
    std::unique_ptr<MapLayout> m_newest;
};

/// `detector` must hold the run's weights. `mailbox` may be null.
MapLayout layOutMap(Detector& detector, const Experiment& experiment, const RunRecord& record, LayoutRequest request,
                    LayoutMailbox* mailbox, JobControl& control);

} // namespace oddscope
