#pragma once

#include "widgets/plot/figure.h"

#include <QWidget>

class QCustomPlot;
class QCPItemText;

namespace oddscope {

/// Draws a Figure in the colours of the theme. Its dots need a ScatterView.
class FigureView : public QWidget {
    Q_OBJECT

public:
    explicit FigureView(const QString& name);

    void setFigure(Figure figure);
    /// Keeps the zoom.
    void setBackdrop(std::vector<Figure::Picture> backdrop);
    [[nodiscard]] const Figure& figure() const { return m_figure; }
    /// The points of a series as the plot holds them, in the order in which it joins them.
    [[nodiscard]] QList<QPointF> drawnPoints(int series) const;

protected:
    [[nodiscard]] QCustomPlot* plot() const { return m_plot; }
    void changeEvent(QEvent* event) override;
    void showEvent(QShowEvent* event) override;

private:
    void redraw();
    void placeLegend();

    Figure m_figure;
    QCustomPlot* m_plot;
    QCPItemText* m_message;
};

} // namespace oddscope
