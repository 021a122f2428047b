#pragma once

#include "core/detectors/detector.h"
#include "core/experiment/experiment.h"
#include "core/numeric/ids.h"
#include "core/numeric/job_control.h"
#include "core/numeric/points.h"
#include "core/numeric/sample_array.h"
#include "core/project/run_record.h"

#include <limits>
#include <optional>
#include <utility>
#include <vector>

namespace oddscope {

struct MapRequest {
    Space space = Space::Latent;
    /// Nothing for all.
    std::optional<ContextId> context{};
    /// Otherwise the test cases alone.
    bool withTraining = false;
    std::size_t mostCases = std::numeric_limits<std::size_t>::max();
    /// The rows that the cases may have together, of which a sound has hundreds.
    std::size_t mostRows = std::numeric_limits<std::size_t>::max();
};

/// With limits under which the map takes a few seconds at most.
MapRequest promptMapRequest(const RunRecord& record, Space space, std::optional<ContextId> context, bool withTraining);

/// Where a run's samples lie in one of its spaces.
struct SampleMap {
    std::vector<ScoredCase> cases{};
    Placement placement{};
    /// In the latent space only. That of a dimension or a pixel is multiplied by how much it varies, so that they
    /// compare.
    Relevance relevance{};
    /// How many cases there were to choose from.
    std::size_t candidateCount = 0;
};

/// Those that a map can show, the most telling first.
std::vector<Space> spacesOf(Detector& detector, const SampleArray& samples);
/// As the command line spells it.
QString spaceName(Space space);

/// `detector` must hold the run's weights. Where it has no such space, the map has no cases. Of too many cases it takes
/// a seeded part, in which each combination of context, role and class keeps its share and at least one case.
SampleMap mapSamples(Detector& detector, const Experiment& experiment, const RunRecord& record,
                     const MapRequest& request, JobControl& control);

/// For each context with normal cases on the map, their mean. Without any, unlabelled cases stand in.
std::pair<std::vector<ContextId>, Points> contextMeansOf(const SampleMap& map);

/// Any sample with its score: in `context`, or else in the first one that it belongs to.
ScoredCase scoreSample(Detector& detector, const Experiment& experiment, SampleId sample,
                       std::optional<ContextId> context, JobControl& control);

} // namespace oddscope
