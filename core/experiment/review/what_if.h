#pragma once

#include "core/detectors/conditioning.h"
#include "core/detectors/detector.h"
#include "core/detectors/fit_monitor.h"
#include "core/numeric/ids.h"
#include "core/numeric/job_control.h"
#include "core/numeric/sample_array.h"

namespace oddscope {

/// A sample as it fares in some context.
struct Outcome {
    float score = 0;
    Reconstruction reconstruction;
};

Outcome outcomeIn(Detector& detector, const SampleArray& samples, Case source, JobControl& control);
/// The detector must have Conditioning, unless the blend is wholly one of its contexts.
Outcome outcomeIn(Detector& detector, const SampleArray& samples, SampleId sample, const ContextBlend& blend,
                  JobControl& control);

} // namespace oddscope
