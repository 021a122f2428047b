#include "widgets/samples/picture_view.h"

#include "widgets/common/controls.h"
#include "widgets/theme/theme.h"

#include <QPainter>

namespace oddscope {

PictureView::PictureView(const QString& name)
{
    setObjectName(name);
    setMinimumSize(120, 56);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
}

void PictureView::setPicture(QImage picture, ColourScale scale)
{
    m_picture = std::move(picture);
    m_scale = std::move(scale);
    update();
}

void PictureView::paintEvent(QPaintEvent* /*event*/)
{
    if (m_picture.isNull()) {
        return;
    }
    constexpr int barWidth = 8;
    constexpr int labelWidth = 30;
    QPainter painter(this);
    const QSize room = size() - QSize(smallGap + barWidth + labelWidth, 1);
    const QRect picture = drawPicture(painter, {{}, m_picture.size().scaled(room, Qt::KeepAspectRatio)}, m_picture);

    const QRect bar(picture.right() + smallGap, picture.top(), barWidth, picture.height());
    QImage ramp(1, static_cast<int>(m_scale.colours.size()), QImage::Format_RGB32);
    for (int i = 0; i < ramp.height(); ++i) {
        ramp.setPixel(0, ramp.height() - 1 - i, m_scale.colours[i]);
    }
    painter.drawImage(bar, ramp);
    painter.setPen(theme().border);
    painter.drawRect(picture);
    painter.drawRect(bar);

    QFont small = font();
    small.setPointSizeF(small.pointSizeF() * 0.8);
    painter.setFont(small);
    painter.setPen(theme().muted);
    const QRect labels(bar.right() + 6, bar.top(), labelWidth, bar.height());
    painter.drawText(labels, Qt::AlignTop, QString::number(m_scale.high, 'g', 3));
    painter.drawText(labels, Qt::AlignVCenter, QString::number((m_scale.low + m_scale.high) / 2, 'g', 3));
    painter.drawText(labels, Qt::AlignBottom, QString::number(m_scale.low, 'g', 3));
}

} // namespace oddscope
