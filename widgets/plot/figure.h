#pragma once

#include "core/data/context_scheme.h"

#include <QColor>
#include <QImage>
#include <QList>
#include <QPointF>

#include <optional>

namespace oddscope {

/// A legend for more contexts than this would hide their curves.
constexpr std::size_t mostNamedCurves = 8;

/// A plot as a value: all that is needed to draw it anywhere.
struct Figure {
    struct Axis {
        QString label;
        /// Nothing to fit the data.
        std::optional<std::pair<double, double>> range{};
        bool logarithmic = false;
    };

    /// Its points are joined in their order, so a curve may rise straight up.
    struct Series {
        enum class Line : std::uint8_t { Solid, Bold, Dashed, None };

        /// Empty to keep it out of the legend.
        QString name{};
        QColor colour;
        Line line = Line::Solid;
        QList<QPointF> points{};
    };

    /// One of many samples. Its shape is that of its role.
    struct Dot {
        QPointF place;
        /// The half axes of an ellipse around it, if it has one.
        QPointF spread;
        QRgb colour = 0;
        Role role = Role::Normal;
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
    Qt::Alignment legend = Qt::AlignTop | Qt::AlignRight;
    /// Shown over the plot, for example to say why it is empty.
    QString message{};
};

} // namespace oddscope
