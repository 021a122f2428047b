#pragma once

#include "widgets/plot/figure.h"

#include <algorithm>
#include <cmath>
#include <vector>

namespace oddscope {

/// Between an axis's values and places on the canvas.
struct AxisScale {
    struct Tick {
        double value = 0;
        QString text;
    };

    double low = 0;
    double high = 1;
    bool isLogarithmic = false;
    /// Where `low` and `high` are.
    double from = 0;
    double to = 1;

    /// Over the figure's zoom, or else the axis's range, or else the series. `from` and `to` are left to set.
    static AxisScale of(const Figure& figure, Qt::Orientation orientation);

    /// The value along a linear axis.
    [[nodiscard]] double straightened(double value) const
    {
        return isLogarithmic ? std::log(std::max(value, 1e-300)) : value;
    }
    [[nodiscard]] double pixelOf(double value) const;
    [[nodiscard]] double valueOf(double pixel) const;
    /// Those in view. Numbers are about `spacing` apart.
    [[nodiscard]] std::vector<Tick> ticks(const Figure::Axis& axis, double spacing) const;
};

} // namespace oddscope
