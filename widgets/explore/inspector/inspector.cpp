#include "widgets/explore/inspector/inspector.h"

#include "core/data/dataset.h"
#include "core/data/protocol.h"
#include "core/experiment/run_result.h"
#include "core/numeric/data_kind.h"
#include "core/numeric/ids.h"
#include "core/project/run_record.h"
#include "widgets/common/worker.h"
#include "widgets/document/selection.h"

#include "widgets/common/captions.h"
#include "widgets/explore/inspector/nearest_panel.h"
#include "widgets/explore/inspector/what_if_panel.h"
#include "widgets/export/figure_menu.h"
#include "widgets/figures/sample_figures.h"
#include "widgets/samples/sample_view.h"

#include <QBoxLayout>
#include <QShortcut>
#include <QSizePolicy>

namespace oddscope {
namespace {

/// Its pages shrink to the room that there is.
class Pages : public QStackedWidget {
public:
    Pages() { setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored); }
    [[nodiscard]] bool hasHeightForWidth() const override { return false; }
};

Explanation* explanationFor(DataKind kind, bool hasSound)
{
    if (kind == DataKind::Table) {
        return makeRowExplanation();
    }
    return hasSound ? makeClipExplanation() : makeImageExplanation();
}

} // namespace

Inspector::Inspector(Inspection& scope, DataKind kind, bool hasSound, const Dataset* known, QString hint)
    : m_scope(&scope),
      m_hint(std::move(hint)),
      m_pages(new Pages),
      m_explanation(explanationFor(kind, hasSound)),
      m_decoding(new DecodingPanel(kind)),
      m_explaining(*this, scope, [this] { explain(); })
{
    setFixedWidth(kind == DataKind::Images ? 364 : 448);
    m_title->setObjectName("inspectedName");
    m_facts->setObjectName("inspectedFacts");
    auto* why = new QWidget;
    auto* whyLayout = new QVBoxLayout(why);
    whyLayout->setContentsMargins({});
    whyLayout->addWidget(m_error, 0, Qt::AlignTop);
    whyLayout->addWidget(m_explanation, 1);
    m_explanation->hide();
    auto* whatIf = new WhatIfPanel(scope, kind);
    NearestPanel* neighbours = known != nullptr ? new NearestPanel(scope, *known) : nullptr;
    QWidget* nearest =
        known != nullptr
            ? neighbours
            : static_cast<QWidget*>(makeParagraph(
                  tr("Open the project that this model trained in to see its nearest normal samples."), Look::Muted));
    for (QWidget* page : std::initializer_list<QWidget*>{why, whatIf, nearest, m_decoding}) {
        m_pages->addWidget(page);
    }

    body()->setSpacing(6);
    body()->addWidget(m_title);
    body()->addWidget(m_facts);
    auto* tabs = new QHBoxLayout;
    tabs->addWidget(m_tabs, 1);
    tabs->addWidget(new FigureMenu("inspector", scope.pinboard(), [this, whatIf, neighbours] {
        if (tab() == Tab::Nearest) {
            return neighbours != nullptr ? neighbours->offer() : FigureOffer();
        }
        return tab() == Tab::WhatIf ? whatIf->offer() : offerExplanation();
    }));
    body()->addLayout(tabs);
    body()->addWidget(m_pages, 1);

    offerDecoding(false);

    connect(m_tabs, &QTabBar::currentChanged, m_pages, &QStackedWidget::setCurrentIndex);

    connect(&scope, &Inspection::thresholdsChanged, this, &Inspector::describe);
    connect(&scope, &Inspection::selectedChanged, this, [this] {
        m_explanation->worker().cancel();
        describe();
        m_explaining.renew();
    });
    connect(&scope, &Inspection::failed, this, [this] {
        if (!m_scope->selected()) {
            m_explanation->hide();
        }
    });
    connect(&scope, &Inspection::picked, this, [this] { m_isPlayWanted = false; });
    connect(&scope, &Inspection::playRequested, this, [this] {
        // A sample that the run has no score of is selected a moment later.
        m_isPlayWanted = !m_scope->selected();
        if (!m_isPlayWanted) {
            m_explanation->play();
        }
    });
    connect(new QShortcut(Qt::Key_P, this), &QShortcut::activated, this, [this] { m_explanation->playOrPause(); });
    connect(&m_explanation->worker(), &Worker::lingers, m_explanation, &QWidget::hide);
    connect(&m_explanation->worker(), &Worker::failed, this, [this](const QString& message) {
        m_explanation->hide();
        m_error->say(message);
    });
    describe();
}

void Inspector::offerDecoding(bool isOffered)
{
    if (isOffered || tab() == Tab::Decoded) {
        showTab(Tab::Why);
    }
    m_tabs->setTabVisible(static_cast<int>(Tab::Decoded), isOffered);
    if (isOffered) {
        showTab(Tab::Decoded);
    }
}

void Inspector::hideEvent(QHideEvent* /*event*/)
{
    m_explanation->pause();
}

void Inspector::describe()
{
    const std::optional<ScoredCase>& selected = m_scope->selected();
    if (!selected) {
        m_title->setText(tr("No sample selected"));
        m_facts->setText(m_hint);
        return;
    }
    const ContextId context = selected->source.context;
    const RunResult& run = *m_scope->run();
    m_title->setText(m_scope->selectedTitle());
    const auto digits = [](float score) { return QString::number(score, 'g', 4); };
    m_facts->setText(
        m_scope->describeRole(*selected) + (m_scope->flags(*selected) ? tr(", flagged") : tr(", passed")) +
        tr("\nScore %1, threshold %2\n")
            .arg(digits(selected->score), digits(m_scope->thresholds()[context.index()].value)) +
        (run.record().protocol.split == SplitKind::Contaminated || selected->role == Role::Unused
             ? tr("Above %1 of held-out samples (%2)")
             : tr("Above %1 of held-out normal samples (%2)"))
            .arg(percentText(run.standingOf(context, selected->score)), countText(run.heldOutScores(context).size())));
}

FigureOffer Inspector::offerExplanation() const
{
    const std::optional<ScoredCase>& selected = m_scope->selected();
    if (!selected || tab() != Tab::Why) {
        return {};
    }
    return {.draw =
                [model = m_scope->model(), data = m_scope->selectedData(),
                 source = selected->source](JobControl& /*control*/) {
                    return explanationFigure(*data, model.fields(),
                                             Reconstructor().detectorOf(model).reconstruct(data->samples, source));
                },
            .name = "reconstructions",
            .recipe = m_scope->recipeForSelected("reconstructions")};
}

void Inspector::explain()
{
    m_error->say({});
    if (const std::optional<ScoredCase> selected = m_scope->selected()) {
        emit explaining(selected->source);
        m_explanation->explain(m_scope->model(), m_scope->selectedData(), selected->source);
        if (std::exchange(m_isPlayWanted, false)) {
            m_explanation->play();
        }
    }
}

} // namespace oddscope
