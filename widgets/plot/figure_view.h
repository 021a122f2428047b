#pragma once

#include "widgets/plot/dot_layer.h"
#include "widgets/plot/figure.h"
#include "widgets/plot/plot_layout.h"
#include "widgets/plot/plot_style.h"
#include "widgets/plot/pointer_marks.h"

#include <QEvent>
#include <QImage>
#include <QMouseEvent>
#include <QPaintEvent>

#include <cstdint>
#include <optional>
#include <utility>
#include <vector>

#include <QWidget>

namespace oddscope {

/// Draws a Figure without panels in the colours of the theme, and describes the curve or the cell that the pointer is
/// at.
class FigureView : public QWidget {
    Q_OBJECT

public:
    enum class Zoom : std::uint8_t { Reset, Keep };

    explicit FigureView(const QString& name);

    /// The ring around a place stays.
    void setFigure(Figure figure, Zoom zoom = Zoom::Reset);
    void setBackdrop(std::vector<Figure::Picture> backdrop);
    /// Quick, since nothing else is drawn again.
    void setMarkers(std::vector<Figure::Marker> markers);
    /// With its zoom.
    [[nodiscard]] const Figure& figure() const { return m_figure; }

    /// The places that the line of a series joins, in order.
    [[nodiscard]] QList<QPointF> drawnPoints(int series) const;
    [[nodiscard]] QString tipText() const { return m_marks.tip.text; }
    [[nodiscard]] QPointF pixelOf(QPointF place) const { return plotLayout().pixelOf(place); }
    /// Of the nearest pixel between the axes.
    [[nodiscard]] QPointF placeOf(QPointF pixel) const;

signals:
    void figureChanged();

protected:
    struct OnSeries {
        std::size_t series = 0;
        QPointF pixel;
    };

    [[nodiscard]] const PlotLayout& plotLayout() const;
    [[nodiscard]] const DotLayer& dotLayer() const { return m_dots; }
    /// Call update() after a change to them.
    [[nodiscard]] PointerMarks& marks() { return m_marks; }
    void ring(std::optional<QPointF> place);
    /// Among those that describe themselves.
    [[nodiscard]] std::optional<OnSeries> nearestOnSeries(QPointF pixel) const;
    [[nodiscard]] virtual Tip tipAt(QPointF pixel) const;
    /// As Figure::zoom.
    void zoomTo(std::optional<std::pair<QPointF, QPointF>> corners);

    void paintEvent(QPaintEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void changeEvent(QEvent* event) override;
    void leaveEvent(QEvent* event) override;

private:
    void redraw();
    void showTip(const Tip& tip);

    Figure m_figure;
    DotLayer m_dots{m_figure};
    PointerMarks m_marks;
    PlotStyle m_style = PlotStyle::ofScreen(1);
    /// Made again when its bounds are not the widget's.
    mutable PlotLayout m_layout;
    /// All but the markers, as last drawn.
    QImage m_plot;
    bool m_isPlotCurrent = false;
};

} // namespace oddscope
