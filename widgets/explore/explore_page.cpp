#include "widgets/explore/explore_page.h"

#include "core/data/files.h"
#include "core/detectors/registry.h"
#include "core/experiment/review/marks.h"
#include "core/experiment/run_result.h"
#include "core/experiment/text_table.h"
#include "core/experiment/verdicts/judge.h"
#include "core/numeric/ids.h"
#include "core/numeric/job_control.h"
#include "widgets/common/captions.h"
#include "widgets/desktop/preferences.h"
#include "widgets/document/decision_keeper.h"
#include "widgets/document/job_monitor.h"
#include "widgets/explore/contexts_view.h"
#include "widgets/explore/curves/curves_view.h"
#include "widgets/explore/curves/history_view.h"
#include "widgets/explore/curves/threshold_view.h"
#include "widgets/explore/inspector/mark_bar.h"
#include "widgets/explore/map/latent_view.h"
#include "widgets/explore/map/map_view.h"
#include "widgets/explore/map/two_runs_view.h"

#include <QBoxLayout>

#include <algorithm>

namespace oddscope {

ExplorePage::ExplorePage(Document& document)
    : Page(tr("Explore")),
      m_document(&document),
      m_scope(new Scope(document, this)),
      m_run(addCombo(header(), "run", tr("Run"))),
      m_context(addCombo(header(), "context", tr("Context"))),
      m_tabs(makeTabBar("views", {tr("Overview"), tr("Curves"), tr("Map"), tr("Latent space"), tr("Two runs"),
                                  tr("Contexts"), tr("Over time")})),
      m_gallery(new Gallery(*m_scope)),
      m_inspector(new Inspector(*m_scope, document.dataset().kind, document.dataset().hasSound(), &document.dataset(),
                                tr("Select one in the gallery or on a map to see what the model makes of it.")))
{
    header()->addStretch();
    header()->addWidget(m_export);
    header()->addWidget(m_exportModel);
    addNextButton(tr("Report"), PageId::Report);
    m_run->setMaximumWidth(340);
    m_context->setMaximumWidth(180);
    m_exportModel->setToolTip(
        tr("Save this run with its thresholds as one file, with which `oddscope score` judges new data."));
    m_export->setToolTip(tr("Save the confirmed, dismissed and annotated samples as CSV."));

    auto* holder = new QWidget;
    holder->setLayout(m_viewRow);
    m_viewRow->setContentsMargins({});
    m_viewRow->setSpacing(gap);
    // Or the splitter would move with each view's own minimum.
    holder->setMinimumHeight(240);
    m_splitter->addWidget(holder);
    m_splitter->addWidget(m_gallery);
    m_splitter->setHandleWidth(gap);
    m_splitter->setChildrenCollapsible(false);
    m_splitter->setSizes({1440, 1000});
    rememberSizes(*m_splitter, "exploreSplitter");
    auto* left = new QVBoxLayout;
    left->setSpacing(smallGap);
    left->addWidget(m_tabs);
    left->addWidget(m_splitter, 1);
    auto* columns = new QHBoxLayout;
    columns->addLayout(left, 1);
    columns->addWidget(m_inspector);
    body()->addWidget(m_error);
    body()->addLayout(columns, 1);
    arrange();

    for (const QComboBox* combo : {m_run, m_context}) {
        connect(combo, &QComboBox::activated, this, &ExplorePage::followChoice);
    }
    connect(m_tabs, &QTabBar::currentChanged, this, [this](int index) {
        m_inspector->offerDecoding(static_cast<View>(index) == View::Latent);
        arrange();
    });
    connect(&document, &Document::runsChanged, this, &ExplorePage::followRuns);
    connect(&document.jobs(), &JobMonitor::jobsChanged, this, &ExplorePage::followRuns);
    connect(&document.jobs(), &JobMonitor::jobEnded, this, &ExplorePage::followRuns);
    auto* marks = new MarkBar(*m_scope);
    m_inspector->body()->addWidget(marks);
    connect(marks, &MarkBar::nextWanted, m_gallery, &Gallery::selectNext);
    // A sample that was picked on another page has no context yet, and all views must agree on one.
    connect(m_inspector, &Inspector::explaining, m_scope, &Scope::selectKnown);
    connect(m_scope, &Scope::changed, m_error, &QWidget::hide);
    connect(m_scope, &Scope::failed, m_error, &Notice::say);
    connect(&m_saver, &FileSaver::failed, m_error, &Notice::say);
    connect(&m_saver, &FileSaver::saved, m_error, &QWidget::hide);
    connect(m_exportModel, &QPushButton::clicked, this, &ExplorePage::exportModel);
    connect(m_export, &QPushButton::clicked, this, &ExplorePage::exportMarks);
    const auto offerExport = [&decisions = document.decisions(), button = m_export] {
        button->setEnabled(!decisions.current().marks.empty());
    };
    connect(&document.decisions(), &DecisionKeeper::marksChanged, m_export, offerExport);
    offerExport();
}

QWidget* ExplorePage::makeView(View view)
{
    switch (view) {
    case View::Overview:
        return new ThresholdView(*m_scope);
    case View::Curves:
        return new CurvesView(*m_scope);
    case View::Map:
        return new MapView(*m_scope);
    case View::TwoRuns:
        return new TwoRunsView(*m_scope);
    case View::Contexts:
        return new ContextsView(*m_scope);
    case View::OverTime:
        return new HistoryView(*m_scope);
    case View::Latent:
        break;
    }
    auto* latent = new LatentView(*m_scope, m_inspector->decodingPanel());
    connect(latent, &LatentView::pointedAt, this, [this] { m_inspector->showTab(Inspector::Tab::Decoded); });
    connect(latent, &LatentView::samplePicked, this, [this] {
        if (m_inspector->tab() == Inspector::Tab::Decoded) {
            m_inspector->showTab(Inspector::Tab::Why);
        }
    });
    return latent;
}

void ExplorePage::showEvent(QShowEvent* /*event*/)
{
    if (!std::exchange(m_hasBeenShown, true)) {
        followRuns();
    }
}

void ExplorePage::resizeEvent(QResizeEvent* /*event*/)
{
    arrange();
}

void ExplorePage::arrange()
{
    constexpr int leastWidthForMapToo = 1240;
    const auto current = static_cast<View>(m_tabs->currentIndex());
    const bool hasMapToo = current == View::Overview && width() - m_inspector->width() >= leastWidthForMapToo;
    const bool isOfSamples = current < View::Contexts;
    std::vector<std::pair<QWidget*, bool>> parts{{m_gallery, isOfSamples}, {m_inspector, isOfSamples}};
    for (const View view : {current, hasMapToo ? View::Map : current}) {
        if (!m_views.contains(view)) {
            m_viewRow->addWidget(m_views[view] = makeView(view), 1);
        }
    }
    for (const auto& [view, widget] : m_views) {
        parts.emplace_back(widget, view == current || (view == View::Map && hasMapToo));
    }
    // First hiding and then showing keeps the window from growing to hold both.
    std::ranges::stable_sort(parts, {}, &std::pair<QWidget*, bool>::second);
    for (const auto& [part, isShown] : parts) {
        part->setVisible(isShown);
    }
}

void ExplorePage::followRuns()
{
    // Otherwise the page would settle on whichever run finished first.
    if (!m_hasBeenShown) {
        return;
    }
    const RunList& runs = m_document->currentRuns();
    QStringList titles;
    for (const RunPointer& run : runs) {
        titles << titleOfRun(*run);
    }
    setItems(*m_run, titles);
    m_run->setCurrentIndex(static_cast<int>(positionOfPreferred(runs, m_scope->run())));
    const int contextBefore = m_context->currentIndex();
    setItems(*m_context, QStringList{tr("All")} + m_document->protocol().scheme.names());
    m_context->setCurrentIndex(contextBefore < m_context->count() ? std::max(contextBefore, 0) : 0);

    m_run->setEnabled(!runs.empty());
    m_context->setEnabled(!runs.empty());
    m_exportModel->setEnabled(!runs.empty());
    followChoice();
    showHint(runs.empty() ? m_document->whyNoRuns() : QString());
}

void ExplorePage::followChoice()
{
    const RunList& runs = m_document->currentRuns();
    m_scope->lookAt(runs.empty() ? nullptr : runs.at(m_run->currentIndex()),
                    m_context->currentIndex() > 0 ? std::optional(ContextId(m_context->currentIndex() - 1))
                                                  : std::nullopt);
}

void ExplorePage::exportModel()
{
    m_saver.ask(*this, tr("Export model"),
                m_document->dataset().title + ' ' + m_scope->run()->record().spec.method.c_str(),
                tr("Models (*.safetensors)"),
                [experiment = m_document->experiment(), run = m_scope->run(),
                 decisions = m_document->decisions().current()](const QString& path, JobControl& /*control*/) {
                    writeModelFile(path, modelOf(experiment, *run, decisions));
                });
}

void ExplorePage::exportMarks()
{
    m_saver.ask(*this, tr("Export marks"), tr("%1 marks").arg(m_document->dataset().title), tr("CSV files (*.csv)"),
                [experiment = m_document->experiment(),
                 marks = m_document->decisions().marks()](const QString& path, JobControl& /*control*/) {
                    writeFile(path, forSpreadsheets(marksCsv(experiment, marks)));
                });
}

} // namespace oddscope
