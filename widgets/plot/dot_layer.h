#pragma once

#include "widgets/plot/figure.h"
#include "widgets/plot/figure_layer.h"

#include <QHash>
#include <QImage>
#include <QPainter>
#include <QPolygonF>

#include <cstdint>
#include <functional>
#include <optional>
#include <utility>
#include <vector>

namespace oddscope {

/// Draws a figure's dots into one image. QCustomPlot's own scatter paints each as a path, and takes many times as long.
/// Of the dots on one pixel only the top one is drawn, so beyond one pass the time depends on the plot's size alone.
class DotLayer : public FigureLayer {
public:
    using Pictures = std::function<QImage(std::size_t dot)>;

    DotLayer(QCustomPlot* plot, const Figure& figure) : FigureLayer(plot, "main", figure) {}

    /// Call it when the figure's dots or axes have changed.
    void followFigure();
    /// With these, dots turn into thumbnails once few are in view.
    void setPictures(Pictures pictures) { m_pictures = std::move(pictures); }

    /// The one whose thumbnail is there, or else the nearest within `reach` pixels.
    [[nodiscard]] std::optional<std::size_t> dotNear(QPointF pixel, double reach) const;
    /// Those in view and inside the outline, ascending.
    [[nodiscard]] std::vector<std::size_t> dotsIn(const QPolygonF& pixels) const;
    /// As last drawn.
    [[nodiscard]] std::size_t thumbnailCount() const { return m_thumbnails.size(); }

protected:
    void draw(QCPPainter* painter) override;

private:
    /// A dot along linear axes, or in the pixels of the axis rect.
    struct Spot {
        float x = 0;
        float y = 0;
        std::uint32_t dot = 0;
        std::uint32_t look = 0;
    };

    /// Calls `visit` with each dot in view, in pixels, from the top one down.
    template <typename Visit>
    void forEachInView(const Visit& visit) const;
    void placeThumbnails(std::vector<Spot>& spots);
    void stamp(const std::vector<Spot>& spots, double radius);
    void drawSpreads(QPainter& painter) const;
    void drawThumbnails(QPainter& painter);

    std::vector<Spot> m_spots;
    /// A dot for each way in which dots look.
    std::vector<Figure::Dot> m_looks;
    bool m_areNoveltiesFew = false;
    QImage m_canvas;
    Pictures m_pictures;
    QHash<std::size_t, QImage> m_knownPictures;
    std::vector<std::pair<std::size_t, QRect>> m_thumbnails;
};

} // namespace oddscope
