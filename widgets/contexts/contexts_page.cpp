#include "widgets/contexts/contexts_page.h"

#include "widgets/contexts/scheme_view.h"

#include <QHeaderView>

namespace oddscope {
namespace {

constexpr std::size_t exampleCount = 140;
constexpr int mostRowsWithoutScrolling = 6;

std::vector<Tile> examplesOf(const Dataset& dataset, const QStringList& values)
{
    const Column& label = dataset.columns.front();
    std::vector<Tile> tiles;
    for (std::size_t index = 0; index < dataset.size() && tiles.size() < exampleCount && !values.isEmpty(); ++index) {
        if (values.contains(label.values[label.codes[index]])) {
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
      m_normalExamples(new SampleGrid("normalExamples", document.dataset(), document.selection())),
      m_novelExamples(new SampleGrid("novelExamples", document.dataset(), document.selection()))
{
    header()->addWidget(makeParagraph(tr("Click a cell to make a class ● normal, ◆ novel or unused in that context. "
                                         "Only normal samples train."),
                                      Look::Muted),
                        1);
    addNextButton(tr("Train"), PageId::Train);

    auto* grid = new Card;
    grid->body()->addLayout(makeTools());
    grid->body()->addWidget(m_table);
    auto* examples = new QHBoxLayout;
    for (const auto& [title, samples] : {std::pair(m_normalTitle, m_normalExamples), {m_novelTitle, m_novelExamples}}) {
        auto* card = new Card;
        card->body()->addWidget(title);
        card->body()->addWidget(samples, 1);
        samples->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Ignored);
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
    reset->setToolTip(tr("Go back to the three contexts of the CANDE paper."));
    undo->setEnabled(history.canUndo());
    redo->setEnabled(history.canRedo());
    connect(&history, &QUndoStack::canUndoChanged, undo, &QWidget::setEnabled);
    connect(&history, &QUndoStack::canRedoChanged, redo, &QWidget::setEnabled);
    connect(undo, &QPushButton::clicked, &history, &QUndoStack::undo);
    connect(redo, &QPushButton::clicked, &history, &QUndoStack::redo);
    connect(m_add, &QPushButton::clicked, this, &ContextsPage::addContext);
    connect(m_remove, &QPushButton::clicked, this, &ContextsPage::removeContext);
    connect(m_rename, &QPushButton::clicked, this, [this] { m_table->edit(m_model->index(m_row, 0)); });
    connect(reset, &QPushButton::clicked, this, [this] {
        m_document->changeProtocol(tr("Reset contexts"), {.scheme = defaultScheme(m_document->dataset()),
                                                          .split = m_document->protocol().split});
    });

    auto* tools = new QHBoxLayout;
    for (QPushButton* button : {m_add, m_rename, m_remove, reset}) {
        tools->addWidget(button);
    }
    tools->addSpacing(gap);
    tools->addWidget(undo);
    tools->addWidget(redo);
    tools->addStretch();
    m_split = addCombo(tools, "split", tr("Test set"));
    m_split->addItem(tr("The data's own"), static_cast<int>(SplitKind::Given));
    m_split->addItem(tr("A random fifth"), static_cast<int>(SplitKind::Random));
    connect(m_split, &QComboBox::activated, this, [this] {
        m_document->changeProtocol(
            tr("Change test set"),
            {.scheme = m_document->protocol().scheme, .split = static_cast<SplitKind>(m_split->currentData().toInt())});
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
    protocol.scheme.contexts.erase(protocol.scheme.contexts.begin() + m_row);
    m_document->changeProtocol(tr("Remove context"), protocol);
}

void ContextsPage::followProtocol()
{
    const int rows = m_model->rowCount();
    m_row = std::max(0, std::min(m_row, rows - 1));
    m_add->setEnabled(std::cmp_less(rows, ContextScheme::mostContexts));
    m_rename->setEnabled(rows > 0);
    m_remove->setEnabled(rows > 1);
    m_split->setCurrentIndex(m_split->findData(static_cast<int>(m_document->protocol().split)));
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
    const Context context = std::cmp_less(m_row, contexts.size()) ? contexts[m_row] : Context();
    m_normalTitle->setText(tr("● Normal in %1").arg(context.name));
    m_novelTitle->setText(tr("◆ Novel in %1").arg(context.name));
    m_normalExamples->setTiles(examplesOf(m_document->dataset(), context.normal),
                               tr("Click a cell in this context's row to make a class normal."));
    m_novelExamples->setTiles(examplesOf(m_document->dataset(), context.novel),
                              tr("Click an unused cell twice to make a class novel."));
}

} // namespace oddscope
