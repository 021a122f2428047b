#pragma once

#include "widgets/plot/figure.h"
#include "widgets/plot/figure_layer.h"
#include "widgets/plot/tip.h"

#include <QPainter>
#include <QPolygonF>

#include <optional>

namespace oddscope {

/// Draws a figure's markers and what follows the pointer. The layer has a buffer of its own, so that a change to it
/// draws no dot or curve again.
class MarkLayer : public FigureLayer {
public:
    MarkLayer(QCustomPlot* plot, const Figure& figure) : FigureLayer(plot, "overlay", figure) {}

    /// Call it after a change to the markers or to any of the members below.
    void refresh();

    std::optional<QPointF> ringedPlace;
    std::optional<QPointF> cursorPlace;
    /// In pixels.
    QPolygonF lasso;
    Tip tip;

protected:
    [[nodiscard]] QRect clipRect() const override { return parentPlot()->viewport(); }
    void draw(QCPPainter* painter) override;

private:
    void drawMarker(QPainter& painter, const Figure::Marker& marker) const;
    void drawTip(QPainter& painter) const;
};

} // namespace oddscope
