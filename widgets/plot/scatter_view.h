#pragma once

#include "widgets/plot/figure_view.h"

class QCPItemTracer;

namespace oddscope {

class DotLayer;

/// A figure of dots to point at. A click picks a dot, a drag or the arrow keys move a cursor, Return picks the dot
/// nearest to that, and the wheel zooms.
class ScatterView : public FigureView {
    Q_OBJECT

public:
    explicit ScatterView(const QString& name);

    /// Rings a dot, or none.
    void markDot(std::optional<std::size_t> index);
    void moveCursor(QPointF place);
    /// In the coordinates of the widget that takes the mouse, which is this one's only child.
    [[nodiscard]] QPoint pixelOf(QPointF place) const;

signals:
    void dotPicked(std::size_t index);
    void cursorMoved(QPointF place);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    [[nodiscard]] std::optional<std::size_t> dotNear(QPointF pixel, double reach) const;
    void pointAt(QPointF pixel);
    void redrawMarks();

    DotLayer* m_dots;
    QCPItemTracer* m_ring;
    QCPItemTracer* m_cursor;
    QPointF m_pressedAt;
};

} // namespace oddscope
