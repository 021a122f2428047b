#include "widgets/plot/figure_view.h"

#include "widgets/plot/figure_painter.h"

#include <QLineF>
#include <QPainter>
#include <QPolygonF>
#include <QSizePolicy>

#include <algorithm>

namespace oddscope {

FigureView::FigureView(const QString& name)
{
    setObjectName(name);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    setMinimumSize(180, 120);
    setMouseTracking(true);
    setAttribute(Qt::WA_OpaquePaintEvent);
}

void FigureView::setFigure(Figure figure, Zoom zoom)
{
    figure.zoom = zoom == Zoom::Keep ? m_figure.zoom : std::nullopt;
    figure.ringed = m_figure.ringed;
    m_figure = std::move(figure);
    m_dots = DotLayer(m_figure);
    redraw();
    emit figureChanged();
}

void FigureView::setBackdrop(std::vector<Figure::Picture> backdrop)
{
    if (!backdrop.empty() || !m_figure.backdrop.empty()) {
        m_figure.backdrop = std::move(backdrop);
        redraw();
    }
}

void FigureView::setMarkers(std::vector<Figure::Marker> markers)
{
    m_figure.markers = std::move(markers);
    update();
}

QList<QPointF> FigureView::drawnPoints(int series) const
{
    QList<QPointF> points = pixelsOf(m_figure.series.at(series), plotLayout());
    std::ranges::transform(points, points.begin(), [this](QPointF pixel) { return plotLayout().placeOf(pixel); });
    return points;
}

QPointF FigureView::placeOf(QPointF pixel) const
{
    const QRectF& area = plotLayout().area;
    return plotLayout().placeOf(
        {qBound(area.left(), pixel.x(), area.right()), qBound(area.top(), pixel.y(), area.bottom())});
}

const PlotLayout& FigureView::plotLayout() const
{
    if (m_layout.bounds != rect()) {
        m_layout = PlotLayout::of(m_figure, rect(), m_style);
    }
    return m_layout;
}

void FigureView::ring(std::optional<QPointF> place)
{
    m_figure.ringed = place;
    update();
}

std::optional<FigureView::OnSeries> FigureView::nearestOnSeries(QPointF pixel) const
{
    std::optional<OnSeries> nearest;
    for (std::size_t series = 0; series < m_figure.series.size(); ++series) {
        const QPolygonF points =
            m_figure.series[series].describe ? pixelsOf(m_figure.series[series], plotLayout()) : QPolygonF();
        for (qsizetype end = 1; end < points.size(); ++end) {
            const QPointF from = points[end - 1];
            const QPointF way = points[end] - from;
            const QPointF foot =
                from +
                (way *
                 std::clamp(QPointF::dotProduct(pixel - from, way) / (QPointF::dotProduct(way, way) + 1e-9), 0.0, 1.0));
            if (!nearest || QLineF(pixel, foot).length() < QLineF(pixel, nearest->pixel).length()) {
                nearest = OnSeries{.series = series, .pixel = foot};
            }
        }
    }
    return nearest;
}

Tip FigureView::tipAt(QPointF pixel) const
{
    constexpr double reach = 24;
    if (const Figure::Heatmap& heatmap = m_figure.heatmap; heatmap.describe) {
        const QPoint cell = placeOf(pixel).toPoint();
        return {.pixel = pixel,
                .text = heatmap.describe(std::min<std::size_t>(std::max(0, cell.y()), heatmap.cells.size() - 1),
                                         std::min<std::size_t>(std::max(0, cell.x()), heatmap.cells.width - 1))};
    }
    const std::optional<OnSeries> nearest = nearestOnSeries(pixel);
    if (!nearest || QLineF(pixel, nearest->pixel).length() > reach) {
        return {};
    }
    return {.pixel = nearest->pixel, .text = m_figure.series[nearest->series].describe(placeOf(nearest->pixel))};
}

void FigureView::zoomTo(std::optional<std::pair<QPointF, QPointF>> corners)
{
    m_figure.zoom = std::move(corners);
    redraw();
}

void FigureView::paintEvent(QPaintEvent* /*event*/)
{
    m_style.pixelRatio = devicePixelRatio();
    if (const QSize pixels = size() * m_style.pixelRatio; m_plot.size() != pixels) {
        m_plot = QImage(pixels, QImage::Format_RGB32);
        m_plot.setDevicePixelRatio(m_style.pixelRatio);
        m_isPlotCurrent = false;
    }
    if (!std::exchange(m_isPlotCurrent, true)) {
        m_plot.fill(m_style.background);
        QPainter painter(&m_plot);
        paintPlot(painter, m_figure, plotLayout(), m_style, m_dots);
    }
    QPainter painter(this);
    painter.drawImage(0, 0, m_plot);
    paintMarkers(painter, m_figure, plotLayout(), m_style);
    m_marks.paint(painter, plotLayout(), m_style);
}

void FigureView::mouseMoveEvent(QMouseEvent* event)
{
    const bool isHovering = event->buttons() == Qt::NoButton && plotLayout().area.contains(event->position());
    showTip(isHovering ? tipAt(event->position()) : Tip());
}

void FigureView::changeEvent(QEvent* event)
{
    if (event->type() == QEvent::StyleChange) {
        m_style = PlotStyle::ofScreen(devicePixelRatio());
        redraw();
    }
}

void FigureView::leaveEvent(QEvent* /*event*/)
{
    showTip({});
}

void FigureView::redraw()
{
    m_marks.tip = {};
    m_layout = {};
    m_isPlotCurrent = false;
    update();
}

void FigureView::showTip(const Tip& tip)
{
    if (!std::exchange(m_marks.tip, tip).text.isEmpty() || !tip.text.isEmpty()) {
        update();
    }
}

} // namespace oddscope
