#pragma once

#include "widgets/explore/scope.h"
#include "widgets/explore/view_task.h"
#include "widgets/plot/figure_view.h"

#include <QWidget>

namespace oddscope {

/// How each method did on the test samples while it trained.
class HistoryView : public QWidget {
    Q_OBJECT

public:
    explicit HistoryView(Scope& scope);

private:
    FigureView* m_precision = new FigureView("precisionHistory");
    FigureView* m_likelihood = new FigureView("likelihoodHistory");
    ViewTask m_drawing;
};

} // namespace oddscope
