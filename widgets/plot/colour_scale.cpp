#include "widgets/plot/colour_scale.h"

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

const QList<QRgb>& blueToRed()
{
    static const QList<QRgb> colours = blend({0x2166ac, 0x67a9cf, 0xf7f7f7, 0xef8a62, 0xb2182b});
    return colours;
}

/// That of the second digit, since two are enough for a bar's labels.
float unitOf(float size)
{
    return std::pow(10.0F, std::floor(std::log10(std::max(size, 1e-9F))) - 1);
}

} // namespace

QRgb ColourScale::colourOf(float value) const
{
    return colours[qRound((std::clamp(value, low, high) - low) * (colourCount - 1) / (high - low))];
}

ColourScale ColourScale::fromDarkToLight() const
{
    static const QList<QRgb> blueToYellow = blend({0x00204d, 0x4a6591, 0xa8a8a8, 0xe6cf7e, 0xfff6b0});
    return {.low = low, .high = high, .colours = colours == blueToRed() ? blueToYellow : colours};
}

QImage ColourScale::ramp() const
{
    QImage image(1, colourCount, QImage::Format_RGB32);
    std::ranges::reverse_copy(colours, reinterpret_cast<QRgb*>(image.bits()));
    return image;
}

QImage ColourScale::imageOf(const Points& cells) const
{
    QImage image(static_cast<int>(cells.width), static_cast<int>(cells.size()), QImage::Format_RGB32);
    std::ranges::transform(cells.values, reinterpret_cast<QRgb*>(image.bits()),
                           [this](float value) { return std::isnan(value) ? 0xffffffff : colourOf(value); });
    return image;
}

ColourScale ColourScale::ofSamples(const Dataset& dataset)
{
    static const QList<QRgb> greys = blend({Qt::black, Qt::white});
    // After the perceptually uniform map magma.
    static const QList<QRgb> magma =
        blend({0x000004, 0x1c1044, 0x4f127b, 0x812581, 0xb5367a, 0xe55064, 0xfb8761, 0xfec287, 0xfcfdbf});
    return {.low = dataset.valueRange.first,
            .high = dataset.valueRange.second,
            .colours = dataset.kind == DataKind::Audio ? magma : greys};
}

ColourScale ColourScale::ofResiduals(const Dataset& dataset)
{
    const float reach = dataset.kind == DataKind::Audio ? 15 : 1;
    return {.low = -reach, .high = reach, .colours = blueToRed()};
}

ColourScale ColourScale::around(float centre, std::span<const float> values)
{
    const auto [low, high] = std::ranges::minmax(values);
    const float farthest = std::max(high - centre, centre - low);
    const float reach = unitOf(farthest) * (std::floor(farthest / unitOf(farthest)) + 1);
    return {.low = centre - reach, .high = centre + std::max(reach, 1e-6F), .colours = blueToRed()};
}

ColourScale ColourScale::ofSizes(std::span<const float> values)
{
    // After the perceptually uniform map viridis.
    static const QList<QRgb> viridis = blend({0x440154, 0x3b528b, 0x21918c, 0x5ec962, 0xfde725});
    const auto [low, high] = std::ranges::minmax(values);
    const float unit = unitOf(std::max(high, -low));
    return {.low = unit * std::floor(low / unit),
            .high = unit * std::max(std::ceil(high / unit), std::floor(low / unit) + 1),
            .colours = viridis};
}

void drawColourBar(QPainter& painter, const QRect& bar, const ColourScale& scale)
{
    painter.drawImage(bar, scale.ramp());
    const QRect labels(bar.right() + 5, bar.top(), 40, bar.height());
    painter.drawText(labels, Qt::AlignTop, QString::number(scale.high, 'g', 3));
    painter.drawText(labels, Qt::AlignVCenter, QString::number((scale.low + scale.high) / 2, 'g', 4));
    painter.drawText(labels, Qt::AlignBottom, QString::number(scale.low, 'g', 3));
}

} // namespace oddscope
