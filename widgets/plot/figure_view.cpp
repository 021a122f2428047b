#include "widgets/plot/figure_view.h"

#include "widgets/plot/area_layer.h"
#include "widgets/plot/axis_style.h"
#include "widgets/plot/dot_layer.h"
#include "widgets/plot/mark_layer.h"
#include "widgets/theme/theme.h"

#include <qcustomplot.h>

namespace oddscope {
namespace {

constexpr int mostLegendEntries = 13;

/// Leaves out the points of a long curve that lie within about a pixel of the last one kept.
QList<QPointF> thinned(const QList<QPointF>& points)
{
    constexpr int resolution = 300;
    if (points.size() <= resolution) {
        return points;
    }
    const QSizeF least = QPolygonF(points).boundingRect().size() / resolution;
    QList<QPointF> kept{points.front()};
    for (const QPointF& point : points) {
        const QPointF step = point - kept.back();
        if (std::abs(step.x()) > least.width() || std::abs(step.y()) > least.height() || &point == &points.back()) {
            kept << point;
        }
    }
    return kept;
}

QPen penOf(const Figure::Series& series)
{
    using Line = Figure::Series::Line;
    return {series.colour, series.line == Line::Bold ? 2.6 : 1.4,
            series.line == Line::Dashed ? Qt::DashLine : Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin};
}

void styleLegend(QCPLegend* legend, const QFont& font)
{
    QColor background = theme().surface;
    background.setAlphaF(0.85F);
    legend->setFont(font);
    legend->setTextColor(theme().text);
    legend->setBrush(background);
    legend->setBorderPen(Qt::NoPen);
    legend->setIconSize(16, 10);
    legend->setRowSpacing(-1);
    legend->setMargins({6, 3, 4, 3});
}

} // namespace

FigureView::FigureView(const QString& name)
    : m_plot(new QCustomPlot),
      m_message(new QCPItemText(m_plot)),
      m_dots(new DotLayer(m_plot, m_figure)),
      m_marks(new MarkLayer(m_plot, m_figure))
{
    setObjectName(name);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_plot);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    m_plot->setMinimumSize(180, 120);
    m_plot->setFocusPolicy(Qt::NoFocus);
    m_plot->setAutoAddPlottableToLegend(false);
    m_plot->setPlottingHint(QCP::phFastPolylines);
    m_plot->axisRect()->insetLayout()->setMargins({4, 4, 4, 4});
    m_message->position->setType(QCPItemPosition::ptAxisRectRatio);
    m_message->position->setCoords(0.5, 0.5);
    m_message->setTextAlignment(Qt::AlignCenter);
    m_message->setLayer("legend");
    new AreaLayer(m_plot, m_figure);
    connect(m_plot, &QCustomPlot::mouseMove, this, [this](const QMouseEvent* event) {
        const bool isHovering = event->buttons() == Qt::NoButton && m_plot->axisRect()->rect().contains(event->pos());
        showTip(isHovering ? tipAt(event->position()) : Tip());
    });
    redraw();
}

void FigureView::setFigure(Figure figure, Zoom zoom)
{
    m_figure = std::move(figure);
    m_zoom = zoom == Zoom::Keep ? m_zoom : std::nullopt;
    m_marks->tip = {};
    m_dots->followFigure();
    redraw();
}

void FigureView::setBackdrop(std::vector<Figure::Picture> backdrop)
{
    if (!backdrop.empty() || !m_figure.backdrop.empty()) {
        m_figure.backdrop = std::move(backdrop);
        m_plot->replot(QCustomPlot::rpQueuedReplot);
    }
}

void FigureView::setMarkers(std::vector<Figure::Marker> markers)
{
    m_figure.markers = std::move(markers);
    m_marks->refresh();
}

QList<QPointF> FigureView::drawnPoints(int series) const
{
    QList<QPointF> points;
    for (const QCPCurveData& point : *qobject_cast<QCPCurve*>(m_plot->plottable(series))->data()) {
        points << QPointF(point.key, point.value);
    }
    return points;
}

QString FigureView::tipText() const
{
    return m_marks->tip.text;
}

QWidget* FigureView::canvas() const
{
    return m_plot;
}

QPointF FigureView::pixelOf(QPointF place) const
{
    return m_marks->pixelOf(place);
}

QPointF FigureView::placeOf(QPointF pixel) const
{
    const QRectF area = m_plot->axisRect()->rect();
    return {m_plot->xAxis->pixelToCoord(qBound(area.left(), pixel.x(), area.right())),
            m_plot->yAxis->pixelToCoord(qBound(area.top(), pixel.y(), area.bottom()))};
}

std::optional<FigureView::OnSeries> FigureView::nearestOnSeries(QPointF pixel) const
{
    std::optional<OnSeries> nearest;
    for (std::size_t series = 0; series < m_figure.series.size(); ++series) {
        const QList<QPointF> points =
            m_figure.series[series].describe ? drawnPoints(static_cast<int>(series)) : QList<QPointF>();
        for (qsizetype end = 1; end < points.size(); ++end) {
            const QPointF from = pixelOf(points[end - 1]);
            const QPointF way = pixelOf(points[end]) - from;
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
    m_zoom = std::move(corners);
    m_marks->tip = {};
    applyRanges();
}

void FigureView::applyRanges()
{
    if (m_zoom) {
        m_plot->xAxis->setRange(m_zoom->first.x(), m_zoom->second.x());
        m_plot->yAxis->setRange(m_zoom->first.y(), m_zoom->second.y());
    } else {
        fitAxis(*m_plot->xAxis, m_figure.x);
        fitAxis(*m_plot->yAxis, m_figure.y);
    }
    if (isVisible()) {
        m_plot->replot(QCustomPlot::rpQueuedReplot);
    }
}

void FigureView::showTip(const Tip& tip)
{
    if (!std::exchange(m_marks->tip, tip).text.isEmpty() || !tip.text.isEmpty()) {
        m_marks->refresh();
    }
}

void FigureView::leaveEvent(QEvent* /*event*/)
{
    showTip({});
}

void FigureView::changeEvent(QEvent* event)
{
    if (event->type() == QEvent::StyleChange) {
        redraw();
    }
}

void FigureView::showEvent(QShowEvent* /*event*/)
{
    m_plot->replot(QCustomPlot::rpQueuedReplot);
}

void FigureView::placeLegend()
{
    QCPLayoutInset* inset = m_plot->axisRect()->insetLayout();
    const bool isBeside = m_figure.legend == Figure::besidePlot && m_plot->legend->itemCount() > 0;
    m_plot->legend->setVisible(m_plot->legend->itemCount() > 0);
    inset->setInsetAlignment(0, m_figure.legend);
    inset->setInsetPlacement(0, isBeside ? QCPLayoutInset::ipFree : QCPLayoutInset::ipBorderAligned);
    inset->setInsetRect(0, {1.015, 0, 0, 0});
    const int legendRoom = isBeside ? m_plot->legend->minimumOuterSizeHint().width() + 6 : 0;
    m_plot->axisRect()->setMinimumMargins(
        {0, 9, 10 + (m_figure.heatmap.cells.size() > 0 ? AreaLayer::colourBarRoom : legendRoom), 0});
}

void FigureView::redraw()
{
    QFont small = QApplication::font();
    small.setPointSizeF(small.pointSizeF() * 0.85);
    m_plot->setBackground(theme().surface);
    m_plot->clearPlottables();
    styleLegend(m_plot->legend, small);
    for (const Figure::Series& series : m_figure.series) {
        // QCPGraph would sort the points by x, which scrambles the vertical steps of a ROC curve.
        auto* curve = new QCPCurve(m_plot->xAxis, m_plot->yAxis);
        for (const QPointF& point : thinned(series.points)) {
            curve->addData(point.x(), point.y());
        }
        curve->setPen(penOf(series));
        curve->setName(QFontMetrics(small).elidedText(series.name, Qt::ElideMiddle, m_figure.dots.empty() ? 270 : 110));
        if (series.points.size() == 1 || series.line == Figure::Series::Line::None) {
            curve->setScatterStyle({QCPScatterStyle::ssDisc, 6});
            curve->setLineStyle(QCPCurve::lsNone);
        }
        if (!series.name.isEmpty() &&
            (m_plot->legend->itemCount() < mostLegendEntries || series.line == Figure::Series::Line::Bold)) {
            curve->addToLegend();
        }
    }
    const bool hasGrid = m_figure.heatmap.cells.size() == 0;
    styleAxis(*m_plot->xAxis, m_figure.x, small, hasGrid);
    styleAxis(*m_plot->yAxis, m_figure.y, small, hasGrid);
    // Axes of no data and no meaning would only mislead.
    const bool hasAxes = m_figure.x.range || m_figure.message.isEmpty() || !m_figure.x.label.isEmpty();
    m_plot->xAxis->setVisible(hasAxes);
    m_plot->yAxis->setVisible(hasAxes);
    placeLegend();
    m_message->setText(m_figure.message);
    m_message->setVisible(!m_figure.message.isEmpty());
    m_message->setFont(QApplication::font());
    m_message->setColor(theme().muted);
    m_message->setBrush(theme().surface);
    applyRanges();
}

} // namespace oddscope
