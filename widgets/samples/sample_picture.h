#pragma once

#include "core/data/context_scheme.h"
#include "core/numeric/points.h"

#include <QImage>

class QPainter;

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

/// Time runs to the right and the lowest band is at the bottom. Where there are more frames than `mostColumns`, a
/// column shows the value of its frames that is furthest from the scale's neutral one, so that short events stay
/// visible.
Points spectrogramCells(std::span<const float> frames, std::size_t bands, std::size_t mostColumns,
                        const ColourScale& scale);
QImage spectrogramOf(std::span<const float> frames, std::size_t bands, std::size_t mostColumns,
                     const ColourScale& scale);
/// `frames` are shaped like those of one of the dataset's samples. A spectrogram comes out square, and a
/// table's row as a bar for each column that is not NaN.
QImage pictureOf(const Dataset& dataset, std::span<const float> frames, const ColourScale& scale);
QImage pictureOf(const Dataset& dataset, SampleId sample);
/// The first sample with that value, as a square icon. Null for a table.
QPixmap thumbnailOf(const Dataset& dataset, const Column& column, int code);

/// From 0 to 1: a cell's place in its column's range, or among its categories. NaN for a missing one.
double placeInColumn(const TableColumn& column, float cell);

std::vector<float> residualOf(std::span<const float> input, std::span<const float> reconstruction);

/// With its labels to the right of `bar`.
void drawColourBar(QPainter& painter, const QRect& bar, const ColourScale& scale);
/// As large as fits in `area` with its shape kept, centred. Returns where it went.
QRect drawPicture(QPainter& painter, const QRect& area, const QImage& picture);

/// A disc for normal, a diamond for novel and a dash for neither, so that they differ by more than colour.
void drawRoleMark(QPainter& painter, QPointF centre, double radius, Role role, const QColor& colour);

} // namespace oddscope
