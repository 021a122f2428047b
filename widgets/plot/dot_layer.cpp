#include "widgets/plot/dot_layer.h"

#include "core/data/context_scheme.h"
#include "widgets/plot/figure_view.h"
#include "widgets/samples/sample_picture.h"
#include "widgets/theme/theme.h"

#include <QPen>

#include <algorithm>
#include <array>
#include <cmath>

#include <ranges>

namespace oddscope {
namespace {

/// A stamp reaches so many pixels from its centre.
constexpr int stampReach = 7;
constexpr int thumbnailSide = 32;
/// More ellipses than this hide each other.
constexpr std::size_t mostSpreads = 400;

/// The pixels of a dot that are not clear: how far each is from the corner in a canvas, and its premultiplied colour.
using Stamp = std::vector<std::pair<qsizetype, QRgb>>;

Stamp stampOf(const Figure::Dot& look, double radius, bool standsOut, const QImage& canvas)
{
    QImage image(QSize(2 * stampReach, 2 * stampReach) * canvas.devicePixelRatio(), canvas.format());
    image.setDevicePixelRatio(canvas.devicePixelRatio());
    image.fill(Qt::transparent);
    QPainter painter(&image);
    const QPointF centre(stampReach + 0.5, stampReach + 0.5);
    // A dash would vanish at this size.
    const Role shape = look.role == Role::Novel ? Role::Novel : Role::Normal;
    if (standsOut) {
        drawRoleMark(painter, centre, (radius += 0.6) + 0.8, shape, theme().text);
    }
    painter.setOpacity(standsOut ? 1 : 0.8);
    drawRoleMark(painter, centre, radius, shape, look.isFaded ? theme().border : QColor(look.colour));
    painter.end();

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

void DotLayer::followFigure()
{
    const std::vector<Figure::Dot>& dots = figure().dots;
    m_knownPictures.clear();
    m_thumbnails.clear();
    m_looks.clear();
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
            .push_back({.x = static_cast<float>(linear(dot.place.x(), figure().x)),
                        .y = static_cast<float>(linear(dot.place.y(), figure().y)),
                        .dot = static_cast<std::uint32_t>(index),
                        .look = look - 1});
    }
    // Within a level they are mixed, or the last context would cover the others. A prime stride visits each once.
    constexpr std::size_t stride = 2'654'435'761;
    m_spots.clear();
    m_spots.reserve(dots.size());
    for (const std::vector<Spot>& level : levels) {
        for (std::size_t i = 0; i < level.size(); ++i) {
            m_spots.push_back(level[i * stride % level.size()]);
        }
    }
}

template <typename Visit>
void DotLayer::forEachInView(const Visit& visit) const
{
    const QCPRange across = parentPlot()->xAxis->range();
    const QCPRange up = parentPlot()->yAxis->range();
    const double width = area().width();
    const double height = area().height();
    const double left = linear(across.lower, figure().x);
    const double bottom = linear(up.lower, figure().y);
    const double xScale = width / (linear(across.upper, figure().x) - left);
    const double yScale = height / (linear(up.upper, figure().y) - bottom);
    for (const Spot& spot : m_spots) {
        const auto x = static_cast<float>((spot.x - left) * xScale);
        const auto y = static_cast<float>(height - 1 - ((spot.y - bottom) * yScale));
        if (x >= 0 && x < width && y >= 0 && y < height) {
            visit(Spot{.x = x, .y = y, .dot = spot.dot, .look = spot.look});
        }
    }
}

std::optional<std::size_t> DotLayer::dotNear(QPointF pixel, double reach) const
{
    for (const auto& [dot, frame] : m_thumbnails) {
        if (frame.contains(pixel.toPoint())) {
            return dot;
        }
    }
    pixel -= area().topLeft();
    std::optional<std::size_t> nearest;
    double least = reach * reach;
    forEachInView([&](const Spot& spot) {
        const QPointF way = QPointF(spot.x, spot.y) - pixel;
        if (const double distance = QPointF::dotProduct(way, way); distance < least) {
            least = distance;
            nearest = spot.dot;
        }
    });
    return nearest;
}

std::vector<std::size_t> DotLayer::dotsIn(const QPolygonF& pixels) const
{
    QImage mask(area().size(), QImage::Format_Grayscale8);
    mask.fill(0);
    QPainter painter(&mask);
    painter.setPen(Qt::NoPen);
    painter.setBrush(Qt::white);
    painter.drawPolygon(pixels.translated(-area().topLeft()), Qt::WindingFill);
    painter.end();

    std::vector<bool> isInside(m_spots.size());
    forEachInView([&isInside, bits = mask.constBits(), line = mask.bytesPerLine()](const Spot& spot) {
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

void DotLayer::draw(QCPPainter* painter)
{
    if (m_spots.empty() || area().isEmpty()) {
        return;
    }
    const auto width = static_cast<std::size_t>(area().width());
    const std::size_t pixelCount = width * area().height();
    std::vector<std::uint8_t> isTaken(pixelCount);
    std::vector<Spot> spots(std::min(pixelCount, m_spots.size()) + 1);
    std::size_t kept = 0;
    std::size_t inView = 0;
    forEachInView([&](const Spot& spot) {
        // Without a branch, which would be a coin toss.
        spots[kept] = spot;
        kept += 1 - std::exchange(
                        isTaken[(static_cast<std::size_t>(spot.y) * width) + static_cast<std::size_t>(spot.x)], 1);
        ++inView;
    });
    spots.resize(kept);

    m_thumbnails.clear();
    const std::size_t thumbnailRoom = pixelCount / thumbnailSide / thumbnailSide;
    const double zoom =
        figure().x.range
            ? (linear(figure().x.range->second, figure().x) - linear(figure().x.range->first, figure().x)) /
                  (linear(parentPlot()->xAxis->range().upper, figure().x) -
                   linear(parentPlot()->xAxis->range().lower, figure().x))
            : 1;
    if (m_pictures && zoom > 1.5 && inView <= 6 * thumbnailRoom) {
        placeThumbnails(spots);
    }

    drawSpreads(*painter);
    stamp(spots,
          std::clamp(0.42 * std::sqrt(static_cast<double>(pixelCount) / static_cast<double>(inView + 1)), 1.2, 3.6));
    painter->drawImage(area().topLeft() - QPoint(stampReach, stampReach), m_canvas);
    drawThumbnails(*painter);
}

void DotLayer::placeThumbnails(std::vector<Spot>& spots)
{
    std::erase_if(spots, [this](const Spot& spot) {
        QRect frame(0, 0, thumbnailSide, thumbnailSide);
        frame.moveCenter(area().topLeft() + QPointF(spot.x, spot.y).toPoint());
        if (m_looks[spot.look].isFaded ||
            std::ranges::any_of(m_thumbnails, [&frame](const auto& other) { return other.second.intersects(frame); })) {
            return false;
        }
        m_thumbnails.emplace_back(spot.dot, frame);
        return true;
    });
}

void DotLayer::stamp(const std::vector<Spot>& spots, double radius)
{
    const double ratio = parentPlot()->bufferDevicePixelRatio();
    if (const QSize size = (area().size() + QSize((2 * stampReach) + 2, (2 * stampReach) + 2)) * ratio;
        m_canvas.size() != size) {
        m_canvas = QImage(size, QImage::Format_ARGB32_Premultiplied);
    }
    m_canvas.setDevicePixelRatio(ratio);
    m_canvas.fill(Qt::transparent);
    std::vector<Stamp> stamps;
    stamps.reserve(m_looks.size());
    for (const Figure::Dot& look : m_looks) {
        stamps.push_back(stampOf(
            look, radius, m_areNoveltiesFew && look.role == Role::Novel && !look.isFaded && radius > 1.5, m_canvas));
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
}

void DotLayer::drawSpreads(QPainter& painter) const
{
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setBrush(Qt::NoBrush);
    const std::vector<Figure::Dot>& dots = figure().dots;
    for (std::size_t index = 0; index < dots.size(); index += (dots.size() / mostSpreads) + 1) {
        const Figure::Dot& dot = dots[index];
        if (!dot.spread.isNull() && !dot.isFaded) {
            QColor colour(dot.colour);
            colour.setAlphaF(0.45F);
            painter.setPen(QPen(colour, 0));
            painter.drawEllipse(QRectF(pixelOf(dot.place - dot.spread), pixelOf(dot.place + dot.spread)).normalized());
        }
    }
    painter.restore();
}

void DotLayer::drawThumbnails(QPainter& painter)
{
    constexpr int mostKnownPictures = 4000;
    if (m_knownPictures.size() > mostKnownPictures) {
        m_knownPictures.clear();
    }
    const double ratio = parentPlot()->bufferDevicePixelRatio();
    for (const auto& [index, frame] : m_thumbnails) {
        const Figure::Dot& dot = figure().dots[index];
        const QRect inside = frame.adjusted(2, 2, -2, -2);
        QImage& picture = m_knownPictures[index];
        if (picture.isNull()) {
            picture = m_pictures(index).scaled(inside.size() * ratio, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
        }
        painter.fillRect(frame, QColor(dot.colour));
        painter.fillRect(inside, theme().surface);
        painter.drawImage(inside, picture);
        if (dot.role == Role::Novel) {
            drawRoleMark(painter, inside.topRight(), 5, dot.role, theme().text);
            drawRoleMark(painter, inside.topRight(), 4, dot.role, dot.colour);
        }
    }
}

} // namespace oddscope
