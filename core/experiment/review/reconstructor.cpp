#include "core/experiment/review/reconstructor.h"

#include "core/data/tables/column_roles.h"
#include "core/detectors/detector.h"
#include "core/detectors/device.h"
#include "core/detectors/registry.h"
#include "core/numeric/field.h"
#include "core/project/run_record.h"

namespace oddscope {

std::vector<Field> TrainedModel::fields() const
{
    return file ? file->setup().fields : fieldsOf(*experiment->dataset, experiment->protocol());
}

Detector& Reconstructor::detectorOf(const TrainedModel& model)
{
    if (model.run != m_run) {
        const RunRecord& record = model.run->record();
        auto detector =
            methodNamed(record.spec.method)
                .makeDetector(model.file ? model.file->setup() : model.experiment->setupFor(record.spec, Device()));
        model.file ? detector->load(model.file->weights)
                   : detector->load(model.experiment->store.readWeights(record.id));
        m_detector = std::move(detector);
        m_run = model.run;
    }
    return *m_detector;
}

} // namespace oddscope
