#pragma once

#include "widgets/plot/figure.h"

#include <qcustomplot.h>

namespace oddscope {

/// Draws a figure's backdrop and dots. Each dot is a stamp of a small picture, since QCustomPlot's own scatter paints
/// every one as a path and takes many times as long.
class DotLayer : public QCPLayerable {
public:
    /// `figure` must outlive the plot's drawing.
    DotLayer(QCustomPlot* plot, const Figure& figure) : QCPLayerable(plot, "main"), m_figure(&figure) {}

    [[nodiscard]] QPointF pixelOf(QPointF place) const;

protected:
    [[nodiscard]] QRect clipRect() const override { return parentPlot()->axisRect()->rect(); }
    void applyDefaultAntialiasingHint(QCPPainter* painter) const override { painter->setAntialiasing(false); }
    void draw(QCPPainter* painter) override;

private:
    void drawSpreads(QPainter& painter) const;

    const Figure* m_figure;
};

} // namespace oddscope
