#pragma once

#include "widgets/plot/figure_view.h"

#include <QFocusEvent>
#include <QKeyEvent>

namespace oddscope {

/// A figure whose markers the user moves. It only says where they should go.
///
/// A press takes the marker that it is on, or else that of the nearest series, or else the one nearest in height. Up
/// and Down choose a marker, and Left and Right nudge it.
class MarkerView : public FigureView {
    Q_OBJECT

public:
    explicit MarkerView(const QString& name);

signals:
    void dragged(std::size_t marker, QPointF place);
    /// `direction` is -1 for left and 1 for right.
    void nudged(std::size_t marker, int direction);
    /// The button or the key was let go.
    void released();

protected:
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void keyReleaseEvent(QKeyEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;

private:
    [[nodiscard]] std::size_t markerFor(QPointF pixel) const;

    std::size_t m_current = 0;
};

} // namespace oddscope
