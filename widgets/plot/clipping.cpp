#include "widgets/plot/clipping.h"

#include <QLineF>
#include <QTransform>

#include <algorithm>
#include <array>

namespace oddscope {
namespace {

/// For each side of the box, how far inside of it the point is.
std::array<double, 4> depthsOf(QPointF point, const QRectF& box)
{
    return {point.x() - box.left(), box.right() - point.x(), point.y() - box.top(), box.bottom() - point.y()};
}

} // namespace

QList<QPolygonF> lineWithin(const QPolygonF& line, const QRectF& box)
{
    QList<QPolygonF> pieces;
    bool continues = false;
    for (qsizetype end = 1; end < line.size(); ++end) {
        const std::array before = depthsOf(line[end - 1], box);
        const std::array after = depthsOf(line[end], box);
        // The shares of the step at which it enters the box and leaves it.
        double entry = 0;
        double exit = 1;
        for (std::size_t side = 0; side < before.size(); ++side) {
            const double crossing = before.at(side) / (before.at(side) - after.at(side));
            if (before.at(side) < 0) {
                entry = after.at(side) < 0 ? 2 : std::max(entry, crossing);
            } else if (after.at(side) < 0) {
                exit = std::min(exit, crossing);
            }
        }
        if (entry <= exit) {
            const QLineF step(line[end - 1], line[end]);
            if (!continues) {
                pieces << QPolygonF({step.pointAt(entry)});
            }
            pieces.back() << step.pointAt(exit);
        }
        continues = entry <= exit && exit == 1;
    }
    return pieces;
}

QPolygonF areaWithin(QPolygonF outline, const QRectF& box)
{
    for (std::size_t side = 0; side < 4; ++side) {
        QPolygonF kept;
        for (qsizetype index = 0; index < outline.size(); ++index) {
            const QLineF edge(outline[index], outline[(index + 1) % outline.size()]);
            const double before = depthsOf(edge.p1(), box).at(side);
            const double after = depthsOf(edge.p2(), box).at(side);
            if (before >= 0) {
                kept << edge.p1();
            }
            if ((before >= 0) != (after >= 0)) {
                kept << edge.pointAt(before / (before - after));
            }
        }
        outline = kept;
    }
    return outline;
}

void drawImageWithin(QPainter& painter, const QRectF& target, const QImage& image, const QRectF& box,
                     const PlotStyle& style)
{
    const QRectF shown = target.intersected(box);
    if (shown.isEmpty() || image.isNull()) {
        return;
    }
    const QTransform toImage = QTransform::fromTranslate(-target.left(), -target.top()) *
                               QTransform::fromScale(image.width() / target.width(), image.height() / target.height());
    const QRectF source = toImage.mapRect(shown);
    const QSize pixels = (shown.size() * style.pixelRatio).toSize().expandedTo({1, 1});
    painter.setRenderHint(QPainter::SmoothPixmapTransform, pixels.width() < source.width());
    if (!style.isForFile) {
        painter.drawImage(shown, image, source);
        return;
    }
    QImage part(pixels.expandedTo(source.size().toSize()),
                image.hasAlphaChannel() ? QImage::Format_ARGB32_Premultiplied : QImage::Format_RGB32);
    part.fill(Qt::transparent);
    QPainter(&part).drawImage(QRectF(part.rect()), image, source);
    painter.drawImage(shown, part);
}

} // namespace oddscope
