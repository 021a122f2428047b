#include "widgets/plot/scatter_view.h"

#include "widgets/plot/plot_layout.h"
#include "widgets/plot/pointer_marks.h"

#include <QKeySequence>
#include <QMap>
#include <QPolygonF>
#include <QWheelEvent>

#include <cmath>

namespace oddscope {
namespace {

constexpr double clickReach = 7;
constexpr double keyStep = 8;
constexpr double zoomStep = 1.3;

} // namespace

ScatterView::ScatterView(const QString& name) : FigureView(name)
{
    setFocusPolicy(Qt::StrongFocus);
}

void ScatterView::markDot(std::optional<std::size_t> index)
{
    ring(index ? std::optional(figure().dots.at(*index).place) : std::nullopt);
}

void ScatterView::moveCursor(std::optional<QPointF> place)
{
    marks().cursorPlace = place;
    update();
}

void ScatterView::wheelEvent(QWheelEvent* event)
{
    transform({}, std::pow(zoomStep, event->angleDelta().y() / 120.0), event->position());
}

Tip ScatterView::tipAt(QPointF pixel) const
{
    const std::optional<std::size_t> dot = dotLayer().dotNear(plotLayout(), pixel, clickReach);
    return dot ? Tip{.pixel = pixelOf(figure().dots[*dot].place),
                     .text = describeDot(*dot),
                     .picture = figure().pictureOfDot ? figure().pictureOfDot(*dot) : QImage()}
               : Tip();
}

void ScatterView::keyPressEvent(QKeyEvent* event)
{
    static const QMap<int, QPointF> steps{{Qt::Key_Left, {-keyStep, 0}},
                                          {Qt::Key_Right, {keyStep, 0}},
                                          {Qt::Key_Up, {0, -keyStep}},
                                          {Qt::Key_Down, {0, keyStep}}};
    const QRectF area = plotLayout().area;
    const QPointF cursor = pixelOf(marks().cursorPlace.value_or(markedPlace().value_or(placeOf(area.center()))));
    const int key = event->key();
    if (steps.contains(key)) {
        event->modifiers().testFlag(Qt::ShiftModifier) ? transform(-5 * steps[key]) : pointAt(cursor + steps[key]);
    } else if (key == Qt::Key_Plus || key == Qt::Key_Equal || key == Qt::Key_Minus) {
        transform({}, key == Qt::Key_Minus ? 1 / zoomStep : zoomStep, area.contains(cursor) ? cursor : area.center());
    } else if (key == Qt::Key_Home) {
        showAll();
    } else if (key == Qt::Key_Escape || event->matches(QKeySequence::SelectAll)) {
        emit dotsLassoed(key == Qt::Key_Escape ? std::vector<std::size_t>() : dotLayer().dotsIn(plotLayout(), area));
    } else if (const std::optional<std::size_t> dot = key == Qt::Key_Return || key == Qt::Key_Enter
                                                          ? dotLayer().dotNear(plotLayout(), cursor, HUGE_VAL)
                                                          : std::nullopt) {
        emit dotPicked(*dot);
    } else {
        FigureView::keyPressEvent(event);
    }
}

void ScatterView::mousePressEvent(QMouseEvent* event)
{
    setFocus();
    m_drag.reset();
    m_lastPixel = event->position();
}

void ScatterView::mouseMoveEvent(QMouseEvent* event)
{
    FigureView::mouseMoveEvent(event);
    const QPointF pixel = event->position();
    if (event->buttons() == Qt::NoButton || (!m_drag && (pixel - m_lastPixel).manhattanLength() < 4)) {
        return;
    }
    if (!m_drag) {
        const Drag byLeftButton = event->modifiers().testFlag(Qt::ShiftModifier) ? Drag::Lasso : m_usualDrag;
        m_drag = event->buttons().testFlag(Qt::LeftButton) ? byLeftButton : Drag::Pan;
        marks().lasso = {m_lastPixel};
    }
    if (m_drag == Drag::Pan) {
        transform(pixel - std::exchange(m_lastPixel, pixel));
    } else if (m_drag == Drag::Cursor) {
        pointAt(pixel);
    } else {
        marks().lasso << pixel;
        update();
    }
}

void ScatterView::mouseReleaseEvent(QMouseEvent* event)
{
    const QPolygonF lasso = std::exchange(marks().lasso, {});
    if (m_drag == Drag::Lasso) {
        update();
        emit dotsLassoed(dotLayer().dotsIn(plotLayout(), lasso));
    } else if (const std::optional<std::size_t> dot =
                   !m_drag && event->button() == Qt::LeftButton
                       ? dotLayer().dotNear(plotLayout(), event->position(), clickReach)
                       : std::nullopt) {
        emit dotPicked(*dot);
    }
}

void ScatterView::pointAt(QPointF pixel)
{
    if (!figure().dots.empty()) {
        moveCursor(placeOf(pixel));
        emit cursorMoved(placeOf(pixel));
    }
}

void ScatterView::transform(QPointF shift, double factor, QPointF centre)
{
    if (figure().dots.empty()) {
        return;
    }
    const PlotLayout& layout = plotLayout();
    const auto moved = [&](QPointF corner) { return layout.placeOf(centre + ((corner - centre) / factor) - shift); };
    const std::pair corners(moved(layout.area.bottomLeft()), moved(layout.area.topRight()));
    // Past this, the digits run out.
    if (const QPointF span = corners.second - corners.first; std::isfinite(span.x() * span.y()) &&
                                                             span.x() > 1e-7 * std::abs(corners.first.x()) &&
                                                             span.y() > 1e-7 * std::abs(corners.first.y())) {
        zoomTo(corners);
    }
}

} // namespace oddscope
