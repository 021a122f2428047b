#pragma once

#include "widgets/plot/dot_layer.h"
#include "widgets/plot/figure.h"
#include "widgets/plot/plot_layout.h"
#include "widgets/plot/plot_style.h"

#include <QPainter>
#include <QPainterPath>
#include <QPolygonF>

namespace oddscope {

/// The one routine that draws a figure, on the screen and into files. It leaves the background as it is.
void paintFigure(QPainter& painter, const Figure& figure, const QRectF& bounds, const PlotStyle& style);

/// Its two steps for a figure without panels, for a view that keeps the first while the markers move.
void paintPlot(QPainter& painter, const Figure& figure, const PlotLayout& layout, const PlotStyle& style,
               DotLayer& dots);
void paintMarkers(QPainter& painter, const Figure& figure, const PlotLayout& layout, const PlotStyle& style);

/// The pixels that a series' line joins, in order. Of a long one, those within half a pixel of the last are left out.
QPolygonF pixelsOf(const Figure::Series& series, const PlotLayout& layout);

/// With a rim in the colour of the background, so that it shows on anything.
void strokeBoldly(QPainter& painter, const QPainterPath& path, double width, const PlotStyle& style);
QPainterPath crossAt(QPointF centre, QPointF arm);
QPainterPath circleAt(QPointF centre, double radius);

} // namespace oddscope
