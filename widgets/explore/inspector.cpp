#include "widgets/explore/inspector.h"

#include "widgets/samples/sample_grid.h"

namespace oddscope {
namespace {

/// The share of the context's held-out normal samples that score lower.
double percentileOf(const RunRecord& record, const ScoredCase& scored)
{
    double lower = 0;
    double all = 0;
    for (const ScoredCase& normal : record.validation) {
        if (normal.source.context == scored.source.context) {
            lower += normal.score < scored.score ? 1 : 0;
            all += 1;
        }
    }
    return 100 * lower / std::max(all, 1.0);
}

} // namespace

Inspector::Inspector(Document& document) : m_document(&document)
{
    setFixedWidth(236);
    m_title->setObjectName("inspectedName");
    m_facts->setObjectName("inspectedFacts");
    m_residual->setToolTip(tr("Red: the input has more than the model expects. Blue: it has less."));
    auto* pictures = new QVBoxLayout(m_pictures);
    pictures->setContentsMargins({});
    pictures->setSpacing(4);
    for (const auto& [caption, view] : {std::pair(tr("Input"), m_input),
                                        {tr("Reconstruction"), m_reconstruction},
                                        {tr("Residual: input − reconstruction"), m_residual}}) {
        pictures->addWidget(makeLabel(caption));
        pictures->addWidget(view, 1);
        view->setAccessibleName(caption);
    }
    body()->addWidget(m_title);
    body()->addWidget(m_facts);
    body()->addWidget(m_error);
    body()->addWidget(m_pictures, 1);
    body()->addStretch();
    connect(&m_worker, &Worker::failed, this, [this](const QString& message) {
        m_pictures->hide();
        m_error->say(message);
    });
    clear();
}

void Inspector::inspect(const RunPointer& run, const ScoredCase& scored)
{
    m_worker.request(
        [reconstructor = m_reconstructor, experiment = m_document->experiment(), run, scored](JobControl& /*control*/) {
            return reconstructor->reconstruct(experiment, run, scored.source);
        },
        [this, scored](const std::vector<float>& frames) { showReconstruction(scored.source.sample, frames); });
    const QString& context = m_document->experiment().contexts().at(scored.source.context.index()).name;
    m_title->setText(describeSample(m_document->dataset(), scored.source.sample));
    m_facts->setText((scored.novel ? tr("◆ Novel in %1") : tr("● Normal in %1")).arg(context) + '\n' +
                     tr("Score %1, above %2% of its held-out normal samples")
                         .arg(scored.score, 0, 'g', 4)
                         .arg(percentileOf(run->record(), scored), 0, 'f', 1));
    m_error->say({});
}

void Inspector::clear()
{
    m_worker.cancel();
    m_title->setText(tr("No test sample selected"));
    m_facts->setText(tr("Select one in the gallery to see what the model makes of it."));
    m_error->say({});
    m_pictures->hide();
}

void Inspector::showReconstruction(SampleId sample, const std::vector<float>& frames)
{
    const Dataset& dataset = m_document->dataset();
    const std::span<const float> input = dataset.samples.frames(sample);
    std::vector<float> residual(frames.size());
    std::ranges::transform(input, frames, residual.begin(), std::minus());
    const auto show = [&dataset](PictureView* view, std::span<const float> values, const ColourScale& scale) {
        view->setPicture(pictureOf(dataset, values, scale), scale);
    };
    show(m_input, input, ColourScale::ofSamples());
    show(m_reconstruction, frames, ColourScale::ofSamples());
    show(m_residual, residual, ColourScale::ofResiduals());
    m_pictures->show();
}

} // namespace oddscope
