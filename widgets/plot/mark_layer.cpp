#include "widgets/plot/mark_layer.h"

#include "widgets/plot/figure_view.h"
#include "widgets/samples/sample_picture.h"
#include "widgets/theme/theme.h"

#include <QPainterPath>
#include <QPen>

#include <algorithm>

namespace oddscope {
namespace {

/// With a rim in the colour of the background, so that it shows on anything.
void strokeBoldly(QPainter& painter, const QPainterPath& path, const QColor& colour, double width)
{
    painter.strokePath(path, QPen(theme().surface, width + 3, Qt::SolidLine, Qt::RoundCap));
    painter.strokePath(path, QPen(colour, width, Qt::SolidLine, Qt::RoundCap));
}

QPainterPath crossAt(QPointF centre, QPointF arm)
{
    QPainterPath path;
    for (const QPointF& each : {arm, QPointF(-arm.y(), arm.x())}) {
        path.moveTo(centre - each);
        path.lineTo(centre + each);
    }
    return path;
}

QPainterPath circleAt(QPointF centre, double radius)
{
    QPainterPath path;
    path.addEllipse(centre, radius, radius);
    return path;
}

} // namespace

void MarkLayer::refresh()
{
    if (parentPlot()->isVisible()) {
        layer()->replot();
    }
}

void MarkLayer::draw(QCPPainter* painter)
{
    painter->setRenderHint(QPainter::Antialiasing);
    painter->setFont(parentPlot()->xAxis->tickLabelFont());
    painter->setClipRect(area().adjusted(-6, -6, 6, 6));
    for (const Figure::Marker& marker : figure().markers) {
        drawMarker(*painter, marker);
    }
    if (ringedPlace) {
        strokeBoldly(*painter, circleAt(pixelOf(*ringedPlace), 9), theme().text, 2);
    }
    if (cursorPlace) {
        strokeBoldly(*painter, crossAt(pixelOf(*cursorPlace), {9, 0}), theme().text, 1.5);
    }
    QColor inside = theme().accent;
    inside.setAlphaF(0.12F);
    painter->setPen(QPen(theme().accent, 1));
    painter->setBrush(inside);
    painter->drawPolygon(lasso, Qt::WindingFill);
    painter->setClipping(false);
    if (!tip.text.isEmpty()) {
        drawTip(*painter);
    }
}

void MarkLayer::drawMarker(QPainter& painter, const Figure::Marker& marker) const
{
    using Shape = Figure::Marker::Shape;
    const QPointF centre = pixelOf(marker.place);
    QPointF labelAt = centre;
    if (marker.shape == Shape::Cross) {
        strokeBoldly(painter, crossAt(centre, {5, 5}), theme().text, 5);
        painter.strokePath(crossAt(centre, {5, 5}), QPen(marker.colour, 3, Qt::SolidLine, Qt::RoundCap));
    } else {
        if (marker.shape == Shape::Bar) {
            const QPointF top = pixelOf(marker.place - QPointF(0, 0.46));
            painter.setPen(QPen(theme().text, 1.5));
            painter.drawLine(top, pixelOf(marker.place + QPointF(0, 0.46)));
            labelAt.setY(std::min(centre.y(), top.y() + 7));
        }
        painter.setPen(QPen(theme().text, 1.5));
        painter.setBrush(marker.colour);
        painter.drawEllipse(centre, 4.5, 4.5);
    }
    if (marker.label.isEmpty()) {
        return;
    }
    QRectF box({}, QSizeF(painter.fontMetrics().size(Qt::TextSingleLine, marker.label)) + QSizeF(6, 0));
    box.moveCenter(labelAt);
    box.moveLeft(labelAt.x() + 9 + box.width() > area().right() ? labelAt.x() - 9 - box.width() : labelAt.x() + 9);
    QColor behind = theme().surface;
    behind.setAlphaF(0.8F);
    painter.fillRect(box, behind);
    painter.setPen(theme().text);
    painter.drawText(box, Qt::AlignCenter, marker.label);
}

void MarkLayer::drawTip(QPainter& painter) const
{
    constexpr int padding = 6;
    constexpr int away = 12;
    const int side = tip.picture.isNull() ? 0 : 56;
    const int indent = side > 0 ? side + padding : 0;
    const QRect room = parentPlot()->viewport().adjusted(1, 1, -1, -1);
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

    strokeBoldly(painter, circleAt(tip.pixel, 4), theme().text, 1.5);
    painter.setPen(theme().outline);
    painter.setBrush(theme().surface);
    painter.drawRoundedRect(box, 5, 5);
    box.adjust(padding, padding, -padding, -padding);
    if (side > 0) {
        drawPicture(painter, {box.topLeft(), QSize(side, side)}, tip.picture);
    }
    painter.setPen(theme().text);
    painter.drawText(box.adjusted(indent, 0, padding, 0), Qt::AlignVCenter | Qt::TextWordWrap, tip.text);
}

} // namespace oddscope
