#include "widgets/explore/curves/history_view.h"

#include "core/detectors/fit_monitor.h"
#include "core/experiment/run_result.h"
#include "widgets/common/controls.h"
#include "widgets/document/document.h"
#include "widgets/export/figure_menu.h"
#include "widgets/figures/history_figures.h"
#include "widgets/figures/recipe.h"

#include <QBoxLayout>

namespace oddscope {

HistoryView::HistoryView(Scope& scope)
    : m_drawing(*this, scope, [this, &scope] {
          const RunList& runs = scope.document().currentRuns();
          m_precision->setFigure(historyByMethod(runs, scope.run(), &TestPoint::averagePrecision));
          m_likelihood->setFigure(historyByMethod(runs, scope.run(), &TestPoint::meanLogLikelihood));
      })
{
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(gap);
    for (const auto& [title, figure] :
         {std::pair(tr("Test average precision while training, mean of seeds. It never chooses a model."), m_precision),
          {tr("Test log-likelihood while training, mean of seeds"), m_likelihood}}) {
        auto* card = new Card;
        card->body()->addWidget(makeParagraph(title, Look::Heading));
        card->body()->addWidget(figure);
        layout->addWidget(card, 1);
    }
    layout->addWidget(makeParagraph(
        tr("Only DGPs, VAEs and NADE are measured as they train, and on a table any network."), Look::Muted));
    FigureMenu::addTo(*m_precision, &scope.document(), [&scope] {
        return FigureRecipe{.kind = "history-precision", .options = {{"focus", referenceTo(*scope.run())}}};
    });
    FigureMenu::addTo(*m_likelihood, &scope.document(), [&scope] {
        return FigureRecipe{.kind = "history-likelihood", .options = {{"focus", referenceTo(*scope.run())}}};
    });
    m_drawing.renewOn(&scope, &Scope::changed);
    m_drawing.renewOn(&scope.document(), &Document::runsChanged);
}

} // namespace oddscope
