#pragma once

#include "core/data/context_scheme.h"
#include "core/numeric/points.h"
#include "widgets/samples/sample_picture.h"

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

/// A plot as a value: all that is needed to draw it anywhere.
struct Figure {
    struct Axis {
        QString label{};
        /// Nothing to fit the data.
        std::optional<std::pair<double, double>> range{};
        bool logarithmic = false;
        /// In place of numbers: the ticks at 0, 1 and so on. Up the side, the first is at the top.
        QStringList names{};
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

        /// Empty to keep it out of the legend.
        QString name{};
        QColor colour;
        Line line = Line::Solid;
        QList<QPointF> points{};
        /// The outline of an area to tint in its colour.
        QPolygonF band{};
        /// What to say of a place on the line that the pointer is near.
        std::function<QString(QPointF)> describe{};
    };

    /// One of many samples. Its shape is that of its role.
    struct Dot {
        QPointF place;
        /// The half axes of an ellipse around it, if it has one.
        QPointF spread;
        QRgb colour = 0;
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

    /// A cell around each whole-numbered place, with a point of `cells` for each row.
    struct Heatmap {
        Points cells{};
        ColourScale scale{};
        /// The text of a value, which a cell shows if it has the room.
        std::function<QString(float)> write{};
        std::function<QString(std::size_t row, std::size_t column)> describe{};
    };

    struct Picture {
        QRectF area;
        QImage image;
    };

    /// For `legend`: to the right of the axes, where it hides nothing.
    static constexpr Qt::Alignment besidePlot = Qt::AlignRight;

    Axis x{};
    Axis y{};
    std::vector<Series> series{};
    std::vector<Dot> dots{};
    /// Behind the dots.
    std::vector<Picture> backdrop{};
    std::vector<Marker> markers{};
    Heatmap heatmap{};
    Qt::Alignment legend = Qt::AlignTop | Qt::AlignRight;
    /// Shown over the plot, for example to say why it is empty.
    QString message{};
};

} // namespace oddscope
