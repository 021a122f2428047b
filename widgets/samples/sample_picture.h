#pragma once

#include "core/data/context_scheme.h"

#include <QImage>

class QPainter;

namespace oddscope {

/// How values become colours.
struct ColourScale {
    float low = 0;
    float high = 1;
    /// 256 colours, from low to high.
    QList<QRgb> colours;

    /// For a sample's own values, and for reconstructions of them.
    static ColourScale ofSamples();
    /// Diverging around 0, for input minus reconstruction.
    static ColourScale ofResiduals();
};

/// `frames` are shaped like those of one of the dataset's samples.
QImage pictureOf(const Dataset& dataset, std::span<const float> frames, const ColourScale& scale);
QImage pictureOf(const Dataset& dataset, SampleId sample);
/// The first sample with that value, as a square icon.
QPixmap thumbnailOf(const Dataset& dataset, const Column& column, int code);

/// As large as fits in `area` with its shape kept, centred. Returns where it went.
QRect drawPicture(QPainter& painter, const QRect& area, const QImage& picture);

/// A disc for normal and a diamond for novel, so that the two differ by more than colour.
void drawRoleMark(QPainter& painter, QPointF centre, double radius, Role role, const QColor& colour);

} // namespace oddscope
