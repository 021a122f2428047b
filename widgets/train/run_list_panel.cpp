#include "widgets/train/run_list_panel.h"

#include "widgets/common/bar_delegate.h"
#include "widgets/common/captions.h"

#include <QHeaderView>
#include <QMenu>
#include <QScopedValueRollback>

namespace oddscope {
namespace {

bool isRunning(const RunEntry& entry)
{
    return entry.job && entry.job->state() == RunJob::State::Running;
}

bool isPaused(const RunEntry& entry)
{
    return entry.isActive() && entry.job->control().isPaused();
}

bool canPause(const RunEntry& entry)
{
    return entry.isActive() && !isPaused(entry);
}

} // namespace

RunListPanel::RunListPanel(Document& document)
    : m_document(&document), m_model(new RunListModel(document, this)), m_table(makeTable("runs", m_model))
{
    auto* tools = new QHBoxLayout;
    QPushButton* selectAll = makeButton("selectAllRuns", tr("Select all"));
    tools->addWidget(makeLabel(tr("Runs"), Look::Heading), 1);
    for (QPushButton* button : {selectAll, m_pause, m_resume, m_stop, m_cancel, m_remove, m_restore}) {
        tools->addWidget(button);
    }
    m_stop->setToolTip(tr("End the selected runs now, and keep and score their best weights so far."));
    m_cancel->setToolTip(tr(
        "End the selected runs without a result. A long one goes on from its last checkpoint if you train it again."));
    m_remove->setToolTip(tr("Move the selected runs to the project's trash folder."));
    m_table->setAccessibleName(tr("Runs"));
    m_table->setItemDelegate(new BarDelegate(m_table));
    m_table->setSelectionMode(QAbstractItemView::ExtendedSelection);
    m_table->verticalHeader()->setDefaultSectionSize(27);
    m_table->horizontalHeader()->setDefaultSectionSize(96);
    m_table->setColumnWidth(RunListModel::SeedColumn, 56);
    m_table->setColumnWidth(RunListModel::ProgressColumn, 120);
    m_table->horizontalHeader()->setSectionResizeMode(RunListModel::MethodColumn, QHeaderView::Stretch);
    (new QVBoxLayout(m_table->viewport()))->addWidget(m_empty, 0, Qt::AlignCenter);
    body()->addLayout(tools);
    body()->addWidget(m_table);

    const auto steer = [this](QPushButton* button, bool (*applies)(const RunEntry&),
                              std::function<void(RunJob&)> action) {
        act(button, [applies, action = std::move(action)](const RunEntry& entry) {
            if (applies(entry)) {
                action(*entry.job);
            }
        });
    };
    steer(m_pause, canPause, [this](RunJob& job) { m_document->jobs().setPaused(job, true); });
    steer(m_resume, isPaused, [this](RunJob& job) { m_document->jobs().setPaused(job, false); });
    steer(m_stop, isRunning, [](RunJob& job) { job.control().requestStop(); });
    steer(
        m_cancel, [](const RunEntry& entry) { return entry.isActive(); }, [](RunJob& job) { job.control().cancel(); });
    act(m_remove, [this](const RunEntry& entry) { remove(entry); });
    m_restore->setMenu(new QMenu(m_restore));
    connect(m_restore->menu(), &QMenu::aboutToShow, this, &RunListPanel::listRemoved);
    connect(selectAll, &QPushButton::clicked, m_table, &QTableView::selectAll);

    connect(m_model, &RunListModel::modelAboutToBeReset, this, [this] {
        m_currentBeforeReset = current();
        m_selectedBeforeReset = selected();
    });
    connect(m_model, &RunListModel::modelReset, this, &RunListPanel::restoreSelection);
    connect(m_model, &RunListModel::dataChanged, this, &RunListPanel::followQueue);
    connect(m_table->selectionModel(), &QItemSelectionModel::selectionChanged, this, [this] {
        m_followsQueue = m_followsQueue && m_movesItself;
        refresh();
    });
    connect(&document, &Document::runsChanged, this, &RunListPanel::refresh);
    connect(&document, &Document::trainingQueued, this, [this] { m_followsQueue = true; });
    restoreSelection();
}

std::optional<RunEntry> RunListPanel::current() const
{
    const QModelIndex index = m_table->currentIndex();
    return index.isValid() ? std::optional(m_model->entries()[index.row()]) : std::nullopt;
}

std::vector<RunEntry> RunListPanel::selected() const
{
    std::vector<RunEntry> entries;
    for (const QModelIndex& index : m_table->selectionModel()->selectedRows()) {
        entries.push_back(m_model->entries()[index.row()]);
    }
    // Waiting runs first, so that cancelling one run does not start the next.
    std::ranges::stable_partition(entries, std::not_fn(isRunning));
    return entries;
}

void RunListPanel::act(QPushButton* button, const std::function<void(const RunEntry&)>& action)
{
    connect(button, &QPushButton::clicked, this, [this, action] {
        m_followsQueue = false;
        std::ranges::for_each(selected(), action);
        refresh();
    });
}

void RunListPanel::remove(const RunEntry& entry)
{
    if (entry.isActive()) {
        return;
    }
    if (const RunPointer result = entry.result(); result || !entry.job) {
        m_document->discardRun(result ? result->record().id : entry.damagedId);
    }
    if (entry.job) {
        m_document->jobs().forget(entry.job);
    }
}

void RunListPanel::listRemoved()
{
    m_restore->menu()->clear();
    for (const QString& name : m_document->inventory().discarded) {
        m_restore->menu()->addAction(withoutMnemonics(name), this, [this, name] { m_document->restoreRun(name); });
    }
}

void RunListPanel::restoreSelection()
{
    const QScopedValueRollback moving(m_movesItself, true);
    QItemSelection selection;
    int currentRow = 0;
    for (int row = 0; row < m_model->rowCount(); ++row) {
        const RunEntry& entry = m_model->entries()[row];
        currentRow = entry == m_currentBeforeReset ? row : currentRow;
        if (std::ranges::contains(m_selectedBeforeReset, entry)) {
            selection.select(m_model->index(row, 0), m_model->index(row, 0));
        }
    }
    // No other run takes a removed one's place in the selection, or a double click would remove it too.
    m_table->selectionModel()->setCurrentIndex(m_model->index(currentRow, 0), QItemSelectionModel::NoUpdate);
    m_table->selectionModel()->select(selection, QItemSelectionModel::Select | QItemSelectionModel::Rows);
    followQueue();
}

void RunListPanel::followQueue()
{
    const std::vector<RunEntry>& entries = m_model->entries();
    const auto running = std::ranges::find_if(entries, isRunning);
    if (m_followsQueue && running != entries.end() && std::ranges::none_of(selected(), isRunning)) {
        const QScopedValueRollback moving(m_movesItself, true);
        m_table->setCurrentIndex(m_model->index(static_cast<int>(running - entries.begin()), 0));
    }
    refresh();
}

void RunListPanel::refresh()
{
    const std::vector<RunEntry> entries = selected();
    m_pause->setEnabled(std::ranges::any_of(entries, canPause));
    m_resume->setEnabled(std::ranges::any_of(entries, isPaused));
    m_stop->setEnabled(std::ranges::any_of(entries, isRunning));
    m_cancel->setEnabled(std::ranges::any_of(entries, &RunEntry::isActive));
    m_remove->setEnabled(!std::ranges::all_of(entries, &RunEntry::isActive));
    m_restore->setEnabled(!m_document->inventory().discarded.isEmpty());
    m_empty->setVisible(m_model->entries().empty());
    emit currentUpdated();
}

} // namespace oddscope
