#pragma once

#include "widgets/plot/axis_scale.h"
#include "widgets/plot/figure.h"
#include "widgets/plot/plot_style.h"

#include <QMarginsF>

#include <optional>
#include <vector>

namespace oddscope {

/// Where the parts of a figure without panels go.
struct PlotLayout {

    /// Between the axes.
    QRectF area{};
    /// All that the figure may draw on.
    QRectF bounds{};
    AxisScale x{};
    AxisScale y{};
    std::vector<AxisScale::Tick> xTicks{};
    std::vector<AxisScale::Tick> yTicks{};
    /// Names that do not fit side by side.
    bool slantsNames = false;
    /// What the ticks' texts take, below the axes and to their left.
    QSizeF tickRoom{};
    /// Axes of no data and no meaning would only mislead.
    bool hasAxes = true;

    /// What the figure needs around its axes, if it has `room` in all.
    static QMarginsF marginsOf(const Figure& figure, QSizeF room, const PlotStyle& style);
    static PlotLayout of(const Figure& figure, const QRectF& bounds, const PlotStyle& style,
                         std::optional<QMarginsF> margins = {});

    [[nodiscard]] QPointF pixelOf(QPointF place) const { return {x.pixelOf(place.x()), y.pixelOf(place.y())}; }
    [[nodiscard]] QPointF placeOf(QPointF pixel) const { return {x.valueOf(pixel.x()), y.valueOf(pixel.y())}; }
};

/// From the top down.
QStringList colourBarLabels(const Figure::Heatmap& heatmap);

/// One for each panel. Their axes are of one size, and line up in rows and columns.
std::vector<PlotLayout> layOutPanels(const Figure& figure, const QRectF& bounds, const PlotStyle& style);
/// The height at which a figure of that width has the shape that suits it.
double naturalHeightOf(const Figure& figure, double width, const PlotStyle& style);

} // namespace oddscope
