#pragma once

#include "core/detectors/detector.h"
#include "core/experiment/experiment.h"
#include "core/numeric/ids.h"
#include "core/numeric/job_control.h"
#include "core/numeric/points.h"
#include "core/project/run_record.h"

#include <utility>
#include <vector>

namespace oddscope {

/// Finds the normal training samples that are most like a sample, in Space::Input. It keeps those of the last run,
/// so use it on one thread.
class NearestNormals {
public:
    struct Match {
        SampleId sample;
        float distance = 0;
    };

    /// Up to `count` from the case's context, the nearest first, and never the sample itself. `detector` must hold the
    /// run's weights. The case is of `samples`, which need not be the experiment's.
    std::vector<Match> find(Detector& detector, const Experiment& experiment, const RunRecord& record,
                            const SampleArray& samples, Case source, std::size_t count, JobControl& control);

private:
    struct Normals {
        std::vector<Case> cases;
        std::vector<Points> blocks;
    };

    /// The experiment's fingerprint and the seed that the normals are of.
    std::pair<QString, std::uint32_t> m_split;
    std::vector<Normals> m_byContext;
};

/// The held-out normal sample of the context with the median score, from the same SNR or domain if there is one.
/// `source` is of `data`.
Case typicalNormal(const Experiment& experiment, const RunRecord& record, const Dataset& data, Case source);

} // namespace oddscope
