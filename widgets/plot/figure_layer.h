#pragma once

#include "widgets/plot/figure.h"

#include <qcustomplot.h>

namespace oddscope {

/// Draws a part of a Figure that QCustomPlot's own plottables lack, or are too slow for.
class FigureLayer : public QCPLayerable {
public:
    /// `figure` must outlive the plot's drawing.
    FigureLayer(QCustomPlot* plot, const QString& layer, const Figure& figure)
        : QCPLayerable(plot, layer), m_figure(&figure)
    {
    }

    [[nodiscard]] QPointF pixelOf(QPointF place) const
    {
        return {parentPlot()->xAxis->coordToPixel(place.x()), parentPlot()->yAxis->coordToPixel(place.y())};
    }

protected:
    [[nodiscard]] const Figure& figure() const { return *m_figure; }
    [[nodiscard]] QRect area() const { return parentPlot()->axisRect()->rect(); }
    [[nodiscard]] QRect clipRect() const override { return area(); }
    void applyDefaultAntialiasingHint(QCPPainter* painter) const override { painter->setAntialiasing(false); }

private:
    const Figure* m_figure;
};

} // namespace oddscope
