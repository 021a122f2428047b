#pragma once

#include <QColor>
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
        enum class Line : std::uint8_t { Solid, Bold, Dashed };

        /// Empty to keep it out of the legend.
        QString name{};
        QColor colour;
        Line line = Line::Solid;
        QList<QPointF> points{};
    };

    Axis x{};
    Axis y{};
    std::vector<Series> series{};
    Qt::Alignment legend = Qt::AlignTop | Qt::AlignRight;
    /// Shown over the plot, for example to say why it is empty.
    QString message{};
};

} // namespace oddscope
