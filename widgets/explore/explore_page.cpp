#include "widgets/explore/explore_page.h"

#include "core/detectors/registry.h"
#include "widgets/explore/roc_figures.h"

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
      m_gallery(new SampleGrid("gallery", document.dataset(), document.selection())),
      m_inspector(new Inspector(document))
{
    header()->addStretch();
    addNextButton(tr("Report"), PageId::Report);

    m_byContextCard->body()->addWidget(m_byContext);
    auto* byMethod = new Card;
    byMethod->body()->addWidget(m_byMethodTitle);
    byMethod->body()->addWidget(m_byMethod);
    auto* curves = new QWidget;
    auto* curveRow = new QHBoxLayout(curves);
    curveRow->setContentsMargins({});
    curveRow->setSpacing(gap);
    curveRow->addWidget(m_byContextCard, 1);
    curveRow->addWidget(byMethod, 1);
    auto* splitter = new QSplitter(Qt::Vertical);
    splitter->setHandleWidth(gap);
    splitter->addWidget(curves);
    splitter->addWidget(makeGalleryCard());
    splitter->setSizes({1200, 1000});
    auto* columns = new QHBoxLayout;
    columns->addWidget(splitter, 1);
    columns->addWidget(m_inspector);
    body()->addLayout(columns);

    for (const QComboBox* combo : {m_run, m_context}) {
        connect(combo, &QComboBox::activated, this, &ExplorePage::refreshCurves);
    }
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
    card->body()->addWidget(m_gallery);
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
    const auto usual =
        std::ranges::find(runs, defaultMethod(), [](const RunPointer& run) { return run->record().spec.method; });
    const int firstChoice = usual == runs.end() ? 0 : static_cast<int>(usual - runs.begin());
    m_run->setCurrentIndex(m_run->findData(runBefore) >= 0 ? m_run->findData(runBefore) : firstChoice);

    const int contextBefore = m_context->currentIndex();
    m_context->clear();
    m_context->addItems(QStringList{tr("All")} + m_document->protocol().scheme.names());
    m_context->setCurrentIndex(contextBefore < m_context->count() ? std::max(contextBefore, 0) : 0);

    // More curves than that are a tangle; the Context box still gives each one.
    m_byContextCard->setVisible(m_document->experiment().contexts().size() <= mostNamedCurves);
    m_run->setEnabled(!runs.empty());
    m_context->setEnabled(!runs.empty());
    showHint(runs.empty() ? m_document->whyNoRuns() : QString());
    refreshCurves();
    // A run that finishes elsewhere must not move the gallery under the user.
    if (chosenRun() != m_galleryRun || !m_galleryRun) {
        m_galleryRun = nullptr;
        refreshGallery();
    }
    inspectSelection();
}

void ExplorePage::refreshCurves()
{
    m_curveWorker.cancel();
    if (!chosenRun()) {
        return;
    }
    m_byMethodTitle->setText(chosenContext() ? tr("ROC by method, in %1").arg(m_context->currentText())
                                             : tr("ROC by method, mean of contexts"));
    m_curveWorker.request(
        [runs = m_document->currentRuns(), run = chosenRun(), context = chosenContext(),
         names = m_document->protocol().scheme.names()](JobControl& /*control*/) {
            return std::pair(rocByContext(*run, names, context), rocByMethod(runs, run, context));
        },
        [this](const std::pair<Figure, Figure>& figures) {
            m_byContext->setFigure(figures.first);
            m_byMethod->setFigure(figures.second);
        });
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
    if (tile == nullptr) {
        m_inspector->clear();
        return;
    }
    m_inspector->inspect(m_galleryRun, {.source = {tile->item.sample, tile->item.context.value_or(ContextId())},
                                        .score = tile->score.value_or(0),
                                        .role = tile->role});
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
