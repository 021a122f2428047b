#include "widgets/plot/area_layer.h"

#include "widgets/plot/figure_view.h"
#include "widgets/samples/sample_picture.h"
#include "widgets/theme/theme.h"

#include <QImage>
#include <QPolygonF>

#include <algorithm>

namespace oddscope {

void AreaLayer::draw(QCPPainter* painter)
{
    if (figure().heatmap.cells.size() > 0) {
        drawHeatmap(*painter);
    }
    painter->setClipRect(area());
    for (const Figure::Picture& picture : figure().backdrop) {
        const QRectF cell = QRectF(pixelOf(picture.area.topLeft()), pixelOf(picture.area.bottomRight())).normalized();
        painter->setOpacity(0.7);
        drawPicture(*painter, cell.adjusted(1, 1, -1, -1).toRect(), picture.image);
    }
    painter->setRenderHint(QPainter::Antialiasing);
    painter->setPen(Qt::NoPen);
    for (const Figure::Series& series : figure().series) {
        QPolygonF outline;
        for (const QPointF& place : series.band) {
            outline << pixelOf(place);
        }
        painter->setOpacity(0.25);
        painter->setBrush(series.colour);
        painter->drawPolygon(outline);
    }
}

void AreaLayer::drawHeatmap(QPainter& painter) const
{
    const Figure::Heatmap& heatmap = figure().heatmap;
    QImage cells(static_cast<int>(heatmap.cells.width), static_cast<int>(heatmap.cells.size()), QImage::Format_RGB32);
    std::ranges::transform(heatmap.cells.values, reinterpret_cast<QRgb*>(cells.bits()),
                           [&heatmap](float value) { return heatmap.scale.colourOf(value); });
    painter.drawImage(area(), cells);
    painter.setFont(parentPlot()->xAxis->tickLabelFont());
    painter.setPen(theme().muted);
    drawColourBar(painter, {area().right() + 8, area().top(), 8, area().height()}, heatmap.scale);

    const QSizeF size(1.0 * area().width() / cells.width(), 1.0 * area().height() / cells.height());
    if (!heatmap.write || size.height() < painter.fontMetrics().height() ||
        size.width() < painter.fontMetrics().horizontalAdvance("0.00000")) {
        return;
    }
    for (int row = 0; row < cells.height(); ++row) {
        for (int column = 0; column < cells.width(); ++column) {
            painter.setPen(qGray(cells.pixel(column, row)) > 140 ? Qt::black : Qt::white);
            painter.drawText(QRectF(area().topLeft() + QPointF(column * size.width(), row * size.height()), size),
                             Qt::AlignCenter, heatmap.write(heatmap.cells[row][column]));
        }
    }
}

} // namespace oddscope
