#include "widgets/explore/explore_page.h"

#include "core/detectors/registry.h"

#include <QSplitter>

namespace oddscope {
namespace {

struct GalleryQuery {
    std::optional<ContextId> context;
    /// Unused stands for both.
    Role role = Role::Unused;
    bool highestFirst = true;
};

std::vector<Tile> rankedTiles(const RunResult& run, const GalleryQuery& query)
{
    std::vector<Tile> tiles;
    for (const ScoredCase& each : run.record().test) {
        if (query.context.value_or(each.source.context) == each.source.context &&
            (query.role == Role::Unused || query.role == each.role)) {
            tiles.push_back({.item = {.sample = each.source.sample, .context = each.source.context},
                             .score = each.score,
                             .role = each.role});
        }
    }
    std::ranges::stable_sort(tiles, [&query](const Tile& one, const Tile& other) {
        return query.highestFirst ? one.score > other.score : one.score < other.score;
    });
    return tiles;
}

} // namespace

ExplorePage::ExplorePage(Document& document)
    : Page(tr("Explore")),
      m_document(&document),
      m_run(addCombo(header(), "run", tr("Run"))),
      m_context(addCombo(header(), "context", tr("Context"))),
      m_curves(new CurvesView(document)),
      m_latent(new LatentView(document)),
      m_gallery(makeSampleView("gallery", document.dataset(), document.selection())),
      m_inspector(new Inspector(document))
{
    header()->addStretch();
    addNextButton(tr("Report"), PageId::Report);

    m_run->setMaximumWidth(440);
    m_views->setObjectName("views");
    m_views->setDrawBase(false);
    m_views->setExpanding(false);
    for (const QString& title : {tr("ROC"), tr("Precision-recall"), tr("Over time"), tr("Latent space")}) {
        m_views->addTab(title);
    }
    m_latent->hide();
    m_galleryCard = makeGalleryCard();
    auto* splitter = new QSplitter(Qt::Vertical);
    splitter->setHandleWidth(gap);
    splitter->addWidget(m_curves);
    splitter->addWidget(m_galleryCard);
    splitter->setSizes({1200, 1000});
    auto* left = new QVBoxLayout;
    left->setSpacing(smallGap);
    left->addWidget(m_views);
    left->addWidget(splitter, 1);
    left->addWidget(m_latent, 1);
    auto* columns = new QHBoxLayout;
    columns->addLayout(left, 1);
    auto* right = new QVBoxLayout;
    right->addWidget(m_inspector, 1);
    if (QWidget* card = m_latent->sideCard()) {
        card->setFixedWidth(m_inspector->width());
        right->addWidget(card, 1);
    }
    columns->addLayout(right);
    body()->addLayout(columns);

    for (const QComboBox* combo : {m_run, m_context}) {
        connect(combo, &QComboBox::activated, this, &ExplorePage::refreshView);
    }
    connect(m_views, &QTabBar::currentChanged, this, &ExplorePage::refreshView);
    for (const QComboBox* combo : {m_run, m_context, m_show, m_order}) {
        connect(combo, &QComboBox::activated, this, &ExplorePage::refreshGallery);
    }
    connect(&document, &Document::runsChanged, this, &ExplorePage::followRuns);
    connect(&document.jobs(), &JobMonitor::jobsChanged, this, &ExplorePage::followRuns);
    connect(&document.jobs(), &JobMonitor::jobEnded, this, &ExplorePage::followRuns);
    connect(&document.selection(), &Selection::changed, this, &ExplorePage::inspectSelection);
}

void ExplorePage::showEvent(QShowEvent* /*event*/)
{
    if (!std::exchange(m_hasBeenShown, true)) {
        followRuns();
    }
}

QWidget* ExplorePage::makeGalleryCard()
{
    auto* tools = new QHBoxLayout;
    tools->addWidget(m_galleryTitle);
    tools->addSpacing(smallGap);
    tools->addWidget(makeParagraph(tr("● normal  ◆ novel"), Look::Muted), 1);
    m_show = addCombo(tools, "show", tr("Show"));
    m_show->addItem(tr("All"), static_cast<int>(Role::Unused));
    m_show->addItem(tr("Normal"), static_cast<int>(Role::Normal));
    m_show->addItem(tr("Novel"), static_cast<int>(Role::Novel));
    m_order = addCombo(tools, "order", tr("Order"));
    m_order->addItems({tr("Highest first"), tr("Lowest first")});
    auto* card = new Card;
    card->body()->addLayout(tools);
    card->body()->addWidget(m_gallery->widget());
    return card;
}

void ExplorePage::followRuns()
{
    // Otherwise the page would settle on whichever run finished first.
    if (!m_hasBeenShown) {
        return;
    }
    const RunList& runs = m_document->currentRuns();
    const QVariant runBefore = m_run->currentData();
    m_run->clear();
    for (const RunPointer& run : runs) {
        const RunSpec& spec = run->record().spec;
        m_run->addItem(
            tr("%1, seed %2").arg(withVariant(methodNamed(spec.method).title, run->variant())).arg(spec.seed),
            run->record().id);
    }
    const auto usual = std::ranges::find(runs, defaultMethod(m_document->dataset().kind),
                                         [](const RunPointer& run) { return run->record().spec.method; });
    const int firstChoice = usual == runs.end() ? 0 : static_cast<int>(usual - runs.begin());
    m_run->setCurrentIndex(m_run->findData(runBefore) >= 0 ? m_run->findData(runBefore) : firstChoice);

    const int contextBefore = m_context->currentIndex();
    m_context->clear();
    m_context->addItems(QStringList{tr("All")} + m_document->protocol().scheme.names());
    m_context->setCurrentIndex(contextBefore < m_context->count() ? std::max(contextBefore, 0) : 0);

    m_run->setEnabled(!runs.empty());
    m_context->setEnabled(!runs.empty());
    showHint(runs.empty() ? m_document->whyNoRuns() : QString());
    refreshView();
    // A run that finishes elsewhere must not move the gallery under the user.
    if (chosenRun() != m_galleryRun || !m_galleryRun) {
        m_galleryRun = nullptr;
        refreshGallery();
    }
    inspectSelection();
}

void ExplorePage::refreshView()
{
    const bool isLatent = m_views->currentIndex() == m_views->count() - 1;
    const auto kind = static_cast<CurvesView::Kind>(m_views->currentIndex());
    // First hiding and then showing keeps the window from growing to hold both.
    (isLatent ? m_curves->parentWidget() : m_latent)->hide();
    m_latent->display(chosenRun(), chosenContext());
    m_curves->display(kind, isLatent ? nullptr : chosenRun(), chosenContext());
    m_galleryCard->setVisible(kind != CurvesView::Kind::OverTime);
    (isLatent ? m_latent : m_curves->parentWidget())->show();
}

void ExplorePage::refreshGallery()
{
    m_galleryWorker.cancel();
    const RunPointer run = chosenRun();
    if (!run) {
        return;
    }
    const GalleryQuery query{.context = chosenContext(),
                             .role = static_cast<Role>(m_show->currentData().toInt()),
                             .highestFirst = m_order->currentIndex() == 0};
    m_galleryWorker.request([run, query](JobControl& /*control*/) { return rankedTiles(*run, query); },
                            [this, run](const std::vector<Tile>& tiles) {
                                m_galleryRun = run;
                                m_galleryTitle->setText(tr("Test samples: %1").arg(countText(tiles.size())));
                                m_gallery->setTiles(tiles,
                                                    tr("No test sample matches. Show all, or choose another context."));
                                if (m_gallery->selectedTile() == nullptr && !tiles.empty()) {
                                    m_document->selection().select(tiles.front().item);
                                }
                                inspectSelection();
                            });
}

void ExplorePage::inspectSelection()
{
    const Tile* tile = m_galleryRun ? m_gallery->selectedTile() : nullptr;
    if (const std::optional<ScoredCase> dot = m_latent->isVisible() ? m_latent->selectedCase() : std::nullopt) {
        m_inspector->inspect(chosenRun(), *dot);
    } else if (tile != nullptr) {
        m_inspector->inspect(m_galleryRun, {.source = {tile->item.sample, tile->item.context.value_or(ContextId())},
                                            .score = tile->score.value_or(0),
                                            .role = tile->role});
    } else {
        m_inspector->clear();
    }
}

RunPointer ExplorePage::chosenRun() const
{
    const RunList& runs = m_document->currentRuns();
    const auto found = std::ranges::find(runs, m_run->currentData().toString(),
                                         [](const RunPointer& run) { return run->record().id; });
    return found == runs.end() ? nullptr : *found;
}

std::optional<ContextId> ExplorePage::chosenContext() const
{
    return m_context->currentIndex() > 0 ? std::optional(ContextId(m_context->currentIndex() - 1)) : std::nullopt;
}

} // namespace oddscope
