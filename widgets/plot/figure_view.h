#pragma once

#include "widgets/plot/figure.h"

#include <QWidget>

class QCustomPlot;
class QCPItemText;

namespace oddscope {

/// Draws a Figure in the colours of the theme.
class FigureView : public QWidget {
    Q_OBJECT

public:
    explicit FigureView(const QString& name);

    void setFigure(Figure figure);
    [[nodiscard]] const Figure& figure() const { return m_figure; }
    /// The points of a series as the plot holds them, in the order in which it joins them.
    [[nodiscard]] QList<QPointF> drawnPoints(int series) const;

protected:
    void changeEvent(QEvent* event) override;
    void showEvent(QShowEvent* event) override;

private:
    void redraw();

    Figure m_figure;
    QCustomPlot* m_plot;
    QCPItemText* m_message;
};

} // namespace oddscope
