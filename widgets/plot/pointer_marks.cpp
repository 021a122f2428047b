#include "widgets/plot/pointer_marks.h"

#include "widgets/plot/figure_painter.h"
#include "widgets/samples/sample_picture.h"

#include <QPen>

#include <algorithm>

#include "widgets/theme/theme.h"

namespace oddscope {
namespace {

void paintTip(QPainter& painter, const Tip& tip, const QRect& room, const PlotStyle& style)
{
    constexpr int padding = 6;
    constexpr int away = 12;
    painter.setFont(style.lettering.font());
    const int side = tip.picture.isNull() ? 0 : 56;
    const int indent = side > 0 ? side + padding : 0;
    const QSize text = painter.fontMetrics()
                           .boundingRect(QRect(0, 0, std::min(260, room.width() - indent - (2 * padding)), 0),
                                         Qt::TextWordWrap, tip.text)
                           .size();
    QRect box(0, 0, indent + text.width() + (2 * padding), std::max(side, text.height()) + (2 * padding));
    const auto beside = [](int at, int length, int end) {
        return std::max(1, at + away + length > end ? at - away - length : at + away);
    };
    box.moveTo(beside(qRound(tip.pixel.x()), box.width(), room.right()),
               beside(qRound(tip.pixel.y()), box.height(), room.bottom()));

    strokeBoldly(painter, circleAt(tip.pixel, 4), 1.5, style);
    painter.setPen(style.axes);
    painter.setBrush(style.background);
    painter.drawRoundedRect(box, 5, 5);
    box.adjust(padding, padding, -padding, -padding);
    if (side > 0) {
        drawPicture(painter, {box.topLeft(), QSize(side, side)}, tip.picture);
    }
    painter.setPen(style.text);
    painter.drawText(box.adjusted(indent, 0, padding, 0), Qt::AlignVCenter | Qt::TextWordWrap, tip.text);
}

} // namespace

void PointerMarks::paint(QPainter& painter, const PlotLayout& layout, const PlotStyle& style) const
{
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setClipRect(layout.area.adjusted(-6, -6, 6, 6));
    if (cursorPlace) {
        strokeBoldly(painter, crossAt(layout.pixelOf(*cursorPlace), {9, 0}), 1.5, style);
    }
    QColor inside = theme().accent;
    inside.setAlphaF(0.12F);
    painter.setPen(QPen(theme().accent, 1));
    painter.setBrush(inside);
    painter.drawPolygon(lasso, Qt::WindingFill);
    painter.setClipping(false);
    if (!tip.text.isEmpty()) {
        paintTip(painter, tip, layout.bounds.toRect().adjusted(1, 1, -1, -1), style);
    }
}

} // namespace oddscope
