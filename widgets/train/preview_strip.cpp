#include "widgets/train/preview_strip.h"

#include "widgets/common/controls.h"
#include "widgets/samples/sample_picture.h"
#include "widgets/theme/theme.h"

#include <QPainter>

namespace oddscope {

PreviewStrip::PreviewStrip(const Dataset& dataset) : m_dataset(&dataset)
{
    setObjectName("previews");
    setMinimumSize(160, 120);
}

void PreviewStrip::setPreviews(std::vector<Reconstruction> previews, const QString& whyEmpty)
{
    m_previews = std::move(previews);
    m_whyEmpty = whyEmpty;
    update();
}

void PreviewStrip::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    if (m_previews.empty()) {
        painter.setPen(theme().muted);
        painter.drawText(rect(), Qt::AlignCenter | Qt::TextWordWrap, m_whyEmpty);
        return;
    }
    constexpr int columns = 2;
    constexpr int stripe = 3;
    const int count = static_cast<int>(m_previews.size());
    const QSize cell((width() + gap) / columns, (height() + smallGap) / ((count + 1) / columns));
    const int side = std::min((cell.width() - gap - 2) / 2, cell.height() - smallGap - stripe - 1);
    for (int i = 0; i < count; ++i) {
        const Reconstruction& preview = m_previews[i];
        const QRect input(i % columns * cell.width(), i / columns * cell.height(), side, side);
        drawPicture(painter, input, pictureOf(*m_dataset, preview.source.sample));
        drawPicture(painter, input.translated(side + 2, 0),
                    pictureOf(*m_dataset, preview.frames, ColourScale::ofSamples(*m_dataset)));
        painter.fillRect(input.left(), input.bottom() + 2, (2 * side) + 2, stripe,
                         contextColour(preview.source.context));
    }
}

} // namespace oddscope
