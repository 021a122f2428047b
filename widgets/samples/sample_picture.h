#pragma once

#include "core/data/context_scheme.h"
#include "core/numeric/points.h"
#include "widgets/plot/colour_scale.h"

#include <QImage>

class QPainter;

namespace oddscope {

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

/// As large as fits in `area` with its shape kept, centred. Returns where it went.
QRect drawPicture(QPainter& painter, const QRect& area, const QImage& picture);

/// A disc for normal, a diamond for novel and a dash for neither, so that they differ by more than colour.
void drawRoleMark(QPainter& painter, QPointF centre, double radius, Role role, const QColor& colour);

} // namespace oddscope
