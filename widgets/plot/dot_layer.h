#pragma once

#include "widgets/plot/figure.h"
#include "widgets/plot/plot_layout.h"
#include "widgets/plot/plot_style.h"

#include <QHash>
#include <QImage>
#include <QPainter>
#include <QPolygonF>

#include <cstdint>
#include <optional>
#include <utility>
#include <vector>

namespace oddscope {

/// Draws a figure's dots, into one image unless they are few and go into a file. Of the dots on one pixel only the top
/// one is drawn, so beyond one pass the time depends on the plot's size alone.
class DotLayer {
public:
    /// `figure` must outlive the layer. Make a new one when its dots or its axes have changed.
    explicit DotLayer(const Figure& figure);

    void draw(QPainter& painter, const PlotLayout& layout, const PlotStyle& style);

    /// The one whose thumbnail is there, or else the nearest within `reach` pixels.
    [[nodiscard]] std::optional<std::size_t> dotNear(const PlotLayout& layout, QPointF pixel, double reach) const;
    /// Those in view and inside the outline, ascending.
    [[nodiscard]] std::vector<std::size_t> dotsIn(const PlotLayout& layout, const QPolygonF& pixels) const;
    /// As last drawn.
    [[nodiscard]] std::size_t thumbnailCount() const { return m_thumbnails.size(); }

private:
    /// A dot along linear axes, or in pixels from the corner of the axes.
    struct Spot {
        float x = 0;
        float y = 0;
        std::uint32_t dot = 0;
        std::uint32_t look = 0;
    };

    [[nodiscard]] const Figure& figure() const { return *m_figure; }
    /// Calls `visit` with each dot in view, in pixels, from the top one down.
    template <typename Visit>
    void forEachInView(const PlotLayout& layout, const Visit& visit) const;
    void placeThumbnails(std::vector<Spot>& spots, const QRectF& area);
    void drawDot(QPainter& painter, const Figure::Dot& look, QPointF centre, double radius,
                 const PlotStyle& style) const;
    void stamp(QPainter& painter, const std::vector<Spot>& spots, double radius, const QRectF& area,
               const PlotStyle& style);
    void drawSpreads(QPainter& painter, const PlotLayout& layout, const PlotStyle& style) const;
    void drawThumbnails(QPainter& painter, const PlotStyle& style);

    const Figure* m_figure;
    std::vector<Spot> m_spots;
    /// A dot for each way in which dots look.
    std::vector<Figure::Dot> m_looks;
    bool m_areNoveltiesFew = false;
    QImage m_canvas;
    QHash<std::size_t, QImage> m_knownPictures;
    std::vector<std::pair<std::size_t, QRectF>> m_thumbnails;
};

} // namespace oddscope
