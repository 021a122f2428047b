#include "widgets/explore/map/two_runs_view.h"

#include "core/data/context_scheme.h"
#include "core/numeric/ids.h"
#include "core/numeric/job_control.h"
#include "core/numeric/thresholds.h"
#include "widgets/common/captions.h"
#include "widgets/document/decision_keeper.h"
#include "widgets/document/document.h"
#include "widgets/figures/recipe.h"
#include "widgets/figures/run_pairs.h"
#include "widgets/figures/threshold_figures.h"
#include "widgets/plot/figure.h"
#include "widgets/plot/figure_view.h"
#include "widgets/plot/scatter_view.h"

#include <QBoxLayout>

#include <algorithm>

namespace oddscope {

TwoRunsView::TwoRunsView(Scope& scope)
    : m_scope(&scope),
      m_scatter(new CaseScatter("twoRuns", scope, ScatterView::Drag::Pan,
                                agreementColouring(scope.thresholds(), m_flaggedByOther))),
      m_pairing(*this, scope, [this] { pair(); }),
      m_counting(*this, scope, [this] { countDisagreements(); })
{
    m_scatter->setAccessibleName(tr("Score against score"));
    m_summary->setObjectName("disagreement");
    m_against->setMaximumWidth(300);
    auto* tools = new QHBoxLayout;
    tools->addWidget(makeLabel(tr("Against"), Look::Muted));
    tools->addWidget(m_against);
    m_scatter->addToolsTo(tools);
    auto* footer = new QHBoxLayout;
    for (const Flags flags : {Flags::ThisOnly, Flags::OtherOnly}) {
        QPushButton* button = m_only.at(flags == Flags::ThisOnly ? 0 : 1);
        button->setToolTip(tr("List the samples that one run flags and the other passes."));
        footer->addWidget(button);
        connect(button, &QPushButton::clicked, this, [this, flags] {
            std::vector<ScoredCase> group;
            std::ranges::copy_if(m_scatter->cases(), std::back_inserter(group),
                                 [&](const ScoredCase& each) { return flagsOf(each) == flags; });
            m_scope->selectGroup(tr("Runs disagree"), std::move(group));
        });
    }
    footer->addWidget(m_summary, 1);
    body()->addLayout(tools);
    body()->addWidget(m_scatter, 1);
    body()->addLayout(footer);

    connect(&scope, &Scope::changed, this, [this] {
        m_pairing.cancel();
        listRuns();
        m_pairing.renew();
    });
    connect(&scope.document(), &Document::runsChanged, this, &TwoRunsView::listRuns, Qt::QueuedConnection);
    connect(m_against, &QComboBox::activated, this, [this](int index) {
        m_other = m_others.at(index);
        m_pairing.renew();
    });
    m_pairing.renewOn(&scope.document().decisions(), &DecisionKeeper::thresholdsChanged);
    m_scatter->offerExport("two-runs", [this] { return QJsonObject{{"other", referenceTo(*m_other)}}; });
    m_counting.renewOn(&scope, &Scope::thresholdsChanged);
    listRuns();
}

void TwoRunsView::listRuns()
{
    m_others = m_scope->run() ? m_scope->document().currentRuns() : RunList();
    std::erase(m_others, m_scope->run());
    QStringList titles;
    for (const RunPointer& run : m_others) {
        titles << titleOfRun(*run);
    }
    setItems(*m_against, titles);
    m_against->setEnabled(!m_others.empty());
    const std::uint32_t seed = m_scope->run() ? m_scope->run()->record().spec.seed : 0;
    auto chosen = std::ranges::find(m_others, m_other);
    if (std::exchange(m_seed, seed) != seed || chosen == m_others.end()) {
        // Runs of one seed have the same test samples.
        chosen = std::ranges::min_element(m_others, {}, [&](const RunPointer& run) {
            const RunSpec& spec = run->record().spec;
            return std::pair(spec.seed != seed, !m_other || spec.method != m_other->record().spec.method);
        });
        m_other = chosen == m_others.end() ? nullptr : *chosen;
        m_pairing.renew();
    }
    m_against->setCurrentIndex(static_cast<int>(chosen - m_others.begin()));
}

void TwoRunsView::pair()
{
    if (!m_other) {
        m_scatter->displayMessage(tr("Train a second method or seed to compare with."));
        m_counting.renew();
        return;
    }
    m_pairing.request(
        [run = m_scope->run(), other = m_other,
         thresholds = m_other->thresholds(m_scope->document().decisions().current()),
         context = m_scope->context()](JobControl& /*control*/) { return pairsOf(*run, *other, thresholds, context); },
        [this](const RunPairs& pairs) {
            m_flaggedByOther = pairs.flaggedByOther;
            m_scatter->display(pairs.cases, pairs.figure,
                               pairs.figure.y.range == m_scatter->figure().y.range ? FigureView::Zoom::Keep
                                                                                   : FigureView::Zoom::Reset);
            m_counting.renew();
        });
}

void TwoRunsView::countDisagreements()
{
    std::array<std::size_t, 2> only{};
    std::array<std::size_t, 2> right{};
    for (const ScoredCase& each : m_scatter->cases()) {
        if (const Flags flags = flagsOf(each); flags == Flags::ThisOnly || flags == Flags::OtherOnly) {
            ++only[flags == Flags::ThisOnly ? 0 : 1];
            right[(flags == Flags::ThisOnly) == (each.role == Role::Novel) ? 0 : 1] +=
                each.role == Role::Unused ? 0 : 1;
        }
    }
    for (const std::size_t side : {0, 1}) {
        m_only.at(side)->setText(
            (side == 0 ? tr("Only this flags: %1") : tr("Only the other: %1")).arg(countText(only.at(side))));
        m_only.at(side)->setEnabled(only.at(side) > 0);
    }
    m_summary->setText(right[0] + right[1] == 0 ? QString()
                                                : tr("Of these, this run is right on %1 and the other on %2.")
                                                      .arg(countText(right[0]), countText(right[1])));
    const auto tested = std::ranges::count_if(m_scope->run()->record().test, [this](const ScoredCase& each) {
        return m_scope->context().value_or(each.source.context) == each.source.context;
    });
    if (!m_scatter->cases().empty() && std::cmp_less(m_scatter->cases().size(), tested)) {
        m_summary->setText(tr("The runs share only %1 of %2 test samples.")
                               .arg(countText(m_scatter->cases().size()), countText(tested)));
    }
}

TwoRunsView::Flags TwoRunsView::flagsOf(const ScoredCase& each) const
{
    return static_cast<Flags>((m_scope->flags(each) ? 1 : 0) + (m_flaggedByOther.contains(each.source) ? 2 : 0));
}

} // namespace oddscope
