#include "core/experiment/reconstructor.h"

#include "core/detectors/registry.h"

namespace oddscope {

Detector& Reconstructor::detectorOf(const Experiment& experiment, const RunPointer& run)
{
    if (run != m_run) {
        const RunRecord& record = run->record();
        auto detector = methodNamed(record.spec.method).makeDetector(experiment.setupFor(record.spec, Device()));
        detector->load(experiment.store.readWeights(record.id));
        m_detector = std::move(detector);
        m_run = run;
    }
    return *m_detector;
}

} // namespace oddscope
