#include "widgets/plot/scatter_view.h"

#include "widgets/plot/figure_layer.h"

#include <QKeySequence>
#include <QMap>
#include <QPolygonF>
#include <QWheelEvent>

#include <cmath>

#include "widgets/plot/dot_layer.h"
#include "widgets/plot/mark_layer.h"

namespace oddscope {
namespace {

constexpr double clickReach = 7;
constexpr double keyStep = 8;
constexpr double zoomStep = 1.3;

} // namespace

ScatterView::ScatterView(const QString& name) : FigureView(name)
{
    setFocusPolicy(Qt::StrongFocus);
    showThumbnails(true);
    connect(plot(), &QCustomPlot::mousePress, this, &ScatterView::press);
    connect(plot(), &QCustomPlot::mouseDoubleClick, this, &ScatterView::press);
    connect(plot(), &QCustomPlot::mouseMove, this, &ScatterView::dragTo);
    connect(plot(), &QCustomPlot::mouseRelease, this, &ScatterView::release);
    connect(plot(), &QCustomPlot::mouseWheel, this, [this](const QWheelEvent* event) {
        transform({}, std::pow(zoomStep, event->angleDelta().y() / 120.0), event->position());
    });
}

void ScatterView::showThumbnails(bool areShown)
{
    dotLayer().setPictures(areShown ? [this](std::size_t index) { return pictureOfDot(index); } : DotLayer::Pictures());
}

void ScatterView::markDot(std::optional<std::size_t> index)
{
    markLayer().ringedPlace = index ? std::optional(figure().dots.at(*index).place) : std::nullopt;
    markLayer().refresh();
}

void ScatterView::moveCursor(std::optional<QPointF> place)
{
    markLayer().cursorPlace = place;
    markLayer().refresh();
}

std::optional<QPointF> ScatterView::markedPlace() const
{
    return markLayer().ringedPlace;
}

std::size_t ScatterView::thumbnailCount() const
{
    return dotLayer().thumbnailCount();
}

Tip ScatterView::tipAt(QPointF pixel) const
{
    const std::optional<std::size_t> dot = dotLayer().dotNear(pixel, clickReach);
    return dot ? Tip{.pixel = pixelOf(figure().dots[*dot].place),
                     .text = describeDot(*dot),
                     .picture = pictureOfDot(*dot)}
               : Tip();
}

void ScatterView::keyPressEvent(QKeyEvent* event)
{
    static const QMap<int, QPointF> steps{{Qt::Key_Left, {-keyStep, 0}},
                                          {Qt::Key_Right, {keyStep, 0}},
                                          {Qt::Key_Up, {0, -keyStep}},
                                          {Qt::Key_Down, {0, keyStep}}};
    const QRectF area = plot()->axisRect()->rect();
    const QPointF cursor = pixelOf(markLayer().cursorPlace.value_or(markedPlace().value_or(placeOf(area.center()))));
    const int key = event->key();
    if (steps.contains(key)) {
        event->modifiers().testFlag(Qt::ShiftModifier) ? transform(-5 * steps[key]) : pointAt(cursor + steps[key]);
    } else if (key == Qt::Key_Plus || key == Qt::Key_Equal || key == Qt::Key_Minus) {
        transform({}, key == Qt::Key_Minus ? 1 / zoomStep : zoomStep, area.contains(cursor) ? cursor : area.center());
    } else if (key == Qt::Key_Home) {
        showAll();
    } else if (key == Qt::Key_Escape || event->matches(QKeySequence::SelectAll)) {
        emit dotsLassoed(key == Qt::Key_Escape ? std::vector<std::size_t>() : dotLayer().dotsIn(area));
    } else if (const std::optional<std::size_t> dot = key == Qt::Key_Return || key == Qt::Key_Enter
                                                          ? dotLayer().dotNear(cursor, HUGE_VAL)
                                                          : std::nullopt) {
        emit dotPicked(*dot);
    } else {
        FigureView::keyPressEvent(event);
    }
}

void ScatterView::press(const QMouseEvent* event)
{
    setFocus();
    m_drag.reset();
    m_lastPixel = event->position();
}

void ScatterView::dragTo(const QMouseEvent* event)
{
    const QPointF pixel = event->position();
    if (event->buttons() == Qt::NoButton || (!m_drag && (pixel - m_lastPixel).manhattanLength() < 4)) {
        return;
    }
    if (!m_drag) {
        const Drag byLeftButton = event->modifiers().testFlag(Qt::ShiftModifier) ? Drag::Lasso : m_usualDrag;
        m_drag = event->buttons().testFlag(Qt::LeftButton) ? byLeftButton : Drag::Pan;
        markLayer().lasso = {m_lastPixel};
    }
    if (m_drag == Drag::Pan) {
        transform(pixel - std::exchange(m_lastPixel, pixel));
    } else if (m_drag == Drag::Cursor) {
        pointAt(pixel);
    } else {
        markLayer().lasso << pixel;
        markLayer().refresh();
    }
}

void ScatterView::release(const QMouseEvent* event)
{
    const QPolygonF lasso = std::exchange(markLayer().lasso, {});
    if (m_drag == Drag::Lasso) {
        markLayer().refresh();
        emit dotsLassoed(dotLayer().dotsIn(lasso));
    } else if (const std::optional<std::size_t> dot = !m_drag && event->button() == Qt::LeftButton
                                                          ? dotLayer().dotNear(event->position(), clickReach)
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
    const auto movedTo = [&](const QCPAxis* axis, double end, double (QPointF::*along)() const) {
        return axis->pixelToCoord((centre.*along)() + ((axis->coordToPixel(end) - (centre.*along)()) / factor) -
                                  (shift.*along)());
    };
    const auto cornerAt = [&](double QCPRange::* end) {
        return QPointF(movedTo(plot()->xAxis, plot()->xAxis->range().*end, &QPointF::x),
                       movedTo(plot()->yAxis, plot()->yAxis->range().*end, &QPointF::y));
    };
    zoomTo(std::pair(cornerAt(&QCPRange::lower), cornerAt(&QCPRange::upper)));
}

} // namespace oddscope
