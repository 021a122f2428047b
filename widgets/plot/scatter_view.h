#pragma once

#include "widgets/plot/figure_view.h"

#include <QImage>
#include <QKeyEvent>
#include <QMouseEvent>

#include <cstdint>
#include <optional>
#include <vector>

namespace oddscope {

/// A figure of dots to point at.
///
/// A click picks a dot. The wheel, + and - zoom, and Home shows all. A drag does what setDrag() says, but always draws
/// a lasso with Shift and pans with another button. The arrow keys move a cursor, or pan with Shift. Return picks the
/// dot nearest to the cursor, Ctrl+A takes all dots in view as a lasso does, and Escape takes none.
class ScatterView : public FigureView {
    Q_OBJECT

public:
    enum class Drag : std::uint8_t { Pan, Lasso, Cursor };

    explicit ScatterView(const QString& name);

    void setDrag(Drag drag) { m_usualDrag = drag; }
    /// Rings a dot, or none.
    void markDot(std::optional<std::size_t> index);
    void moveCursor(std::optional<QPointF> place);
    void showAll() { zoomTo({}); }

    [[nodiscard]] std::optional<QPointF> markedPlace() const { return figure().ringed; }
    [[nodiscard]] std::size_t thumbnailCount() const { return dotLayer().thumbnailCount(); }

signals:
    void dotPicked(std::size_t index);
    /// Ascending.
    void dotsLassoed(const std::vector<std::size_t>& indices);
    void cursorMoved(QPointF place);

protected:
    [[nodiscard]] virtual QString describeDot(std::size_t index) const = 0;

    [[nodiscard]] Tip tipAt(QPointF pixel) const override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void pointAt(QPointF pixel);
    /// Moves the picture by `shift` pixels, after enlarging it about `centre`.
    void transform(QPointF shift, double factor = 1, QPointF centre = {});

    Drag m_usualDrag = Drag::Pan;
    /// Set once the pointer has gone further than in a click.
    std::optional<Drag> m_drag;
    QPointF m_lastPixel;
};

} // namespace oddscope
