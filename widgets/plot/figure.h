#pragma once

#include "core/data/context_scheme.h"
#include "core/numeric/points.h"
#include "widgets/plot/colour_scale.h"

#include <QColor>
#include <QDateTime>
#include <QImage>
#include <QPolygonF>

#include <cstdint>
#include <functional>
#include <optional>
#include <utility>
#include <vector>

namespace oddscope {

/// A legend for more contexts than this would hide their curves.
constexpr std::size_t mostNamedCurves = 8;

/// A plot as a value: all that is needed to draw it anywhere, on any thread. None of its colours follows the theme.
struct Figure {
    struct Axis {
        QString label{};
        /// Nothing to fit the data.
        std::optional<std::pair<double, double>> range{};
        bool logarithmic = false;
        /// In place of numbers: the ticks at 0, 1 and so on. Up the side, the first is at the top.
        QStringList names{};
        /// Places with their texts, in place of all other ticks.
        QList<std::pair<double, QString>> ticks{};
        /// If it is valid, the values are seconds since then, and the ticks are dates and times.
        QDateTime timeOrigin{};
        /// Its numbers mean nothing.
        bool isBare = false;
        /// Around the range, so that a curve along an edge is not cut in half.
        bool hasMargin = true;
    };

    /// Its points are joined in their order, so a curve may rise straight up.
    struct Series {
        enum class Line : std::uint8_t { Solid, Bold, Dashed, None };

        struct Bar {
            double from = 0;
            double to = 0;
            double value = 0;
        };

        /// Empty to keep it out of the legend.
        QString name{};
        QColor colour;
        Line line = Line::Solid;

        QList<QPointF> points{};
        /// Of single points: for each, half the width of a bar through it.
        QList<double> errors{};
        /// Its name among the plotted numbers, where it has none in the legend.
        QString tag{};
        /// The outline of an area to tint in its colour.
        QPolygonF band{};
        /// If its points only outline bars: their extents along x, and what they measure.
        std::vector<Bar> bars{};
        /// What to say of a place on the line that the pointer is near.
        std::function<QString(QPointF)> describe{};
    };

    /// One of many samples. Its shape is that of its role.
    struct Dot {
        QPointF place;
        /// The half axes of an ellipse around it, if it has one.
        QPointF spread;
        QRgb colour = 0;
        /// Its place in `dotNames`.
        std::uint16_t name = 0;
        Role role = Role::Normal;
        /// It is grey, and behind the others.
        bool isFaded = false;
    };

    /// A place that stands out, over everything else.
    struct Marker {
        enum class Shape : std::uint8_t {
            Knob,
            Bar, ///< upright, and one unit high
            Cross,
        };

        QPointF place;
        QColor colour;
        Shape shape = Shape::Knob;
        QString label{};
        /// The series that it lies on, if any.
        std::optional<std::size_t> series{};
    };

    /// It fills the axes, with a point of `cells` for each row from the top.
    struct Heatmap {
        Points cells{};
        ColourScale scale{};
        /// The text of a value, which a cell shows if it has the room.
        std::function<QString(float)> write{};
        std::function<QString(std::size_t row, std::size_t column)> describe{};
        bool hasBar = true;
        QString unit{};
    };

    struct Picture {
        QRectF area;
        QImage image;
    };

    /// For `legend`: to the right of the axes, where it hides nothing. In a file a wide one goes below them, unless
    /// Qt::AlignAbsolute is added.
    static constexpr Qt::Alignment besidePlot = Qt::AlignRight;
    static constexpr Qt::Alignment belowPlot = Qt::AlignBottom;
    static constexpr Qt::Alignment noLegend = {};

    Axis x{};
    Axis y{};
    std::vector<Series> series{};
    std::vector<Dot> dots{};
    /// What their colours stand for, even where there are too many for a legend.
    QStringList dotNames{};
    /// Behind the dots.
    std::vector<Picture> backdrop{};
    std::vector<Marker> markers{};
    Heatmap heatmap{};
    Qt::Alignment legend = Qt::AlignTop | Qt::AlignRight;
    /// Shown over the plot, for example to say why it is empty.
    QString message{};
    QString title{};
    /// Two opposite corners of what is shown, in place of the axes' ranges.
    std::optional<std::pair<QPointF, QPointF>> zoom{};
    /// The selected dot's place.
    std::optional<QPointF> ringed{};
    /// With these, dots turn into thumbnails once few are in view.
    std::function<QImage(std::size_t dot)> pictureOfDot{};

    /// The height of the axes over their width that suits it. Where names go up the side, `rowHeight` counts instead.
    double aspect = 0.7;
    bool keepsAspect = false;
    double rowHeight = 18;

    /// With these, it is a grid of them, row by row, and has only a title and its heatmap's bar of its own.
    std::vector<Figure> panels{};
    std::size_t columns = 1;

    /// There is nothing but the message.
    [[nodiscard]] bool isEmpty() const { return !message.isEmpty(); }
};

/// For a heatmap with so many cells along it, each around a whole number.
inline Figure::Axis cellAxis(const QString& label, std::size_t count, const QStringList& names = {})
{
    return {.label = label, .range = {{-0.5, static_cast<double>(count) - 0.5}}, .names = names, .hasMargin = false};
}

} // namespace oddscope
