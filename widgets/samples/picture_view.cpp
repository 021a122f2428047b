#include "widgets/samples/picture_view.h"

#include "widgets/common/controls.h"
#include "widgets/samples/sample_picture.h"
#include "widgets/theme/theme.h"

#include <QPainter>

namespace oddscope {

PictureView::PictureView(const QString& name)
{
    setObjectName(name);
    setMinimumSize(56, 32);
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
    constexpr int labelWidth = 34;
    QPainter painter(this);
    const QSize room = size() - QSize(m_scale.colours.isEmpty() ? 1 : smallGap + barWidth + labelWidth, 1);
    const QRect picture = drawPicture(painter, {{}, m_picture.size().scaled(room, Qt::KeepAspectRatio)}, m_picture);

    const QRect bar(picture.right() + smallGap, picture.top(), barWidth, picture.height());
    painter.setPen(theme().border);
    painter.drawRect(picture);
    if (m_scale.colours.isEmpty()) {
        return;
    }

    QFont small = font();
    small.setPointSizeF(small.pointSizeF() * 0.8);
    painter.setFont(small);
    painter.setPen(theme().muted);
    drawColourBar(painter, bar, m_scale);
}

} // namespace oddscope
