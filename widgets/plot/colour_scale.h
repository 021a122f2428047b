#pragma once

#include "core/data/dataset.h"
#include "core/numeric/points.h"
#include <QImage>
#include <QPainter>

namespace oddscope {

/// How values become colours.
struct ColourScale {
    float low = 0;
    float high = 1;
    /// 256 colours, from low to high.
    QList<QRgb> colours;

    [[nodiscard]] QRgb colourOf(float value) const;

    /// The same, unless it is diverging: then its sign still shows in grey.
    [[nodiscard]] ColourScale fromDarkToLight() const;
    /// One pixel wide, with the highest value at the top.
    [[nodiscard]] QImage ramp() const;
    /// A pixel for each value, and a row for each point.
    [[nodiscard]] QImage imageOf(const Points& cells) const;

    /// For a sample's own values, and for reconstructions of them.
    static ColourScale ofSamples(const Dataset& dataset);
    /// Diverging around 0, for input minus reconstruction.
    static ColourScale ofResiduals(const Dataset& dataset);
    /// Diverging around `centre`, as far as the farthest of these values.
    static ColourScale around(float centre, std::span<const float> values);
    /// Spanning these values.
    static ColourScale ofSizes(std::span<const float> values);
};

/// With its labels to the right of `bar`.
void drawColourBar(QPainter& painter, const QRect& bar, const ColourScale& scale);

} // namespace oddscope
