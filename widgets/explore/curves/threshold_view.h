#pragma once

#include "widgets/common/controls.h"
#include "widgets/explore/scope.h"
#include "widgets/explore/view_task.h"
#include "widgets/figures/threshold_figures.h"
#include "widgets/plot/marker_view.h"

#include <QDoubleSpinBox>
#include <QLabel>
#include <QLayout>
#include <QPushButton>
#include <QWidget>

#include <vector>

namespace oddscope {

/// The run's ROC curves and score distributions, with a threshold for each context that can be dragged in either.
class ThresholdView : public QWidget {
    Q_OBJECT

public:
    explicit ThresholdView(Scope& scope);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    QLayout* makeRateTools();
    void draw();
    void placeMarkers();
    void describeThresholds();
    void dragOnRoc(std::size_t marker, QPointF place);
    /// By a hundredth of the axis.
    void nudge(std::size_t row, int direction);

    Scope* m_scope;
    QBoxLayout* m_figures = new QHBoxLayout;
    QLabel* m_rocTitle = makeParagraph({}, Look::Heading);
    QLabel* m_scoresTitle = makeParagraph(tr("Scores"), Look::Heading);
    MarkerView* m_roc = new MarkerView("roc");
    MarkerView* m_distributions = new MarkerView("distributions");
    QDoubleSpinBox* m_rate = new QDoubleSpinBox;
    QPushButton* m_reset = makeButton("resetThresholds", tr("Reset"));
    QLabel* m_origin = makeParagraph({}, Look::Muted);

    /// A row of the distributions for each. Empty from a change of the scope until the figures follow.
    std::vector<ContextScores> m_scores;
    /// For each marker on the ROC curves, its row.
    std::vector<std::size_t> m_rowsOnRoc;
    ViewTask m_drawing;
};

} // namespace oddscope
