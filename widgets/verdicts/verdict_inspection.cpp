#include "widgets/verdicts/verdict_inspection.h"

#include "core/data/context_scheme.h"
#include "core/data/dataset.h"
#include "core/data/failure.h"
#include "core/experiment/review/sample_map.h"
#include "core/experiment/verdicts/model_inputs.h"
#include "core/numeric/job_control.h"
#include "core/project/run_record.h"

#include <QFileInfo>

namespace oddscope {

VerdictInspection::VerdictInspection(const TrainedModel& model, QObject* parent) : Inspection(parent)
{
    setModel(model, model.file->run.protocol.scheme.names());
    setThresholds(model.file->thresholds);
    connect(&m_reader, &Worker::failed, this, &Inspection::failed);
}

void VerdictInspection::select(const VerdictEntry& entry)
{
    emit picked();
    const ScoredCase scored{.source = {.sample = entry.verdict->sample, .context = entry.verdict->context},
                            .score = entry.verdict->score,
                            .role = Role::Unused};
    const InputBatch& batch = entry.finding->batch;
    m_reader.cancel();
    if (batch.data) {
        setSelected(scored, batch.data, entry.name());
        return;
    }
    setSelected({});
    m_reader.request(
        [model = model(), input = batch.input, time = entry.finding->time, scored](JobControl& control) {
            std::vector<Problem> problems;
            Dataset data = *InputReader(*model.file, {}).read(input, problems, control).data;
            if (QFileInfo(input.file.path).lastModified() != time || scored.source.sample.index() >= data.size()) {
                fail(input.name, QObject::tr("has changed since it was judged. Add it again."));
            }
            // So that it has the colours of the normal clip beside it.
            data.valueRange = model.experiment ? model.experiment->dataset->valueRange : data.valueRange;
            return std::make_shared<const Dataset>(std::move(data));
        },
        [this, scored, title = entry.name()](const std::shared_ptr<const Dataset>& data) {
            setSelected(scored, data, title);
        });
}

void VerdictInspection::selectKnown(Case source)
{
    emit picked();
    setSelected({});
    m_reader.request(
        [loader = m_reconstructor, model = model(), source](JobControl& control) {
            return scoreSample(loader->detectorOf(model), *model.experiment, source.sample, source.context, control);
        },
        [this](const ScoredCase& scored) { setSelected(scored, model().experiment->dataset); });
}

} // namespace oddscope
