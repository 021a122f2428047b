#include "widgets/plot/scatter_view.h"

#include "widgets/plot/dot_layer.h"
#include "widgets/theme/theme.h"

namespace oddscope {
namespace {

constexpr double clickReach = 7;
constexpr double keyStep = 8;

} // namespace

ScatterView::ScatterView(const QString& name)
    : FigureView(name),
      m_dots(new DotLayer(plot(), figure())),
      m_ring(new QCPItemTracer(plot())),
      m_cursor(new QCPItemTracer(plot()))
{
    setFocusPolicy(Qt::StrongFocus);
    plot()->setInteractions(QCP::iRangeZoom);
    for (const auto& [tracer, style] :
         {std::pair(m_ring, QCPItemTracer::tsCircle), {m_cursor, QCPItemTracer::tsPlus}}) {
        // That layer has a buffer of its own, so moving a mark draws no dot again.
        tracer->setLayer("overlay");
        tracer->setStyle(style);
        tracer->setSize(style == QCPItemTracer::tsCircle ? 16 : 22);
        tracer->setVisible(false);
    }
    connect(plot(), &QCustomPlot::mousePress, this, [this](const QMouseEvent* event) {
        m_pressedAt = event->position();
        setFocus();
        if (event->button() == Qt::LeftButton) {
            pointAt(event->position());
        }
    });
    connect(plot(), &QCustomPlot::mouseMove, this, [this](const QMouseEvent* event) {
        if (event->buttons().testFlag(Qt::LeftButton)) {
            pointAt(event->position());
        }
    });
    connect(plot(), &QCustomPlot::mouseRelease, this, [this](const QMouseEvent* event) {
        const bool isClick =
            event->button() == Qt::LeftButton && (event->position() - m_pressedAt).manhattanLength() < 4;
        if (const std::optional<std::size_t> dot = isClick ? dotNear(event->position(), clickReach) : std::nullopt) {
            emit dotPicked(*dot);
        }
    });
}

void ScatterView::markDot(std::optional<std::size_t> index)
{
    m_ring->setVisible(index.has_value());
    if (index) {
        m_ring->position->setCoords(figure().dots.at(*index).place);
    }
    m_cursor->setVisible(m_cursor->visible() && !figure().dots.empty());
    redrawMarks();
}

void ScatterView::moveCursor(QPointF place)
{
    m_cursor->position->setCoords(place);
    m_cursor->setVisible(true);
    redrawMarks();
}

QPoint ScatterView::pixelOf(QPointF place) const
{
    return m_dots->pixelOf(place).toPoint();
}

void ScatterView::keyPressEvent(QKeyEvent* event)
{
    static const QMap<int, QPointF> steps{{Qt::Key_Left, {-keyStep, 0}},
                                          {Qt::Key_Right, {keyStep, 0}},
                                          {Qt::Key_Up, {0, -keyStep}},
                                          {Qt::Key_Down, {0, keyStep}}};
    const QPointF cursor = m_cursor->position->pixelPosition();
    if (steps.contains(event->key())) {
        pointAt(cursor + steps[event->key()]);
    } else if (const std::optional<std::size_t> dot =
                   event->key() == Qt::Key_Return ? dotNear(cursor, HUGE_VAL) : std::nullopt) {
        emit dotPicked(*dot);
    } else {
        FigureView::keyPressEvent(event);
    }
}

std::optional<std::size_t> ScatterView::dotNear(QPointF pixel, double reach) const
{
    std::optional<std::size_t> nearest;
    for (std::size_t index = 0; index < figure().dots.size(); ++index) {
        const Figure::Dot& dot = figure().dots[index];
        // A novelty is larger, and lies on top.
        const double distance = QLineF(pixel, m_dots->pixelOf(dot.place)).length() - (dot.role == Role::Novel ? 2 : 0);
        if (distance < reach) {
            reach = distance;
            nearest = index;
        }
    }
    return nearest;
}

void ScatterView::pointAt(QPointF pixel)
{
    if (figure().dots.empty()) {
        return;
    }
    const QRectF area = plot()->axisRect()->rect();
    const QPointF place(plot()->xAxis->pixelToCoord(std::clamp(pixel.x(), area.left(), area.right())),
                        plot()->yAxis->pixelToCoord(std::clamp(pixel.y(), area.top(), area.bottom())));
    moveCursor(place);
    emit cursorMoved(place);
}

void ScatterView::redrawMarks()
{
    m_ring->setPen(QPen(theme().text, 2));
    m_cursor->setPen(QPen(theme().text, 1.5));
    if (isVisible()) {
        m_ring->layer()->replot();
    }
}

} // namespace oddscope
