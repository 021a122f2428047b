#include "widgets/plot/dot_layer.h"

#include "widgets/samples/sample_picture.h"
#include "widgets/theme/theme.h"

namespace oddscope {
namespace {

constexpr int stampSide = 14;
/// More ellipses than this hide each other.
constexpr std::size_t mostSpreads = 400;

QImage stampOf(const Figure::Dot& dot, double radius, double pixelRatio)
{
    QImage stamp(QSize(stampSide, stampSide) * pixelRatio, QImage::Format_ARGB32_Premultiplied);
    stamp.setDevicePixelRatio(pixelRatio);
    stamp.fill(Qt::transparent);
    QPainter painter(&stamp);
    const QPointF centre(stampSide / 2.0, stampSide / 2.0);
    if (dot.role == Role::Novel) {
        radius += 0.7;
        drawRoleMark(painter, centre, radius + 0.9, dot.role, theme().text);
    } else {
        painter.setOpacity(0.75);
    }
    drawRoleMark(painter, centre, radius, dot.role, dot.colour);
    return stamp;
}

} // namespace

QPointF DotLayer::pixelOf(QPointF place) const
{
    return {parentPlot()->xAxis->coordToPixel(place.x()), parentPlot()->yAxis->coordToPixel(place.y())};
}

void DotLayer::draw(QCPPainter* painter)
{
    painter->setRenderHint(QPainter::SmoothPixmapTransform);
    painter->setOpacity(0.55);
    for (const Figure::Picture& picture : m_figure->backdrop) {
        const QRectF area = QRectF(pixelOf(picture.area.topLeft()), pixelOf(picture.area.bottomRight())).normalized();
        drawPicture(*painter, area.adjusted(1, 1, -1, -1).toRect(), picture.image);
    }
    painter->setOpacity(1);
    drawSpreads(*painter);
    painter->setRenderHint(QPainter::SmoothPixmapTransform, false);
    const double radius = m_figure->dots.size() > 3000 ? 2.2 : 3.4;
    std::map<std::pair<QRgb, Role>, QImage> stamps;
    // Novelties are few, and go on top.
    for (const bool novel : {false, true}) {
        for (const Figure::Dot& dot : m_figure->dots) {
            if ((dot.role == Role::Novel) != novel) {
                continue;
            }
            QImage& stamp = stamps[{dot.colour, dot.role}];
            if (stamp.isNull()) {
                stamp = stampOf(dot, radius, parentPlot()->bufferDevicePixelRatio());
            }
            painter->drawImage(pixelOf(dot.place).toPoint() - QPoint(stampSide / 2, stampSide / 2), stamp);
        }
    }
}

void DotLayer::drawSpreads(QPainter& painter) const
{
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setBrush(Qt::NoBrush);
    const std::vector<Figure::Dot>& dots = m_figure->dots;
    for (std::size_t index = 0; index < dots.size(); index += (dots.size() / mostSpreads) + 1) {
        const Figure::Dot& dot = dots[index];
        if (!dot.spread.isNull()) {
            QColor colour(dot.colour);
            colour.setAlphaF(0.45F);
            painter.setPen(QPen(colour, 0));
            painter.drawEllipse(QRectF(pixelOf(dot.place - dot.spread), pixelOf(dot.place + dot.spread)).normalized());
        }
    }
    painter.restore();
}

} // namespace oddscope
