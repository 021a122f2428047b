#pragma once

#include "widgets/plot/figure.h"
#include "widgets/plot/tip.h"

#include <QEvent>
#include <QShowEvent>
#include <QWidget>

#include <cstdint>
#include <optional>
#include <utility>
#include <vector>

class QCustomPlot;
class QCPItemText;

namespace oddscope {

class DotLayer;
class MarkLayer;

/// Draws a Figure in the colours of the theme, and describes the curve or the cell that the pointer is at.
class FigureView : public QWidget {
    Q_OBJECT

public:
    enum class Zoom : std::uint8_t { Reset, Keep };

    explicit FigureView(const QString& name);

    void setFigure(Figure figure, Zoom zoom = Zoom::Reset);
    void setBackdrop(std::vector<Figure::Picture> backdrop);
    /// Quick, since nothing else is drawn again.
    void setMarkers(std::vector<Figure::Marker> markers);

    [[nodiscard]] const Figure& figure() const { return m_figure; }
    /// The points of a series as the plot holds them, in the order in which it joins them.
    [[nodiscard]] QList<QPointF> drawnPoints(int series) const;
    [[nodiscard]] QString tipText() const;

    /// The widget that takes the mouse. Pixels are in its coordinates.
    [[nodiscard]] QWidget* canvas() const;
    [[nodiscard]] QPointF pixelOf(QPointF place) const;
    /// Of the nearest pixel between the axes.
    [[nodiscard]] QPointF placeOf(QPointF pixel) const;

protected:
    struct OnSeries {
        std::size_t series = 0;
        QPointF pixel;
    };

    [[nodiscard]] QCustomPlot* plot() const { return m_plot; }
    [[nodiscard]] DotLayer& dotLayer() const { return *m_dots; }
    [[nodiscard]] MarkLayer& markLayer() const { return *m_marks; }
    /// Among those that describe themselves.
    [[nodiscard]] std::optional<OnSeries> nearestOnSeries(QPointF pixel) const;
    [[nodiscard]] virtual Tip tipAt(QPointF pixel) const;
    /// Shows what lies between two corners, until the zoom is reset. Nothing shows all.
    void zoomTo(std::optional<std::pair<QPointF, QPointF>> corners);

    void changeEvent(QEvent* event) override;
    void showEvent(QShowEvent* event) override;
    void leaveEvent(QEvent* event) override;

private:
    void redraw();
    void placeLegend();
    void applyRanges();
    void showTip(const Tip& tip);

    Figure m_figure;
    QCustomPlot* m_plot;
    QCPItemText* m_message;
    DotLayer* m_dots;
    MarkLayer* m_marks;
    std::optional<std::pair<QPointF, QPointF>> m_zoom;
};

} // namespace oddscope
