#include "widgets/explore/curves/curves_view.h"

#include "core/experiment/run_result.h"
#include "core/numeric/job_control.h"
#include "widgets/document/document.h"
#include "widgets/plot/figure.h"
#include "widgets/theme/theme.h"

#include <QBoxLayout>

#include <algorithm>

namespace oddscope {
namespace {

QString titleOf(const ComparisonRow& row)
{
    return withVariant(row.method->title, row.variant);
}

} // namespace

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
        if (const QString title = titleOf(m_rows.at(index)); !m_uncheckedMethods.remove(title)) {
            m_uncheckedMethods << title;
        }
        m_drawing.renew();
    });
    connect(&m_drawing, &Worker::lingers, this,
            [this] { m_figure->setFigure({.message = tr("Working out the curves…")}); });
    m_drawing.renewOn(m_contexts, &CheckMenu::toggledItem);
    m_drawing.renewOn(m_kind, &QComboBox::activated);
    m_drawing.renewOn(m_seeds, &QComboBox::activated);
    listChoices();
}

void CurvesView::listChoices()
{
    m_rows = compareRuns(m_scope->document().currentRuns());
    QStringList titles;
    std::ranges::transform(m_rows, std::back_inserter(titles), titleOf);
    m_methods->setItems(titles, [&](int index) { return !m_uncheckedMethods.contains(titles[index]); });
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
    m_caption->setText(tr("%1 [95% bootstrap interval]. A band spans the seeds.")
                           .arg(kind == CurveKind::Roc ? tr("AUC") : tr("Average precision")));
    m_drawing.request([kind, specs = specs(), dataset = m_scope->experiment().dataset](
                          JobControl& control) { return curveFigure(kind, specs, *dataset, control); },
                      [this](const Figure& figure) { m_figure->setFigure(figure); });
}

std::vector<CurveSpec> CurvesView::specs() const
{
    // The contexts' part of each line, and then the methods'.
    std::vector<CurveSpec> parts;
    const qsizetype contextCount = m_scope->contextNames().size();
    if (m_contexts->isItemChecked(0)) {
        parts.push_back({.name = tr("mean of contexts"), .colour = seriesColour(0)});
    }
    for (qsizetype index = 0; index < contextCount; ++index) {
        const ContextId context(index);
        if (m_contexts->isItemChecked(0)) {
            parts.front().contexts.push_back(context);
        }
        if (m_contexts->isItemChecked(static_cast<int>(index) + 1)) {
            parts.push_back(
                {.name = m_scope->nameOf(context), .colour = contextColour(context), .contexts = {context}});
        }
    }
    const auto isChecked = [this](const ComparisonRow& row) { return !m_uncheckedMethods.contains(titleOf(row)); };
    const bool areSeveral = std::ranges::count_if(m_rows, isChecked) > 1;

    std::vector<CurveSpec> specs;
    for (std::size_t position = 0; position < m_rows.size(); ++position) {
        const ComparisonRow& row = m_rows[position];
        RunList runs = row.runs;
        std::erase_if(runs, [&](const RunPointer& run) {
            return !isChecked(row) ||
                   (m_seeds->currentIndex() == 1 && run->record().spec.seed != m_scope->run()->record().spec.seed);
        });
        for (CurveSpec spec : runs.empty() ? std::vector<CurveSpec>() : parts) {
            if (parts.size() == 1) {
                spec.name = titleOf(row);
                spec.colour = seriesColour(position);
            } else if (areSeveral) {
                spec.name = titleOf(row) + ", " + spec.name;
                spec.colour = seriesColour(specs.size());
            }
            spec.isBold = areSeveral && std::ranges::count(runs, m_scope->run()) > 0;
            spec.runs = runs;
            specs.push_back(std::move(spec));
        }
    }
    return specs;
}

} // namespace oddscope
