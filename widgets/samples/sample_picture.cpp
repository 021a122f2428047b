#include "widgets/samples/sample_picture.h"

#include <QPainter>

#include <algorithm>
#include <cmath>

namespace oddscope {
namespace {

QImage barsOf(const std::vector<TableColumn>& columns, std::span<const float> cells)
{
    std::vector<double> heights;
    for (std::size_t index = 0; index < columns.size(); ++index) {
        if (!std::isnan(cells[index])) {
            heights.push_back(placeInColumn(columns[index], cells[index]));
        }
    }
    constexpr int side = 96;
    QImage picture(side, side, QImage::Format_ARGB32_Premultiplied);
    picture.fill(QColor(128, 128, 128, 30));
    QPainter painter(&picture);
    painter.setRenderHint(QPainter::Antialiasing);
    const double width = side / static_cast<double>(heights.size());
    for (std::size_t bar = 0; bar < heights.size(); ++bar) {
        const double height = std::clamp(heights[bar], 0.02, 1.0) * side;
        painter.fillRect(QRectF(static_cast<double>(bar) * width, side - height, 0.8 * width, height),
                         QColor(128, 133, 148));
    }
    return picture;
}

} // namespace

Points spectrogramCells(std::span<const float> frames, std::size_t bands, std::size_t mostColumns,
                        const ColourScale& scale)
{
    const std::size_t frameCount = frames.size() / bands;
    const std::size_t columns = std::min(frameCount, mostColumns);
    const float neutral = scale.low == -scale.high ? 0 : -std::numeric_limits<float>::infinity();
    Points cells{.width = columns, .values = std::vector<float>(columns * bands)};
    // Of a very long recording, a column looks at only some of its frames.
    const std::size_t stride = (frameCount / columns / 16) + 1;
    std::vector<float> shown(bands);
    for (std::size_t column = 0; column < columns; ++column) {
        std::ranges::fill(shown, neutral);
        for (std::size_t frame = column * frameCount / columns; frame < (column + 1) * frameCount / columns;
             frame += stride) {
            std::ranges::transform(
                shown, frames.subspan(frame * bands, bands), shown.begin(), [neutral](float kept, float value) {
                    return (neutral == 0 ? std::abs(value) > std::abs(kept) : value > kept) ? value : kept;
                });
        }
        for (std::size_t band = 0; band < bands; ++band) {
            cells.values[((bands - 1 - band) * columns) + column] = shown[band];
        }
    }
    return cells;
}

QImage spectrogramOf(std::span<const float> frames, std::size_t bands, std::size_t mostColumns,
                     const ColourScale& scale)
{
    return scale.imageOf(spectrogramCells(frames, bands, mostColumns, scale));
}

QImage pictureOf(const Dataset& dataset, std::span<const float> frames, const ColourScale& scale)
{
    if (dataset.kind == DataKind::Table) {
        return barsOf(dataset.table, frames);
    }
    if (dataset.kind == DataKind::Audio) {
        constexpr int side = 64;
        return spectrogramOf(frames, dataset.samples.frameWidth(), side, scale).scaled(side, side);
    }
    QImage picture(dataset.imageSize, QImage::Format_RGB32);
    std::ranges::transform(frames, reinterpret_cast<QRgb*>(picture.bits()),
                           [&scale](float value) { return scale.colourOf(value); });
    return picture;
}

QImage pictureOf(const Dataset& dataset, SampleId sample)
{
    return pictureOf(dataset, dataset.samples.frames(sample), ColourScale::ofSamples(dataset));
}

double placeInColumn(const TableColumn& column, float cell)
{
    const auto [low, high] = column.range;
    if (std::isnan(cell) || (column.type == TableColumn::Type::Number && high > low)) {
        return (cell - low) / (high - low);
    }
    return static_cast<double>(std::distance(column.categories.begin(), column.categories.upper_bound(cell))) /
           static_cast<double>(std::max<std::size_t>(1, column.categories.size()));
}

std::vector<float> residualOf(std::span<const float> input, std::span<const float> reconstruction)
{
    std::vector<float> residual(input.size());
    std::ranges::transform(input, reconstruction, residual.begin(), std::minus());
    return residual;
}

QPixmap thumbnailOf(const Dataset& dataset, const Column& column, int code)
{
    if (dataset.kind == DataKind::Table) {
        return {};
    }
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
    } else if (role == Role::Unused) {
        painter.drawRect(QRectF(-radius, -radius / 4, 2 * radius, radius / 2));
    } else {
        painter.rotate(45);
        painter.drawRect(QRectF(-radius * 0.85, -radius * 0.85, radius * 1.7, radius * 1.7));
    }
    painter.restore();
}

} // namespace oddscope
