#include "widgets/plot/plot_layout.h"

#include "widgets/plot/legend.h"

#include <algorithm>
#include <cmath>
#include <tuple>

namespace oddscope {
namespace {

constexpr double tickReach = 6;

double widestOf(const std::vector<AxisScale::Tick>& ticks, const Lettering& lettering)
{
    double widest = 0;
    for (const AxisScale::Tick& tick : ticks) {
        widest = std::max(widest, lettering.widthOf(tick.text));
    }
    return widest;
}

/// To the right of the axes.
double colourBarRoom(const Figure::Heatmap& heatmap, const Lettering& lettering)
{
    double widest = 0;
    for (const QString& label : colourBarLabels(heatmap)) {
        widest = std::max(widest, lettering.widthOf(label));
    }
    return widest + 20;
}

/// Sets all that follows from the area.
void placeTicks(PlotLayout& layout, const Figure& figure, const PlotStyle& style)
{
    const Lettering& lettering = style.lettering;
    const QRectF& area = layout.area;
    layout.hasAxes = figure.x.range || figure.message.isEmpty() || !figure.x.label.isEmpty();
    layout.x = AxisScale::of(figure, Qt::Horizontal);
    layout.y = AxisScale::of(figure, Qt::Vertical);
    const bool descends = !figure.y.names.isEmpty();
    std::tie(layout.x.from, layout.x.to) = std::pair(area.left(), area.right());
    std::tie(layout.y.from, layout.y.to) =
        descends ? std::pair(area.top(), area.bottom()) : std::pair(area.bottom(), area.top());
    if (!layout.hasAxes) {
        layout.tickRoom = {0, 0};
        return;
    }
    layout.yTicks = layout.y.ticks(figure.y, (descends ? 0.78 : 1.9) * lettering.height());
    const double numberSpacing = std::max(40.0, widestOf(layout.x.ticks(figure.x, 60), lettering) + 14);
    layout.xTicks = layout.x.ticks(figure.x, figure.x.names.isEmpty() ? numberSpacing : 0.85 * lettering.height());
    layout.slantsNames =
        !figure.x.names.isEmpty() &&
        (widestOf(layout.xTicks, lettering) + 4) * static_cast<double>(layout.xTicks.size()) > area.width();
    const double longest = (style.isForFile ? 0.64 : 0.36) * layout.bounds.width();
    for (AxisScale::Tick& tick : layout.yTicks) {
        tick.text = lettering.elided(tick.text, longest);
    }
    for (AxisScale::Tick& tick : layout.xTicks) {
        tick.text = layout.slantsNames
                        ? lettering.elided(tick.text, style.isForFile ? 110 : 0.22 * layout.bounds.height())
                        : tick.text;
    }
    const double below = layout.slantsNames ? (0.87 * widestOf(layout.xTicks, lettering)) + 4 : lettering.height();
    // In steps, so that the axes seldom move while the user pans.
    const double beside =
        style.isForFile ? widestOf(layout.yTicks, lettering) : 8 * std::ceil(widestOf(layout.yTicks, lettering) / 8);
    layout.tickRoom = {layout.yTicks.empty() ? 0 : beside + tickReach,
                       layout.xTicks.empty() ? 0 : below + tickReach - 2};
}

/// For each column of panels and for each row, what the axes of any of them need around them.
struct Grid {
    std::vector<QMarginsF> ofColumns;
    std::vector<QMarginsF> ofRows;
    /// Those of all rows and columns, and of the figure's own title and colour bar, added up.
    QSizeF taken;
    double top = 0;

    Grid(const Figure& figure, QSizeF room, const PlotStyle& style)
        : ofColumns(figure.columns),
          ofRows((figure.panels.size() + figure.columns - 1) / figure.columns),
          top(figure.title.isEmpty() ? 0 : style.lettering.height() + 4)
    {
        const QSizeF cell(room.width() / static_cast<double>(ofColumns.size()),
                          room.height() / static_cast<double>(ofRows.size()));
        for (std::size_t index = 0; index < figure.panels.size(); ++index) {
            const QMarginsF own = PlotLayout::marginsOf(figure.panels[index], cell, style);
            ofColumns[index % figure.columns] = ofColumns[index % figure.columns] | own;
            ofRows[index / figure.columns] = ofRows[index / figure.columns] | own;
        }
        taken = {figure.heatmap.scale.colours.isEmpty() ? 0 : colourBarRoom(figure.heatmap, style.lettering), top};
        for (const QMarginsF& column : ofColumns) {
            taken.rwidth() += column.left() + column.right();
        }
        for (const QMarginsF& row : ofRows) {
            taken.rheight() += row.top() + row.bottom();
        }
    }
};

double naturalAreaHeight(const Figure& figure, double width)
{
    if (figure.keepsAspect) {
        return figure.aspect * width;
    }
    if (!figure.y.names.isEmpty() && figure.y.ticks.isEmpty()) {
        return std::clamp(figure.rowHeight * static_cast<double>(figure.y.names.size()), 60.0, 560.0);
    }
    return figure.aspect * std::min(width, 400.0);
}

} // namespace

QMarginsF PlotLayout::marginsOf(const Figure& figure, QSizeF room, const PlotStyle& style)
{
    const double line = style.lettering.height();
    const Legend legend(figure, room, style);
    const bool isBare = figure.x.isBare && figure.y.isBare;
    QMarginsF fixed(1, isBare ? 2 : 6, isBare ? 2 : 12, 1);
    fixed.setTop(figure.title.isEmpty() ? fixed.top() : line + 5);
    fixed += QMarginsF(figure.y.label.isEmpty() ? 0 : line + 3, 0, 0, figure.x.label.isEmpty() ? 0 : line + 2);
    if (figure.heatmap.cells.size() > 0 && figure.heatmap.hasBar) {
        fixed.setRight(colourBarRoom(figure.heatmap, style.lettering));
    } else if (legend.place() == Figure::besidePlot) {
        fixed.setRight(std::max(fixed.right(), legend.size().width() + 4));
    }
    fixed.setBottom(fixed.bottom() + (legend.place() == Figure::belowPlot ? legend.size().height() : 0));

    // The ticks depend on the room that they leave.
    PlotLayout trial{.bounds = {{}, room}, .tickRoom = {30, line}};
    QMarginsF margins;
    for (int round = 0; round < 3; ++round) {
        margins = fixed + QMarginsF(trial.tickRoom.width(), 0, 0, trial.tickRoom.height());
        trial.area = {{}, room.shrunkBy(margins).expandedTo({8, 8})};
        placeTicks(trial, figure, style);
    }
    if (trial.slantsNames) {
        margins.setLeft(std::max(margins.left(), style.lettering.widthOf(trial.xTicks.front().text) / 2));
    }
    return margins;
}

PlotLayout PlotLayout::of(const Figure& figure, const QRectF& bounds, const PlotStyle& style,
                          std::optional<QMarginsF> margins)
{
    PlotLayout layout{.area = bounds - (margins ? *margins : marginsOf(figure, bounds.size(), style)),
                      .bounds = bounds};
    layout.area.setSize(layout.area.size().expandedTo({8, 8}));
    if (figure.keepsAspect) {
        const QPointF centre = layout.area.center();
        layout.area.setSize(QSizeF(1, figure.aspect).scaled(layout.area.size(), Qt::KeepAspectRatio));
        layout.area.moveCenter(centre);
    }
    if (!style.isForFile) {
        layout.area = layout.area.toRect();
    }
    placeTicks(layout, figure, style);
    return layout;
}

QStringList colourBarLabels(const Figure::Heatmap& heatmap)
{
    const ColourScale& scale = heatmap.scale;
    return {QString::number(scale.high, 'g', 3),
            heatmap.unit.isEmpty() ? QString::number((scale.low + scale.high) / 2, 'g', 4) : heatmap.unit,
            QString::number(scale.low, 'g', 3)};
}

std::vector<PlotLayout> layOutPanels(const Figure& figure, const QRectF& bounds, const PlotStyle& style)
{
    const Grid grid(figure, bounds.size(), style);
    const QSizeF left = bounds.size() - grid.taken;
    const QSizeF area(left.width() / static_cast<double>(grid.ofColumns.size()),
                      left.height() / static_cast<double>(grid.ofRows.size()));
    std::vector<PlotLayout> layouts;
    QRectF cell(bounds.left(), bounds.top() + grid.top, 0, 0);
    for (std::size_t index = 0; index < figure.panels.size(); ++index) {
        const QMarginsF& column = grid.ofColumns[index % figure.columns];
        const QMarginsF& row = grid.ofRows[index / figure.columns];
        const QMarginsF margins(column.left(), row.top(), column.right(), row.bottom());
        cell = {index % figure.columns == 0 ? QPointF(bounds.left(), cell.bottom()) : cell.topRight(),
                area.grownBy(margins)};
        layouts.push_back(PlotLayout::of(figure.panels[index], cell, style, margins));
    }
    return layouts;
}

double naturalHeightOf(const Figure& figure, double width, const PlotStyle& style)
{
    const QSizeF room(width, 2 * width);
    if (figure.panels.empty()) {
        const QMarginsF margins = PlotLayout::marginsOf(figure, room, style);
        return margins.top() + margins.bottom() + naturalAreaHeight(figure, width - margins.left() - margins.right());
    }
    const Grid grid(figure, room, style);
    return grid.taken.height() + (static_cast<double>(grid.ofRows.size()) *
                                  naturalAreaHeight(figure.panels.front(), (width - grid.taken.width()) /
                                                                               static_cast<double>(figure.columns)));
}

} // namespace oddscope
