#include "widgets/explore/curves/curves_view.h"

#include "core/experiment/results/comparison.h"
#include "core/experiment/run_result.h"
#include "core/experiment/wording.h"
#include "core/numeric/job_control.h"
#include "widgets/document/document.h"
#include "widgets/export/figure_menu.h"
#include "widgets/figures/recipe.h"
#include "widgets/plot/figure.h"
#include "widgets/theme/theme.h"

#include <QBoxLayout>
#include <QJsonArray>

#include <algorithm>
#include <ranges>

namespace oddscope {

CurvesView::CurvesView(Scope& scope) : m_scope(&scope), m_drawing(*this, scope, [this] { draw(); })
{
    m_kind->addItems({tr("ROC"), tr("Precision-recall")});
    m_seeds->addItems({tr("All seeds"), tr("This run's seed")});
    auto* tools = new QHBoxLayout;
    for (QWidget* tool : std::initializer_list<QWidget*>{m_kind, m_methods, m_contexts, m_seeds}) {
        tools->addWidget(tool);
    }
    tools->addStretch();
    body()->addLayout(tools);
    body()->addWidget(m_figure, 1);
    body()->addWidget(m_caption);

    connect(&scope, &Scope::changed, this, &CurvesView::listChoices);
    connect(&scope.document(), &Document::runsChanged, this, &CurvesView::listChoices, Qt::QueuedConnection);
    connect(m_methods, &CheckMenu::toggledItem, this, [this](int index) {
        if (const QString name = m_rows.at(index).name(); !m_uncheckedMethods.remove(name)) {
            m_uncheckedMethods << name;
        }
        m_drawing.renew();
    });
    connect(&m_drawing, &Worker::failed, this,
            [this] { m_figure->setFigure({.message = tr("The curves could not be worked out.")}); });
    connect(&m_drawing, &Worker::lingers, this,
            [this] { m_figure->setFigure({.message = tr("Working out the curves…")}); });
    FigureMenu::addTo(*m_figure, &scope.document(), [this] {
        const CurveChoice chosen = choice();
        QJsonArray contexts;
        for (const ContextId context : chosen.contexts) {
            contexts << referenceTo(m_scope->experiment(), context);
        }
        return FigureRecipe{.kind = m_kind->currentIndex() == 0 ? "roc" : "pr",
                            .options = {{"focus", referenceTo(*chosen.focus)},
                                        {"hidden", QJsonArray::fromStringList(chosen.hiddenMethods)},
                                        {"mean", chosen.hasMean},
                                        {"contexts", contexts},
                                        {"one_seed", chosen.isOfFocusSeed}}};
    });
    m_drawing.renewOn(m_contexts, &CheckMenu::toggledItem);
    m_drawing.renewOn(m_kind, &QComboBox::activated);
    m_drawing.renewOn(m_seeds, &QComboBox::activated);
    listChoices();
}

void CurvesView::listChoices()
{
    m_rows = compareRuns(m_scope->document().currentRuns());
    const auto titles = m_rows | std::views::transform(&ComparisonRow::title) | std::ranges::to<QStringList>();
    m_methods->setItems(titles, [&](int index) { return !m_uncheckedMethods.contains(m_rows[index].name()); });
    if (const std::pair listed(m_scope->contextNames(), m_scope->context());
        std::exchange(m_listed, listed) != listed) {
        const int checked = listed.second ? static_cast<int>(listed.second->index()) + 1 : 0;
        m_contexts->setItems(QStringList{tr("Mean")} + listed.first, [checked](int index) { return index == checked; });
        m_contexts->setVisible(listed.first.size() > 1);
    }
    m_drawing.renew();
}

void CurvesView::draw()
{
    const auto kind = static_cast<CurveKind>(m_kind->currentIndex());
    m_caption->setToolTip(metricHelp(kind == CurveKind::Roc ? &Metrics::auc : &Metrics::averagePrecision));
    m_caption->setText(tr("%1 [95% bootstrap interval]. A band spans the seeds.")
                           .arg(kind == CurveKind::Roc ? tr("AUC") : tr("Average precision")));
    m_drawing.request(
        [kind, specs = curveSpecs(m_rows, m_scope->contextNames(), choice()), dataset = m_scope->experiment().dataset](
            JobControl& control) { return curveFigure(kind, specs, *dataset, control); },
        [this](const Figure& figure) { m_figure->setFigure(figure); });
}

CurveChoice CurvesView::choice() const
{
    CurveChoice choice{.hiddenMethods = m_uncheckedMethods.values(),
                       .hasMean = m_contexts->isItemChecked(0),
                       .focus = m_scope->run(),
                       .isOfFocusSeed = m_seeds->currentIndex() == 1};
    for (int index = 0; index < m_scope->contextNames().size(); ++index) {
        if (m_contexts->isItemChecked(index + 1)) {
            choice.contexts.emplace_back(index);
        }
    }
    return choice;
}

} // namespace oddscope
