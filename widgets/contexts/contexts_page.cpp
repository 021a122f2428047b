#include "widgets/contexts/contexts_page.h"

#include "core/data/roles.h"
#include "widgets/contexts/column_tools.h"
#include "widgets/contexts/scheme_view.h"

#include <QHeaderView>

#include <ranges>

namespace oddscope {
namespace {

constexpr std::size_t exampleCount = 140;
constexpr int mostRowsWithoutScrolling = 5;

std::vector<Tile> examplesOf(const Dataset& dataset, const Roles& roles, ContextId context, Roles::Standing standing)
{
    std::vector<Tile> tiles;
    for (std::size_t index = 0; index < dataset.size() && tiles.size() < exampleCount; ++index) {
        if (roles.standingOf({SampleId(index), context}) == standing) {
            tiles.push_back({.item = {.sample = SampleId(index), .context = {}}});
        }
    }
    return tiles;
}

QString firstLines(const QStringList& lines)
{
    constexpr int most = 3;
    return lines.mid(0, most).join('\n') +
           (lines.size() > most ? ContextsPage::tr("\nAnd %1 more.").arg(lines.size() - most) : "");
}

} // namespace

ContextsPage::ContextsPage(Document& document)
    : Page(tr("Contexts")),
      m_document(&document),
      m_model(new SchemeModel(document, this)),
      m_table(makeSchemeView(m_model)),
      m_normalExamples(makeSampleView("normalExamples", document.dataset(), document.selection())),
      m_novelExamples(makeSampleView("novelExamples", document.dataset(), document.selection()))
{
    m_normalExamples->widget()->setAccessibleName(tr("Normal examples"));
    m_novelExamples->widget()->setAccessibleName(tr("Novel examples"));
    header()->addWidget(
        makeParagraph(tr("Click a cell to make a class ● normal, ◆ novel or unused in that context."), Look::Muted), 1);
    addNextButton(tr("Train"), PageId::Train);

    auto* grid = new Card;
    if (document.dataset().columns.size() > 1) {
        grid->body()->addWidget(new ColumnTools(document));
    }
    grid->body()->addLayout(makeTools());
    grid->body()->addWidget(m_table);
    auto* examples = new QHBoxLayout;
    for (const auto& [title, samples] : {std::pair(m_normalTitle, m_normalExamples), {m_novelTitle, m_novelExamples}}) {
        auto* card = new Card;
        card->body()->addWidget(title);
        card->body()->addWidget(samples->widget(), 1);
        samples->widget()->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
        examples->addWidget(card, 1);
    }
    body()->addWidget(grid);
    body()->addWidget(m_errors);
    body()->addWidget(m_notes);
    body()->addLayout(examples, 1);

    connect(&document, &Document::protocolChanged, this, &ContextsPage::followProtocol);
    connect(&document, &Document::reviewChanged, this, &ContextsPage::followReview);
    connect(m_table->selectionModel(), &QItemSelectionModel::currentRowChanged, this,
            [this](const QModelIndex& current) {
                if (current.isValid()) {
                    m_row = current.row();
                    showExamples();
                }
            });
    followProtocol();
    followReview();
}

QLayout* ContextsPage::makeTools()
{
    QUndoStack& history = m_document->undoStack();
    QPushButton* undo = makeButton("undo", tr("Undo"), "undo");
    QPushButton* redo = makeButton("redo", tr("Redo"), "redo");
    QPushButton* reset = makeButton("resetContexts", tr("Reset"));
    reset->setToolTip(tr("Go back to the contexts that this data started with."));
    undo->setEnabled(history.canUndo());
    redo->setEnabled(history.canRedo());
    connect(&history, &QUndoStack::canUndoChanged, undo, &QWidget::setEnabled);
    connect(&history, &QUndoStack::canRedoChanged, redo, &QWidget::setEnabled);
    connect(undo, &QPushButton::clicked, &history, &QUndoStack::undo);
    connect(redo, &QPushButton::clicked, &history, &QUndoStack::redo);
    connect(m_add, &QPushButton::clicked, this, &ContextsPage::addContext);
    connect(m_remove, &QPushButton::clicked, this, &ContextsPage::removeContext);
    m_merge->setToolTip(tr("Make one context of the selected ones. Ctrl-click selects several."));
    connect(m_merge, &QPushButton::clicked, this, &ContextsPage::mergeContexts);
    connect(m_table->selectionModel(), &QItemSelectionModel::selectionChanged, this,
            [this] { m_merge->setEnabled(selectedRows().size() > 1); });
    connect(m_rename, &QPushButton::clicked, this, [this] { m_table->edit(m_model->index(m_row, 0)); });
    connect(reset, &QPushButton::clicked, this, [this] {
        Protocol protocol = m_document->protocol();
        protocol.scheme = defaultScheme(m_document->dataset());
        m_document->changeProtocol(tr("Reset contexts"), protocol);
    });

    auto* tools = new QHBoxLayout;
    for (QPushButton* button : {m_add, m_merge, m_rename, m_remove, reset}) {
        tools->addWidget(button);
    }
    tools->addSpacing(gap);
    tools->addWidget(undo);
    tools->addWidget(redo);
    tools->addStretch();
    m_mostNovel->setObjectName("mostNovel");
    m_mostNovel->setAccessibleName(tr("Most novelties"));
    m_mostNovel->setRange(0, 9'999'999);
    m_mostNovel->setSpecialValueText(tr("All"));
    m_mostNovel->setKeyboardTracking(false);
    m_mostNovel->setToolTip(tr("Use only so many of the novel samples, drawn anew by each run's seed. 0 uses all."));
    tools->addWidget(makeLabel(tr("Novelties"), Look::Muted));
    tools->addWidget(m_mostNovel);
    connect(m_mostNovel, &QSpinBox::valueChanged, this, [this](int most) {
        Protocol protocol = m_document->protocol();
        protocol.mostNovel = most;
        m_document->changeProtocol(tr("Limit novelties"), protocol);
    });
    m_split = addCombo(tools, "split", tr("Test set"));
    m_split->addItem(tr("The data's own"), static_cast<int>(SplitKind::Given));
    m_split->addItem(tr("A random fifth"), static_cast<int>(SplitKind::Random));
    m_split->addItem(tr("As many normal as novel (MIMII)"), static_cast<int>(SplitKind::Mimii));
    m_split->addItem(tr("Contaminated: novelties train too"), static_cast<int>(SplitKind::Contaminated));
    connect(m_split, &QComboBox::activated, this, [this] {
        Protocol protocol = m_document->protocol();
        protocol.split = static_cast<SplitKind>(m_split->currentData().toInt());
        m_document->changeProtocol(tr("Change test set"), protocol);
    });
    return tools;
}

void ContextsPage::addContext()
{
    Protocol protocol = m_document->protocol();
    m_row = m_model->rowCount();
    protocol.scheme.contexts.push_back({.name = protocol.scheme.unusedName(), .normal = {}, .novel = {}});
    m_document->changeProtocol(tr("Add context"), protocol);
}

void ContextsPage::removeContext()
{
    Protocol protocol = m_document->protocol();
    std::vector<Context>& contexts = protocol.scheme.contexts;
    QList<int> rows = selectedRows().isEmpty() ? QList<int>{m_row} : selectedRows();
    // One has to stay.
    while (!rows.isEmpty() && contexts.size() > 1) {
        contexts.erase(contexts.begin() + rows.takeLast());
    }
    m_document->changeProtocol(tr("Remove context"), protocol);
}

void ContextsPage::mergeContexts()
{
    Protocol protocol = m_document->protocol();
    std::vector<Context>& contexts = protocol.scheme.contexts;
    const QList<int> rows = selectedRows();
    m_row = rows.front();
    for (qsizetype i = 1; i < rows.size(); ++i) {
        const auto other = contexts.begin() + rows[i] - (i - 1);
        contexts[m_row].name += " + " + other->name;
        contexts[m_row].groups += other->groups;
        contexts.erase(other);
    }
    m_document->changeProtocol(tr("Merge contexts"), protocol);
}

QList<int> ContextsPage::selectedRows() const
{
    auto rows = m_table->selectionModel()->selectedRows() | std::views::transform(&QModelIndex::row) |
                std::ranges::to<QList<int>>();
    std::ranges::sort(rows);
    return rows;
}

void ContextsPage::followProtocol()
{
    const bool byColumns = !m_document->protocol().scheme.by.isEmpty();
    m_add->setVisible(!byColumns);
    m_merge->setVisible(byColumns);
    m_merge->setEnabled(selectedRows().size() > 1);
    const int rows = m_model->rowCount();
    m_row = std::max(0, std::min(m_row, rows - 1));
    m_add->setEnabled(std::cmp_less(rows, ContextScheme::mostContexts));
    m_rename->setEnabled(rows > 0);
    m_remove->setEnabled(rows > 1);
    m_split->setCurrentIndex(m_split->findData(static_cast<int>(m_document->protocol().split)));
    m_mostNovel->setValue(m_document->protocol().mostNovel);
    m_table->setFixedHeight(
        m_table->horizontalHeader()->height() + gap +
        (std::min(rows, mostRowsWithoutScrolling) * m_table->verticalHeader()->defaultSectionSize()));
    if (!m_table->currentIndex().isValid()) {
        m_table->setCurrentIndex(m_model->index(m_row, 0));
    }
    showExamples();
}

void ContextsPage::followReview()
{
    m_errors->say(firstLines(m_document->review().errors));
    m_notes->say(firstLines(m_document->review().notes));
}

void ContextsPage::showExamples()
{
    const std::vector<Context>& contexts = m_document->experiment().contexts();
    if (std::cmp_greater_equal(m_row, contexts.size())) {
        return;
    }
    m_normalTitle->setText(tr("● Normal in %1").arg(contexts[m_row].name));
    m_novelTitle->setText(tr("◆ Novel in %1").arg(contexts[m_row].name));
    m_worker.request(
        [experiment = m_document->experiment(), context = ContextId(m_row)](JobControl& /*control*/) {
            const Roles roles(*experiment.dataset, experiment.protocol().scheme);
            return std::pair(examplesOf(*experiment.dataset, roles, context, Roles::Standing::Normal),
                             examplesOf(*experiment.dataset, roles, context, Roles::Standing::Novel));
        },
        [this](const std::pair<std::vector<Tile>, std::vector<Tile>>& tiles) {
            m_normalExamples->setTiles(tiles.first, tr("Click a cell in this context's row to make a class normal."));
            m_novelExamples->setTiles(tiles.second, tr("Click a cell until it shows ◆ to make its class novel."));
        });
}

} // namespace oddscope
