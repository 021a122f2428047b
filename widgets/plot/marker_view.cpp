#include "widgets/plot/marker_view.h"

#include "widgets/plot/figure.h"

#include <QLineF>
#include <QMouseEvent>

#include <algorithm>
#include <tuple>

namespace oddscope {

MarkerView::MarkerView(const QString& name) : FigureView(name)
{
    setFocusPolicy(Qt::StrongFocus);
}

void MarkerView::mousePressEvent(QMouseEvent* event)
{
    setFocus();
    ring({});
    // A click on a label is not meant for a marker.
    const bool isInside = plotLayout().area.adjusted(-6, -6, 6, 6).contains(event->position());
    m_current = isInside ? markerFor(event->position()) : figure().markers.size();
    mouseMoveEvent(event);
}

void MarkerView::mouseMoveEvent(QMouseEvent* event)
{
    FigureView::mouseMoveEvent(event);
    if (event->buttons().testFlag(Qt::LeftButton) && m_current < figure().markers.size()) {
        emit dragged(m_current, placeOf(event->position()));
    }
}

void MarkerView::mouseReleaseEvent(QMouseEvent* /*event*/)
{
    emit released();
}

void MarkerView::keyPressEvent(QKeyEvent* event)
{
    const std::size_t count = figure().markers.size();
    const int key = event->key();
    if (count == 0 || key < Qt::Key_Left || key > Qt::Key_Down) {
        FigureView::keyPressEvent(event);
        return;
    }
    m_current %= count;
    if (key == Qt::Key_Left || key == Qt::Key_Right) {
        emit nudged(m_current, key == Qt::Key_Left ? -1 : 1);
    } else {
        m_current = (m_current + (key == Qt::Key_Up ? count - 1 : 1)) % count;
    }
    ring(figure().markers[m_current].place);
}

void MarkerView::keyReleaseEvent(QKeyEvent* event)
{
    if (!event->isAutoRepeat() && (event->key() == Qt::Key_Left || event->key() == Qt::Key_Right)) {
        emit released();
    }
}

void MarkerView::focusOutEvent(QFocusEvent* /*event*/)
{
    ring({});
    emit released();
}

std::size_t MarkerView::markerFor(QPointF pixel) const
{
    constexpr double reach = 8;
    const std::optional<OnSeries> line = nearestOnSeries(pixel);
    const std::vector<Figure::Marker>& markers = figure().markers;
    return std::ranges::min_element(markers, {},
                                    [&](const Figure::Marker& marker) {
                                        const QLineF way(pixel, pixelOf(marker.place));
                                        return std::tuple(std::min(way.length(), reach),
                                                          !line || marker.series != line->series, std::abs(way.dy()));
                                    }) -
           markers.begin();
}

} // namespace oddscope
