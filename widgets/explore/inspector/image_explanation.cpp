#include "widgets/common/controls.h"
#include "widgets/explore/inspector/explanation.h"
#include "widgets/samples/picture_view.h"
#include "widgets/samples/sample_picture.h"

#include <QCoreApplication>
#include <QGridLayout>

namespace oddscope {
namespace {

class ImageExplanation : public Explanation {
    Q_DECLARE_TR_FUNCTIONS(ImageExplanation)

public:
    ImageExplanation()
    {
        m_residual->setToolTip(tr("Red: the input has more than the model expects. Blue: it has less."));
        auto* layout = new QGridLayout(this);
        layout->setContentsMargins({});
        layout->setSpacing(4);
        for (const auto& [caption, view] : {std::pair(makeLabel(tr("Input")), m_input),
                                            {m_reconstructionCaption, m_reconstruction},
                                            {makeLabel(tr("Input − reconstruction")), m_residual},
                                            {m_deviationCaption, m_deviation}}) {
            const int place = layout->count() / 2;
            layout->addWidget(caption, 2 * (place / 2), place % 2);
            layout->addWidget(view, (2 * (place / 2)) + 1, place % 2);
            layout->setColumnStretch(place % 2, 1);
            view->setAccessibleName(caption->text());
            view->setMaximumHeight(132);
            layout->setRowStretch((2 * (place / 2)) + 1, 100);
        }
        layout->setRowStretch(4, 1);
    }

    void explain(const TrainedModel& model, const std::shared_ptr<const Dataset>& data, Case source) override
    {
        worker().request(
            [loader = reconstructor(), model, data, source](JobControl& /*control*/) {
                return loader->detectorOf(model).reconstruct(data->samples, source);
            },
            [this, data](const Reconstruction& result) { display(*data, result); });
    }

private:
    void display(const Dataset& dataset, const Reconstruction& result)
    {
        const auto fill = [&dataset](PictureView* view, std::span<const float> values, const ColourScale& scale) {
            view->setPicture(pictureOf(dataset, values, scale), scale);
        };
        const std::span<const float> input = dataset.samples.frames(result.source.sample);
        fill(m_input, input, ColourScale::ofSamples(dataset));
        fill(m_reconstruction, result.frames, ColourScale::ofSamples(dataset));
        fill(m_residual, residualOf(input, result.frames), ColourScale::ofResiduals(dataset));
        const bool hasDeviation = !result.deviations.empty();
        const std::vector<float>& sizes = hasDeviation ? result.deviations : result.errors;
        fill(m_deviation, sizes, ColourScale::ofSizes(sizes));
        m_deviationCaption->setText(hasDeviation ? tr("Predictive deviation") : tr("Part in the score"));
        m_reconstructionCaption->setText(hasDeviation ? tr("Predictive mean") : tr("Reconstruction"));
        show();
    }

    PictureView* m_input = new PictureView("input");
    PictureView* m_reconstruction = new PictureView("reconstruction");
    QLabel* m_reconstructionCaption = makeLabel(tr("Reconstruction"));
    QLabel* m_deviationCaption = makeLabel(tr("Predictive deviation"));
    PictureView* m_deviation = new PictureView("deviation");
    PictureView* m_residual = new PictureView("residual");
};

} // namespace

Explanation* makeImageExplanation()
{
    return new ImageExplanation;
}

} // namespace oddscope
