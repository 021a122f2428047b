#pragma once

#include "widgets/plot/plot_style.h"

#include <QImage>
#include <QPainter>
#include <QPolygonF>

namespace oddscope {

// Qt writes no clip paths into SVG, and in a PDF what is clipped still takes room. So the geometry itself is cut.

/// The pieces of a line that lie in the box.
QList<QPolygonF> lineWithin(const QPolygonF& line, const QRectF& box);
QPolygonF areaWithin(QPolygonF outline, const QRectF& box);
/// Draws the part of an image that lies in the box. Enlarged pixels stay sharp, in any viewer of a file too.
void drawImageWithin(QPainter& painter, const QRectF& target, const QImage& image, const QRectF& box,
                     const PlotStyle& style);

} // namespace oddscope
