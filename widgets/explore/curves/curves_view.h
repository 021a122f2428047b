#pragma once

#include "core/experiment/results/comparison.h"
#include "core/numeric/ids.h"
#include "widgets/common/check_menu.h"
#include "widgets/common/controls.h"
#include "widgets/explore/scope.h"
#include "widgets/explore/view_task.h"
#include "widgets/figures/curve_figure.h"
#include "widgets/plot/figure_view.h"

#include <QComboBox>
#include <QLabel>
#include <QSet>

#include <optional>
#include <utility>
#include <vector>

namespace oddscope {

/// ROC or precision-recall curves of any methods and contexts together.
class CurvesView : public Card {
    Q_OBJECT

public:
    explicit CurvesView(Scope& scope);

private:
    void listChoices();
    void draw();
    [[nodiscard]] CurveChoice choice() const;

    Scope* m_scope;
    QComboBox* m_kind = makeCombo("curveKind", tr("Kind of curve"));
    CheckMenu* m_methods = new CheckMenu("curveMethods", tr("Methods"));
    CheckMenu* m_contexts = new CheckMenu("curveContexts", tr("Contexts"));
    QComboBox* m_seeds = makeCombo("curveSeeds", tr("Seeds"));
    FigureView* m_figure = new FigureView("curves");
    QLabel* m_caption = makeParagraph({}, Look::Muted);

    std::vector<ComparisonRow> m_rows;
    /// By title, so that a method which finishes later starts checked.
    QSet<QString> m_uncheckedMethods;
    /// What the contexts were last listed for.
    std::pair<QStringList, std::optional<ContextId>> m_listed;
    ViewTask m_drawing;
};

} // namespace oddscope
