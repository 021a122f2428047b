#pragma once

#include "widgets/plot/figure.h"
#include "widgets/plot/figure_layer.h"

#include <QPainter>

namespace oddscope {

/// Draws what lies behind a figure's lines and dots: bands, backdrop, and the heatmap with its colour bar.
class AreaLayer : public FigureLayer {
public:
    /// What a colour bar needs to the right of the axes.
    static constexpr int colourBarRoom = 52;

    AreaLayer(QCustomPlot* plot, const Figure& figure) : FigureLayer(plot, "grid", figure) {}

protected:
    [[nodiscard]] QRect clipRect() const override { return parentPlot()->viewport(); }
    void draw(QCPPainter* painter) override;

private:
    void drawHeatmap(QPainter& painter) const;
};

} // namespace oddscope
