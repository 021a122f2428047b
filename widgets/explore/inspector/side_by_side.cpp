#include "widgets/explore/inspector/side_by_side.h"

#include "core/numeric/data_kind.h"
#include "widgets/common/controls.h"
#include "widgets/samples/sample_picture.h"

#include <QGridLayout>
#include <QLabel>

#include <algorithm>

namespace oddscope {

SideBySide::SideBySide(const QString& name, DataKind kind, const QString& otherCaption, BarList* rows)
    : m_views{new PictureView(name + "Own"), new PictureView(name + "Other"), new PictureView(name + "Difference")}
{
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->setHorizontalSpacing(4);
    grid->setVerticalSpacing(2);
    grid->addWidget(rows, 0, 0);
    const bool isTable = kind == DataKind::Table;
    rows->setVisible(isTable);
    const QStringList captions{tr("Selected"), otherCaption, tr("Difference")};
    for (int place = 0; place < captions.size(); ++place) {
        QLabel* caption = makeLabel(captions[place], Look::Muted);
        PictureView* view = m_views.at(place);
        view->setAccessibleName(captions[place]);
        if (kind == DataKind::Images) {
            grid->addWidget(caption, 0, place);
            grid->addWidget(view, 1, place);
            // The last has a colour bar too.
            grid->setColumnStretch(place, place == 2 ? 3 : 2);
        } else {
            caption->setText(tr("%1\nin dB").arg(captions[place]));
            grid->addWidget(caption, place, 0, Qt::AlignTop);
            grid->addWidget(view, place, isTable ? 0 : 1);
        }
        caption->setVisible(!isTable);
        view->setVisible(!isTable);
    }
}

void SideBySide::showPictures(const Dataset& dataset, SampleId sample, std::span<const float> other)
{
    const auto picture = [&dataset](std::span<const float> frames, const ColourScale& scale) {
        constexpr QSize strip(320, 56);
        return dataset.kind == DataKind::Audio
                   ? spectrogramOf(frames, dataset.samples.frameWidth(), strip.width(), scale).scaled(strip)
                   : pictureOf(dataset, frames, scale);
    };
    const std::span<const float> own = dataset.samples.frames(sample);
    const ColourScale scale = ColourScale::ofSamples(dataset);
    const ColourScale bar = dataset.kind == DataKind::Audio ? scale : ColourScale();
    m_views[0]->setPicture(picture(own, scale), bar);
    m_views[1]->setPicture(picture(other, scale), bar);
    const ColourScale diverging = ColourScale::ofResiduals(dataset);
    m_views[2]->setPicture(picture(residualOf(own.first(std::min(own.size(), other.size())), other), diverging),
                           diverging);
}

} // namespace oddscope
