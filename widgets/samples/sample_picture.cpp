#include "widgets/samples/sample_picture.h"

#include <QPainter>

#include <algorithm>
#include <cmath>

namespace oddscope {
namespace {

constexpr int colourCount = 256;

QList<QRgb> blend(const std::vector<QColor>& stops)
{
    QList<QRgb> colours;
    for (int i = 0; i < colourCount; ++i) {
        const float position = static_cast<float>(i * (stops.size() - 1)) / (colourCount - 1);
        const std::size_t left = std::min(static_cast<std::size_t>(position), stops.size() - 2);
        const auto mix = [&](float (QColor::*channel)() const) {
            return std::lerp((stops[left].*channel)(), (stops[left + 1].*channel)(),
                             position - static_cast<float>(left));
        };
        colours << QColor::fromRgbF(mix(&QColor::redF), mix(&QColor::greenF), mix(&QColor::blueF)).rgb();
    }
    return colours;
}

} // namespace

ColourScale ColourScale::ofSamples()
{
    static const QList<QRgb> greys = blend({Qt::black, Qt::white});
    return {.low = 0, .high = 1, .colours = greys};
}

ColourScale ColourScale::ofResiduals()
{
    static const QList<QRgb> blueToRed = blend({0x2166ac, 0x67a9cf, 0xf7f7f7, 0xef8a62, 0xb2182b});
    return {.low = -1, .high = 1, .colours = blueToRed};
}

QImage pictureOf(const Dataset& dataset, std::span<const float> frames, const ColourScale& scale)
{
    QImage picture(dataset.imageSize, QImage::Format_RGB32);
    const float step = (colourCount - 1) / (scale.high - scale.low);
    std::ranges::transform(frames, reinterpret_cast<QRgb*>(picture.bits()), [&](float value) {
        return scale.colours[qRound((std::clamp(value, scale.low, scale.high) - scale.low) * step)];
    });
    return picture;
}

QImage pictureOf(const Dataset& dataset, SampleId sample)
{
    return pictureOf(dataset, dataset.samples.frames(sample), ColourScale::ofSamples());
}

QPixmap thumbnailOf(const Dataset& dataset, const Column& column, int code)
{
    const SampleId first(std::ranges::find(column.codes, code) - column.codes.begin());
    QPixmap thumbnail(56, 56);
    thumbnail.fill(Qt::transparent);
    QPainter painter(&thumbnail);
    drawPicture(painter, thumbnail.rect(), pictureOf(dataset, first));
    return thumbnail;
}

QRect drawPicture(QPainter& painter, const QRect& area, const QImage& picture)
{
    QRect target({}, picture.size().scaled(area.size(), Qt::KeepAspectRatio));
    target.moveCenter(area.center());
    // Enlarged pixels stay sharp.
    painter.setRenderHint(QPainter::SmoothPixmapTransform, target.width() < picture.width());
    painter.drawImage(target, picture);
    return target;
}

void drawRoleMark(QPainter& painter, QPointF centre, double radius, Role role, const QColor& colour)
{
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(colour);
    painter.translate(centre);
    if (role == Role::Normal) {
        painter.drawEllipse(QPointF(), radius * 0.85, radius * 0.85);
    } else if (role == Role::Novel) {
        painter.rotate(45);
        painter.drawRect(QRectF(-radius * 0.85, -radius * 0.85, radius * 1.7, radius * 1.7));
    }
    painter.restore();
}

} // namespace oddscope
