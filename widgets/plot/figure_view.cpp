#include "widgets/plot/figure_view.h"

#include "widgets/theme/theme.h"

#include <qcustomplot.h>

namespace oddscope {
namespace {

constexpr int mostLegendEntries = 13;

/// Ticks at 1, 2 and 5 times the powers of ten. QCustomPlot's own leave a narrow range with one tick or none.
class LogTicker : public QCPAxisTicker {
protected:
    QVector<double> createTickVector(double /*tickStep*/, const QCPRange& range) override
    {
        const int first = qFloor(std::log10(range.lower));
        const int last = qCeil(std::log10(range.upper));
        QVector<double> factors{1};
        if (const double decades = std::log10(range.upper / range.lower); decades < 1) {
            factors = {1, 1.2, 1.5, 2, 3, 4, 5, 6, 8};
        } else if (decades < 3) {
            factors = {1, 2, 5};
        }
        QVector<double> ticks;
        for (int power = first; power <= last; ++power) {
            for (const double factor : factors) {
                ticks << factor * std::pow(10.0, power);
            }
        }
        return ticks;
    }
};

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

void styleAxis(QCPAxis* axis, const Figure::Axis& spec, const QFont& font)
{
    const Theme& colours = theme();
    axis->setLabel(spec.label);
    axis->setLabelFont(font);
    axis->setTickLabelFont(font);
    axis->setLabelColor(colours.muted);
    axis->setTickLabelColor(colours.muted);
    axis->setBasePen(colours.outline);
    axis->setTickPen(colours.outline);
    axis->setTickLength(0, 3);
    axis->setSubTicks(false);
    axis->setNumberFormat("g");
    axis->setNumberPrecision(8);
    axis->grid()->setPen(colours.border);
    axis->grid()->setZeroLinePen(Qt::NoPen);
    axis->setScaleType(spec.logarithmic ? QCPAxis::stLogarithmic : QCPAxis::stLinear);
    axis->setTicker(spec.logarithmic ? QSharedPointer<LogTicker>::create() : QSharedPointer<QCPAxisTicker>::create());
    if (spec.range) {
        axis->setRange(spec.range->first, spec.range->second);
    } else {
        axis->setRange(spec.logarithmic ? QCPRange(0.01, 1) : QCPRange(0, 100));
        axis->rescale();
    }
    // A margin, so that a curve along an edge is not cut in half.
    axis->scaleRange(spec.range ? 1.02 : 1.06);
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

FigureView::FigureView(const QString& name) : m_plot(new QCustomPlot), m_message(new QCPItemText(m_plot))
{
    setObjectName(name);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_plot);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    m_plot->setMinimumSize(180, 140);
    m_plot->setFocusPolicy(Qt::NoFocus);
    m_plot->setAutoAddPlottableToLegend(false);
    m_plot->setPlottingHint(QCP::phFastPolylines);
    m_plot->axisRect()->insetLayout()->setMargins({4, 4, 4, 4});
    m_message->position->setType(QCPItemPosition::ptAxisRectRatio);
    m_message->position->setCoords(0.5, 0.5);
    m_message->setTextAlignment(Qt::AlignCenter);
    m_message->setLayer("legend");
    redraw();
}

void FigureView::setFigure(Figure figure)
{
    m_figure = std::move(figure);
    redraw();
}

void FigureView::setBackdrop(std::vector<Figure::Picture> backdrop)
{
    if (!backdrop.empty() || !m_figure.backdrop.empty()) {
        m_figure.backdrop = std::move(backdrop);
        m_plot->replot(QCustomPlot::rpQueuedReplot);
    }
}

QList<QPointF> FigureView::drawnPoints(int series) const
{
    QList<QPointF> points;
    for (const QCPCurveData& point : *qobject_cast<QCPCurve*>(m_plot->plottable(series))->data()) {
        points << QPointF(point.key, point.value);
    }
    return points;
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
    inset->setInsetRect(0, {1.03, 0, 0, 0});
    m_plot->axisRect()->setMinimumMargins(
        {0, 6, 10 + (isBeside ? m_plot->legend->minimumOuterSizeHint().width() : 0), 0});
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
        curve->setName(QFontMetrics(small).elidedText(series.name, Qt::ElideMiddle, 220));
        if (series.points.size() == 1 || series.line == Figure::Series::Line::None) {
            curve->setScatterStyle({QCPScatterStyle::ssDisc, 6});
            curve->setLineStyle(QCPCurve::lsNone);
        }
        if (!series.name.isEmpty() &&
            (m_plot->legend->itemCount() < mostLegendEntries || series.line == Figure::Series::Line::Bold)) {
            curve->addToLegend();
        }
    }
    styleAxis(m_plot->xAxis, m_figure.x, small);
    styleAxis(m_plot->yAxis, m_figure.y, small);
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
    if (isVisible()) {
        m_plot->replot(QCustomPlot::rpQueuedReplot);
    }
}

} // namespace oddscope
