#pragma once

#include "core/detectors/conditioning.h"
#include "core/experiment/review/context_comparison.h"
#include "core/experiment/run_result.h"
#include "widgets/common/controls.h"
#include "widgets/explore/scope.h"
#include "widgets/explore/view_task.h"
#include "widgets/plot/figure_view.h"

#include <QComboBox>
#include <QLabel>
#include <QWidget>

#include <utility>
#include <vector>

namespace oddscope {

/// Four matrices that show what the run makes of its contexts.
class ContextsView : public QWidget {
    Q_OBJECT

public:
    explicit ContextsView(Scope& scope);

private:
    void compare();
    void showMessage(const QString& message);
    void adopt(const ContextComparison& comparison);
    void drawFilm();

    Scope* m_scope;
    FigureView* m_crossScores = new FigureView("crossScores");
    FigureView* m_confusion = new FigureView("contextConfusion");
    FigureView* m_distances = new FigureView("contextDistances");
    FigureView* m_film = new FigureView("film");
    QLabel* m_crossTitle = makeParagraph({}, Look::Heading);
    QLabel* m_distanceTitle = makeParagraph({}, Look::Heading);
    QComboBox* m_layer = makeCombo("filmLayer", tr("Layer and parameter"));

    std::vector<FilmLayer> m_layers;
    /// What the figures are of, or are about to be.
    std::pair<RunPointer, QStringList> m_compared;
    ViewTask m_comparing;
};

} // namespace oddscope
