#include "widgets/export/sheet_view.h"

#include <QPainter>
#include <QSizePolicy>

#include "widgets/theme/theme.h"

namespace oddscope {

SheetView::SheetView(const QString& name)
{
    setObjectName(name);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
}

void SheetView::setPicture(QImage picture, const QString& message)
{
    m_picture = std::move(picture);
    m_message = message;
    update();
}

void SheetView::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    if (m_picture.isNull()) {
        painter.setPen(theme().muted);
        painter.drawText(rect(), Qt::AlignCenter | Qt::TextWordWrap, m_message);
        return;
    }
    QRect target({}, m_picture.size().scaled(size() - QSize(4, 4), Qt::KeepAspectRatio));
    target.moveCenter(rect().center());
    painter.drawImage(
        target, m_picture.scaled(target.size() * devicePixelRatio(), Qt::IgnoreAspectRatio, Qt::SmoothTransformation));
    painter.setPen(theme().outline);
    painter.drawRect(target.adjusted(-1, -1, 0, 0));
}

} // namespace oddscope
