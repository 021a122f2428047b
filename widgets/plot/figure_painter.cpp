#include "widgets/plot/figure_painter.h"

#include "core/data/context_scheme.h"
#include "widgets/plot/axis_scale.h"
#include "widgets/plot/clipping.h"
#include "widgets/plot/legend.h"
#include "widgets/samples/sample_picture.h"

#include <QGuiApplication>
#include <QImage>
#include <QPen>

#include <algorithm>

namespace oddscope {
namespace {

void paintColourBar(QPainter& painter, const QRectF& beside, const Figure::Heatmap& heatmap, const PlotStyle& style)
{
    const ColourScale scale = style.scaleFor(heatmap.scale);
    const QRectF bar(beside.right() + 5, beside.top(), 6, beside.height());
    drawImageWithin(painter, bar, scale.ramp(), bar, style);
    const auto label = [&](double y, Qt::Alignment side, const QString& text) {
        style.lettering.draw(painter, {bar.right() + 3, y}, side | Qt::AlignLeft, text, style.labels);
    };
    const QStringList texts = colourBarLabels(heatmap);
    label(bar.top() - 2, Qt::AlignTop, texts[0]);
    label(bar.bottom() + 2, Qt::AlignBottom, texts[2]);
    if (bar.height() > 2.6 * style.lettering.height()) {
        label(bar.center().y(), {}, texts[1]);
    }
}

void paintHeatmap(QPainter& painter, const Figure::Heatmap& heatmap, const QRectF& area, const PlotStyle& style)
{
    const QImage cells = style.scaleFor(heatmap.scale).imageOf(heatmap.cells);
    drawImageWithin(painter, area, cells, area, style);
    if (heatmap.hasBar) {
        paintColourBar(painter, area, heatmap, style);
    }
    const QSizeF size(area.width() / cells.width(), area.height() / cells.height());
    const auto fits = [&](float value) { return style.lettering.widthOf(heatmap.write(value)) + 4 < size.width(); };
    if (!heatmap.write || size.height() < style.lettering.height() ||
        !std::ranges::all_of(heatmap.cells.values, fits)) {
        return;
    }
    for (int row = 0; row < cells.height(); ++row) {
        for (int column = 0; column < cells.width(); ++column) {
            style.lettering.draw(painter,
                                 area.topLeft() + QPointF((column + 0.5) * size.width(), (row + 0.5) * size.height()),
                                 {}, heatmap.write(heatmap.cells[row][column]),
                                 qGray(cells.pixel(column, row)) > 140 ? Qt::black : Qt::white);
        }
    }
}

/// Thin, level or upright, and on the screen one sharp pixel wide.
void rule(QPainter& painter, QPointF from, QPointF to, const QColor& colour, const PlotStyle& style)
{
    painter.setRenderHint(QPainter::Antialiasing, style.isForFile);
    painter.setPen(QPen(colour, style.isForFile ? 0.7 : 1, Qt::SolidLine, Qt::FlatCap));
    painter.drawLine(from, to);
    painter.setRenderHint(QPainter::Antialiasing);
}

void paintGrid(QPainter& painter, const PlotLayout& layout, const PlotStyle& style)
{
    const QRectF& area = layout.area;
    for (const AxisScale::Tick& tick : layout.xTicks) {
        rule(painter, {layout.x.pixelOf(tick.value), area.top()}, {layout.x.pixelOf(tick.value), area.bottom()},
             style.grid, style);
    }
    for (const AxisScale::Tick& tick : layout.yTicks) {
        rule(painter, {area.left(), layout.y.pixelOf(tick.value)}, {area.right(), layout.y.pixelOf(tick.value)},
             style.grid, style);
    }
}

void paintAxes(QPainter& painter, const Figure& figure, const PlotLayout& layout, const PlotStyle& style)
{
    const QRectF& area = layout.area;
    const QRectF& bounds = layout.bounds;
    const Lettering& lettering = style.lettering;
    if (!figure.x.isBare) {
        rule(painter, area.bottomLeft(), area.bottomRight(), style.axes, style);
    }
    if (!figure.y.isBare) {
        rule(painter, area.topLeft(), area.bottomLeft(), style.axes, style);
    }
    for (const auto& [value, text] : layout.xTicks) {
        const QPointF foot(layout.x.pixelOf(value), area.bottom());
        rule(painter, foot, foot + QPointF(0, 3), style.axes, style);
        if (layout.slantsNames) {
            lettering.draw(painter, foot + QPointF(0, 6), Qt::AlignRight, text, style.labels, -60);
        } else {
            lettering.draw(painter, {std::min(foot.x(), bounds.right() - (lettering.widthOf(text) / 2)), foot.y() + 4},
                           Qt::AlignTop, text, style.labels);
        }
    }
    for (const auto& [value, text] : layout.yTicks) {
        const QPointF foot(area.left(), layout.y.pixelOf(value));
        rule(painter, foot, foot - QPointF(3, 0), style.axes, style);
        lettering.draw(painter, foot - QPointF(6, 0), Qt::AlignRight, text, style.labels);
    }
    // A long label moves off the middle before it loses letters.
    const QString across = lettering.elided(figure.x.label, bounds.width() - 2);
    lettering.draw(painter,
                   {std::min(area.center().x(), bounds.right() - 1 - (lettering.widthOf(across) / 2)),
                    area.bottom() + layout.tickRoom.height() + 1},
                   Qt::AlignTop, across, style.labels);
    const QString up = lettering.elided(figure.y.label, bounds.height() - 2);
    lettering.draw(painter,
                   {std::max(area.left() - layout.tickRoom.width() - 3, bounds.left() + lettering.height()),
                    std::max(area.center().y(), bounds.top() + 1 + (lettering.widthOf(up) / 2))},
                   Qt::AlignBottom, up, style.labels, -90);
}

void paintPoints(QPainter& painter, const Figure& figure, const Figure::Series& series, const PlotLayout& layout,
                 const PlotStyle& style)
{
    const QPainterPath shape = style.shapeOf(figure, series.colour.rgb(), Role::Normal);
    painter.setPen(QPen(series.colour, 1));
    for (qsizetype index = 0; index < series.points.size(); ++index) {
        const QPointF& place = series.points[index];
        if (const QPointF error(series.errors.value(index), 0); !error.isNull()) {
            for (const QPolygonF& piece :
                 lineWithin(QPolygonF({layout.pixelOf(place - error), layout.pixelOf(place + error)}), layout.area)) {
                painter.drawPolyline(piece);
            }
        }
        if (layout.area.contains(layout.pixelOf(place))) {
            fillShape(painter, shape, layout.pixelOf(place), 3.4, series.colour);
        }
    }
}

void paintSeries(QPainter& painter, const Figure& figure, const PlotLayout& layout, const PlotStyle& style)
{
    for (const Figure::Series& series : figure.series) {
        QPolygonF outline;
        std::ranges::transform(series.band, std::back_inserter(outline),
                               [&layout](QPointF place) { return layout.pixelOf(place); });
        QColor tint = series.colour;
        tint.setAlphaF(0.25F);
        painter.setPen(Qt::NoPen);
        painter.setBrush(tint);
        if (!outline.isEmpty()) {
            painter.drawPolygon(areaWithin(outline, layout.area));
        }
    }
    painter.setBrush(Qt::NoBrush);
    for (const Figure::Series& series : figure.series) {
        if (series.line == Figure::Series::Line::None || series.points.size() == 1) {
            paintPoints(painter, figure, series, layout, style);
            continue;
        }
        const QPen pen = style.penOf(figure, series);
        painter.setPen(pen);
        for (const QPolygonF& piece : lineWithin(pixelsOf(series, layout), layout.area)) {
            // The screen's rasteriser takes many times as long over a whole jagged line as over its steps.
            for (qsizetype end = 1; end < piece.size() && !style.isForFile && pen.style() == Qt::SolidLine; ++end) {
                painter.drawLine(piece[end - 1], piece[end]);
            }
            if (style.isForFile || pen.style() != Qt::SolidLine) {
                painter.drawPolyline(piece);
            }
        }
    }
}

void paintLegend(QPainter& painter, const Figure& figure, const PlotLayout& layout, const PlotStyle& style)
{
    const Legend legend(figure, layout.bounds.size(), style);
    const QRectF inside = layout.area.adjusted(4, 4, -4, -4);
    QRectF box(inside.topLeft(), legend.size());
    if (legend.place() == Figure::besidePlot) {
        box.moveTopLeft(layout.area.topRight() + QPointF(4, -2));
    } else if (legend.place() == Figure::belowPlot) {
        box.moveCenter(layout.area.center());
        box.moveBottomRight({std::min(box.right(), layout.bounds.right()), layout.bounds.bottom()});
    } else {
        box.moveLeft(legend.place().testFlag(Qt::AlignRight) ? inside.right() - box.width() : inside.left());
        box.moveTop(legend.place().testFlag(Qt::AlignBottom) ? inside.bottom() - box.height() : inside.top());
    }
    legend.paint(painter, box.topLeft());
}

/// It leaves out a label that would cover one of `labels`, and otherwise adds its own.
void paintMarker(QPainter& painter, const Figure::Marker& marker, const PlotLayout& layout, const PlotStyle& style,
                 QList<QRectF>& labels)
{
    using Shape = Figure::Marker::Shape;
    const QPointF centre = layout.pixelOf(marker.place);
    const double size = style.isForFile ? 0.7 : 1;
    QPointF labelAt = centre;
    if (marker.shape == Shape::Cross) {
        const QPainterPath cross = crossAt(centre, QPointF(5, 5) * size);
        strokeBoldly(painter, cross, 5 * size, style);
        painter.strokePath(cross, QPen(marker.colour, 3 * size, Qt::SolidLine, Qt::RoundCap));
    } else {
        painter.setPen(QPen(style.text, 1.5 * size));
        if (marker.shape == Shape::Bar) {
            const QPointF top = layout.pixelOf(marker.place - QPointF(0, 0.46));
            painter.drawLine(top, layout.pixelOf(marker.place + QPointF(0, 0.46)));
            labelAt.setY(std::min(centre.y(), top.y() + 7));
        }
        painter.setBrush(marker.colour);
        painter.drawEllipse(centre, 4.5 * size, 4.5 * size);
    }
    if (marker.label.isEmpty()) {
        return;
    }
    const QString text = style.lettering.elided(marker.label, (layout.area.width() / 2) - 15);
    QRectF box(0, 0, style.lettering.widthOf(text) + 6, style.lettering.height());
    box.moveCenter(labelAt);
    box.moveLeft(labelAt.x() + 9 + box.width() > layout.area.right() ? labelAt.x() - (9 * size) - box.width()
                                                                     : labelAt.x() + (9 * size));
    if (std::ranges::any_of(labels,
                            [&box](const QRectF& other) { return other.intersects(box.adjusted(1, 1, -1, -1)); })) {
        return;
    }
    labels << box;
    QColor behind = style.background;
    behind.setAlphaF(0.8F);
    painter.fillRect(box, behind);
    style.lettering.draw(painter, box.center(), {}, text, style.text);
}

/// Centred on `middle`, as far as the bounds allow.
void paintTitle(QPainter& painter, const QString& title, const Lettering& lettering, QPointF middle,
                const QRectF& bounds, const QColor& colour)
{
    const QString text = lettering.elided(title, bounds.width() - 2);
    const double half = lettering.widthOf(text) / 2;
    lettering.draw(
        painter,
        {qBound(bounds.left() + half, middle.x(), std::max(bounds.left() + half, bounds.right() - half)), middle.y()},
        Qt::AlignBottom, text, colour);
}

} // namespace

void paintFigure(QPainter& painter, const Figure& figure, const QRectF& bounds, const PlotStyle& style)
{
    const std::vector<PlotLayout> layouts = figure.panels.empty() ? std::vector{PlotLayout::of(figure, bounds, style)}
                                                                  : layOutPanels(figure, bounds, style);
    for (std::size_t index = 0; index < layouts.size(); ++index) {
        const Figure& own = figure.panels.empty() ? figure : figure.panels[index];
        const PlotLayout& layout = layouts[index];
        DotLayer dots(own);
        paintPlot(painter, own, layout, style, dots);
        paintMarkers(painter, own, layout, style);
        if (!figure.panels.empty()) {
            paintTitle(painter, own.title, style.lettering, {layout.area.center().x(), layout.area.top() - 2},
                       layout.bounds, style.text);
        }
    }
    if (!figure.panels.empty() && !figure.heatmap.scale.colours.isEmpty()) {
        paintColourBar(painter, layouts.back().area, figure.heatmap, style);
    }
    paintTitle(painter, figure.title, style.lettering.bold(),
               {figure.panels.empty() ? layouts.front().area.center().x() : bounds.center().x(),
                bounds.top() + style.lettering.height() + 1},
               bounds, style.text);
}

void paintPlot(QPainter& painter, const Figure& figure, const PlotLayout& layout, const PlotStyle& style,
               DotLayer& dots)
{
    painter.save();
    painter.setRenderHints(QPainter::Antialiasing | QPainter::LosslessImageRendering);
    if (figure.heatmap.cells.size() > 0) {
        paintHeatmap(painter, figure.heatmap, layout.area, style);
    } else {
        paintGrid(painter, layout, style);
    }
    for (const Figure::Picture& picture : figure.backdrop) {
        const QRectF cell =
            QRectF(layout.pixelOf(picture.area.topLeft()), layout.pixelOf(picture.area.bottomRight())).normalized();
        QRectF target({}, QSizeF(picture.image.size()).scaled(cell.size() - QSizeF(2, 2), Qt::KeepAspectRatio));
        target.moveCenter(cell.center());
        drawImageWithin(painter, target, picture.image, layout.area, style);
    }
    if (!figure.backdrop.empty()) {
        QColor veil = style.background;
        veil.setAlphaF(0.3F);
        painter.fillRect(layout.area, veil);
    }
    dots.draw(painter, layout, style);
    paintSeries(painter, figure, layout, style);
    if (layout.hasAxes) {
        paintAxes(painter, figure, layout, style);
    }
    paintLegend(painter, figure, layout, style);
    const QStringList lines = figure.message.split('\n', Qt::SkipEmptyParts);
    const Lettering lettering = style.isForFile ? style.lettering : Lettering(QGuiApplication::font());
    QPointF middle = layout.area.center() - QPointF(0, static_cast<double>(lines.size() - 1) * lettering.height() / 2);
    for (const QString& line : lines) {
        painter.fillRect(QRectF(middle, middle)
                             .adjusted(-lettering.widthOf(line) / 2, -lettering.height() / 2,
                                       lettering.widthOf(line) / 2, lettering.height() / 2),
                         style.background);
        lettering.draw(painter, middle, {}, line, style.labels);
        middle.ry() += lettering.height();
    }
    painter.restore();
}

void paintMarkers(QPainter& painter, const Figure& figure, const PlotLayout& layout, const PlotStyle& style)
{
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    const double rim = figure.zoom ? 9 : -1;
    const QRectF inside = layout.area.adjusted(rim, rim, -rim, -rim);
    QList<QRectF> labels;
    for (const Figure::Marker& marker : figure.markers) {
        if (inside.contains(layout.pixelOf(marker.place))) {
            paintMarker(painter, marker, layout, style, labels);
        }
    }
    if (figure.ringed && inside.contains(layout.pixelOf(*figure.ringed))) {
        strokeBoldly(painter, circleAt(layout.pixelOf(*figure.ringed), style.isForFile ? 7 : 9),
                     style.isForFile ? 1.2 : 2, style);
    }
    painter.restore();
}

QPolygonF pixelsOf(const Figure::Series& series, const PlotLayout& layout)
{
    constexpr qsizetype mostExact = 300;
    QPolygonF pixels;
    for (const QPointF& place : series.points) {
        const QPointF pixel = layout.pixelOf(place);
        if (series.points.size() <= mostExact || pixels.isEmpty() || (pixel - pixels.back()).manhattanLength() > 0.5 ||
            &place == &series.points.back()) {
            pixels << pixel;
        }
    }
    return pixels;
}

void strokeBoldly(QPainter& painter, const QPainterPath& path, double width, const PlotStyle& style)
{
    painter.strokePath(path, QPen(style.background, width + (style.isForFile ? 2 : 3), Qt::SolidLine, Qt::RoundCap));
    painter.strokePath(path, QPen(style.text, width, Qt::SolidLine, Qt::RoundCap));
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

} // namespace oddscope
