#include "widgets/plot/dot_layer.h"

#include "core/data/context_scheme.h"
#include "widgets/plot/clipping.h"

#include <QPainterPath>
#include <QPen>

#include <algorithm>
#include <array>
#include <cmath>

#include <QtMath>
#include <ranges>

namespace oddscope {
namespace {

/// A stamp reaches so many pixels from its centre.
constexpr int stampReach = 7;
constexpr int thumbnailSide = 32;
/// More than so many would make a vector file large and slow.
constexpr std::size_t mostVectorDots = 2000;
/// More ellipses than this hide each other.
constexpr std::size_t mostSpreads = 400;

/// The pixels of a dot that are not clear: how far each is from the corner in a canvas, and its premultiplied colour.
using Stamp = std::vector<std::pair<qsizetype, QRgb>>;

Stamp stampOf(const QImage& image, const QImage& canvas)
{
    Stamp stamp;
    for (int y = 0; y < image.height(); ++y) {
        for (int x = 0; x < image.width(); ++x) {
            if (const QRgb colour = reinterpret_cast<const QRgb*>(image.constScanLine(y))[x]; qAlpha(colour) > 12) {
                stamp.emplace_back((qsizetype{y} * canvas.width()) + x, colour);
            }
        }
    }
    return stamp;
}

/// Both are premultiplied. Two channels go through each multiplication.
QRgb over(QRgb top, QRgb below)
{
    constexpr QRgb evenBytes = 0x00ff00ff;
    const QRgb kept = 256 - (top >> 24U);
    return top + ((((below & evenBytes) * kept) >> 8U) & evenBytes) +
           ((((below >> 8U) & evenBytes) * kept) & ~evenBytes);
}

double linear(double value, const Figure::Axis& axis)
{
    return axis.logarithmic ? std::log(value) : value;
}

} // namespace

DotLayer::DotLayer(const Figure& figure) : m_figure(&figure)
{
    const std::vector<Figure::Dot>& dots = figure.dots;
    m_areNoveltiesFew = std::cmp_less(10 * std::ranges::count(dots, Role::Novel, &Figure::Dot::role), dots.size());

    std::array<std::vector<Spot>, 3> levels;
    QHash<quint32, std::uint32_t> looks;
    for (std::size_t index = 0; index < dots.size(); ++index) {
        const Figure::Dot& dot = dots[index];
        const bool isNovel = dot.role == Role::Novel;
        std::uint32_t& look = looks[(dot.colour << 2U) | (isNovel ? 2U : 0U) | (dot.isFaded ? 1U : 0U)];
        if (look == 0) {
            m_looks.push_back(dot);
            look = static_cast<std::uint32_t>(m_looks.size());
        }
        levels.at(dot.isFaded ? 2 : static_cast<std::size_t>(!isNovel || !m_areNoveltiesFew))
            .push_back({.x = static_cast<float>(linear(dot.place.x(), figure.x)),
                        .y = static_cast<float>(linear(dot.place.y(), figure.y)),
                        .dot = static_cast<std::uint32_t>(index),
                        .look = look - 1});
    }
    // Within a level they are mixed, or the last context would cover the others. A prime stride visits each once.
    constexpr std::size_t stride = 2'654'435'761;

    m_spots.reserve(dots.size());
    for (const std::vector<Spot>& level : levels) {
        for (std::size_t i = 0; i < level.size(); ++i) {
            m_spots.push_back(level[i * stride % level.size()]);
        }
    }
}

template <typename Visit>
void DotLayer::forEachInView(const PlotLayout& layout, const Visit& visit) const
{
    const double width = std::floor(layout.area.width());
    const double height = std::floor(layout.area.height());
    const double left = layout.x.straightened(layout.x.low);
    const double top = layout.y.straightened(layout.y.high);
    const double xScale = layout.area.width() / (layout.x.straightened(layout.x.high) - left);
    const double yScale = layout.area.height() / (layout.y.straightened(layout.y.low) - top);
    for (const Spot& spot : m_spots) {
        const auto x = static_cast<float>((spot.x - left) * xScale);
        const auto y = static_cast<float>((spot.y - top) * yScale);
        if (x >= 0 && x < width && y >= 0 && y < height) {
            visit(Spot{.x = x, .y = y, .dot = spot.dot, .look = spot.look});
        }
    }
}

std::optional<std::size_t> DotLayer::dotNear(const PlotLayout& layout, QPointF pixel, double reach) const
{
    for (const auto& [dot, frame] : m_thumbnails) {
        if (frame.contains(pixel)) {
            return dot;
        }
    }
    pixel -= layout.area.topLeft();
    std::optional<std::size_t> nearest;
    double least = reach * reach;
    forEachInView(layout, [&](const Spot& spot) {
        const QPointF way = QPointF(spot.x, spot.y) - pixel;
        if (const double distance = QPointF::dotProduct(way, way); distance < least) {
            least = distance;
            nearest = spot.dot;
        }
    });
    return nearest;
}

std::vector<std::size_t> DotLayer::dotsIn(const PlotLayout& layout, const QPolygonF& pixels) const
{
    QImage mask(layout.area.size().toSize(), QImage::Format_Grayscale8);
    mask.fill(0);
    QPainter painter(&mask);
    painter.setPen(Qt::NoPen);
    painter.setBrush(Qt::white);
    painter.drawPolygon(pixels.translated(-layout.area.topLeft()), Qt::WindingFill);
    painter.end();
    std::vector<bool> isInside(m_spots.size());
    forEachInView(layout, [&isInside, bits = mask.constBits(), line = mask.bytesPerLine()](const Spot& spot) {
        isInside[spot.dot] = bits[(static_cast<qsizetype>(spot.y) * line) + static_cast<qsizetype>(spot.x)] != 0;
    });
    std::vector<std::size_t> dots;
    for (std::size_t dot = 0; dot < isInside.size(); ++dot) {
        if (isInside[dot]) {
            dots.push_back(dot);
        }
    }
    return dots;
}

void DotLayer::draw(QPainter& painter, const PlotLayout& layout, const PlotStyle& style)
{
    m_thumbnails.clear();
    if (m_spots.empty()) {
        return;
    }
    // A file has room for two dots on the screen's pixel.
    const float fineness = style.isForFile ? 2 : 1;
    const auto width = static_cast<std::size_t>(fineness * layout.area.width()) + 1;
    const std::size_t cellCount = width * (static_cast<std::size_t>(fineness * layout.area.height()) + 1);
    std::vector<std::uint8_t> isTaken(cellCount);
    std::vector<Spot> spots(std::min(cellCount, m_spots.size()) + 1);
    std::size_t kept = 0;
    double inView = 0;
    forEachInView(layout, [&](const Spot& spot) {
        // Without a branch, which would be a coin toss.
        spots[kept] = spot;
        kept += 1 - std::exchange(isTaken[(static_cast<std::size_t>(fineness * spot.y) * width) +
                                          static_cast<std::size_t>(fineness * spot.x)],
                                  1);
        ++inView;
    });
    spots.resize(kept);

    const double pixelCount = layout.area.width() * layout.area.height();
    const auto [low, high] = figure().x.range.value_or(std::pair(layout.x.low, layout.x.high));
    const double zoom = (layout.x.pixelOf(high) - layout.x.pixelOf(low)) / layout.area.width();
    if (figure().pictureOfDot && zoom > 1.5 && inView <= 6 * pixelCount / thumbnailSide / thumbnailSide) {
        placeThumbnails(spots, layout.area);
    }
    drawSpreads(painter, layout, style);
    const double radius =
        std::clamp(0.42 * std::sqrt(pixelCount / (inView + 1)), style.isForFile ? 0.7 : 1.2, style.isForFile ? 3 : 3.6);
    if (style.isForFile && spots.size() <= mostVectorDots) {
        const QRectF inside = layout.area.adjusted(radius, radius, -radius, -radius);
        for (const Spot& spot : std::views::reverse(spots)) {
            // At the edge of a zoom it would hang over the axes.
            if (const QPointF centre = layout.area.topLeft() + QPointF(spot.x, spot.y);
                !figure().zoom || inside.contains(centre)) {
                drawDot(painter, m_looks[spot.look], centre, radius, style);
            }
        }
    } else {
        stamp(painter, spots, radius, layout.area, style);
    }
    drawThumbnails(painter, style);
}

void DotLayer::placeThumbnails(std::vector<Spot>& spots, const QRectF& area)
{
    std::erase_if(spots, [&](const Spot& spot) {
        QRectF frame(0, 0, thumbnailSide, thumbnailSide);
        frame.moveCenter(area.topLeft() + QPointF(spot.x, spot.y).toPoint());
        if (m_looks[spot.look].isFaded || !area.contains(frame) ||
            std::ranges::any_of(m_thumbnails, [&frame](const auto& other) { return other.second.intersects(frame); })) {
            return false;
        }
        m_thumbnails.emplace_back(spot.dot, frame);
        return true;
    });
}

void DotLayer::drawDot(QPainter& painter, const Figure::Dot& look, QPointF centre, double radius,
                       const PlotStyle& style) const
{
    const QPainterPath shape = style.shapeOf(figure(), look.colour, look.role);
    const bool standsOut = m_areNoveltiesFew && look.role == Role::Novel && !look.isFaded && radius > 1.5;
    if (standsOut) {
        fillShape(painter, shape, centre, (radius += 0.6) + 0.8, style.text);
    }
    QColor colour = look.isFaded ? style.grid : QColor(look.colour);
    // Blends of colours would make a file's image several times as large.
    colour.setAlphaF(standsOut || style.isForFile ? 1 : 0.8F);
    fillShape(painter, shape, centre, radius, colour);
}

void DotLayer::stamp(QPainter& painter, const std::vector<Spot>& spots, double radius, const QRectF& area,
                     const PlotStyle& style)
{
    const double ratio = style.pixelRatio;
    const int reach = qCeil(stampReach * ratio);
    if (const QSize size = (area.size() * ratio).toSize() + QSize((2 * reach) + 2, (2 * reach) + 2);
        m_canvas.size() != size) {
        m_canvas = QImage(size, QImage::Format_ARGB32_Premultiplied);
    }
    m_canvas.fill(Qt::transparent);
    std::vector<Stamp> stamps;
    stamps.reserve(m_looks.size());
    for (const Figure::Dot& look : m_looks) {
        QImage image(2 * reach, 2 * reach, m_canvas.format());
        image.fill(Qt::transparent);
        QPainter own(&image);
        own.setRenderHint(QPainter::Antialiasing, !style.isForFile);
        own.translate(reach + 0.5, reach + 0.5);
        own.scale(ratio, ratio);
        drawDot(own, look, {}, radius, style);
        own.end();
        stamps.push_back(stampOf(image, m_canvas));
    }
    auto* pixels = reinterpret_cast<QRgb*>(m_canvas.bits());
    const qsizetype line = m_canvas.width();
    for (const Spot& spot : std::views::reverse(spots)) {
        QRgb* corner =
            pixels + (static_cast<qsizetype>(spot.y * ratio) * line) + static_cast<qsizetype>(spot.x * ratio);
        for (const auto& [offset, colour] : stamps[spot.look]) {
            corner[offset] = over(colour, corner[offset]);
        }
    }
    drawImageWithin(painter, {area.topLeft() - (QPointF(reach, reach) / ratio), QSizeF(m_canvas.size()) / ratio},
                    m_canvas, area, style);
}

void DotLayer::drawSpreads(QPainter& painter, const PlotLayout& layout, const PlotStyle& style) const
{
    const std::vector<Figure::Dot>& dots = figure().dots;
    for (std::size_t index = 0; index < dots.size(); index += (dots.size() / mostSpreads) + 1) {
        const Figure::Dot& dot = dots[index];
        if (dot.spread.isNull() || dot.isFaded) {
            continue;
        }
        QColor colour(dot.colour);
        colour.setAlphaF(0.45F);
        painter.setPen(QPen(colour, style.isForFile ? 0.5 : 0));
        QPainterPath ellipse;
        ellipse.addEllipse(
            QRectF(layout.pixelOf(dot.place - dot.spread), layout.pixelOf(dot.place + dot.spread)).normalized());
        for (const QPolygonF& piece : lineWithin(ellipse.toFillPolygon(), layout.area)) {
            painter.drawPolyline(piece);
        }
    }
}

void DotLayer::drawThumbnails(QPainter& painter, const PlotStyle& style)
{
    constexpr int mostKnownPictures = 4000;
    if (m_knownPictures.size() > mostKnownPictures) {
        m_knownPictures.clear();
    }
    for (const auto& [index, frame] : m_thumbnails) {
        const Figure::Dot& dot = figure().dots[index];
        const QRectF inside = frame.adjusted(2, 2, -2, -2);
        QImage& picture = m_knownPictures[index];
        if (picture.isNull()) {
            picture = figure().pictureOfDot(index);
        }
        painter.fillRect(frame, QColor(dot.colour));
        painter.fillRect(inside, style.background);
        drawImageWithin(painter, inside, picture, inside, style);
        if (dot.role == Role::Novel) {
            const QPainterPath diamond = style.shapeOf(figure(), dot.colour, dot.role);
            fillShape(painter, diamond, inside.topRight() + QPointF(-4, 4), 5, style.text);
            fillShape(painter, diamond, inside.topRight() + QPointF(-4, 4), 4, dot.colour);
        }
    }
}

} // namespace oddscope
