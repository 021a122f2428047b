#include "app/main_window.h"

#include "core/data/examples.h"
#include "core/experiment/experiment.h"
#include "core/experiment/run_result.h"
#include "core/numeric/settings.h"
#include "core/project/model_file.h"
#include "core/project/project_store.h"
#include "widgets/common/controls.h"
#include "widgets/common/file_saver.h"
#include "widgets/common/page.h"
#include "widgets/desktop/tab_order.h"
#include "widgets/document/document.h"

#include <QAction>
#include <QDragEnterEvent>
#include <QDropEvent>
#include <QMessageBox>
#include <QPushButton>
#include <QSettings>
#include <QTimer>

#include <algorithm>

#include "app/workbench.h"
#include "widgets/start/start_page.h"
#include "widgets/verdicts/verdicts_page.h"
#include <QCloseEvent>

namespace oddscope {
namespace {

constexpr const char* geometryKey = "geometry";

} // namespace

MainWindow::MainWindow(const std::vector<Example>& examples)
    : m_stack(new QStackedWidget), m_start(new StartPage(m_opener, examples))
{
    setWindowTitle("Oddscope");
    setAcceptDrops(true);
    resize(1280, 720);
    restoreGeometry(QSettings().value(geometryKey).toByteArray());
    m_stack->addWidget(m_start);
    setCentralWidget(m_stack);

    addFileMenu();
    addEditMenu();
    addViewMenu();
    addHelpMenu();
    m_projectActions.setEnabled(false);

    connect(&m_opener, &Opener::started, this, [this] { m_stack->setCurrentWidget(m_start); });
    connect(&m_opener, &Opener::opened, this, &MainWindow::showProject);
    connect(m_start, &StartPage::returnRequested, this, &MainWindow::showWork);
}

void MainWindow::open(const QString& path)
{
    isModelFile(path) ? judge({path}) : m_opener.open(path);
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event)
{
    takeDroppedPaths(*event);
}

void MainWindow::dropEvent(QDropEvent* event)
{
    const QStringList paths = takeDroppedPaths(*event);
    if (paths.isEmpty()) {
        return;
    }
    const QWidget* shown = m_stack->currentWidget();
    const bool showsModel = shown == m_modelPage ||
                            (shown == m_workbench &&
                             (!m_workbench->document().currentRuns().empty() || m_workbench->verdicts().isVisible()));
    if (std::ranges::any_of(paths, isModelFile) || (showsModel && !ProjectStore(paths.front()).exists())) {
        judge(paths);
    } else {
        open(paths.front());
    }
}

void MainWindow::judge(const QStringList& paths)
{
    if (m_workbench != nullptr) {
        m_workbench->showPage(PageId::Verdicts);
    } else if (m_modelPage == nullptr) {
        m_stack->addWidget(m_modelPage = new VerdictsPage(nullptr));
        m_start->offerReturnTo(tr("Verdicts"));
    }
    showWork();
    (m_workbench != nullptr ? m_workbench->verdicts() : *m_modelPage).take(paths);
}

void MainWindow::showWork()
{
    if (QWidget* work = m_workbench != nullptr ? static_cast<QWidget*>(m_workbench) : m_modelPage) {
        m_stack->setCurrentWidget(work);
    }
}

void MainWindow::closeEvent(QCloseEvent* event)
{
    event->setAccepted(mayLeaveProject());
    QSettings().setValue(geometryKey, saveGeometry());
}

bool MainWindow::focusNextPrevChild(bool next)
{
    orderTabsAsLaidOut(*m_stack);
    return QMainWindow::focusNextPrevChild(next);
}

void MainWindow::showProject(const Experiment& experiment, const RunInventory& inventory)
{
    const auto isOpen = [&experiment](const Experiment& shown) {
        return shown.store.folder() == experiment.store.folder() && shown.project == experiment.project &&
               shown.dataset->fingerprint == experiment.dataset->fingerprint &&
               shown.dataset->columnFingerprints == experiment.dataset->columnFingerprints;
    };
    const Experiment* current = m_workbench != nullptr ? &m_workbench->document().experiment() : nullptr;
    const bool isReopened = current != nullptr && current->store.folder() == experiment.store.folder();
    QStringList losses;
    if (isReopened && current->project.features != experiment.project.features &&
        current->protocol() != experiment.protocol() && current->protocol() != defaultProtocol(*current->dataset)) {
        losses << tr("Read this way, the table has other columns. Your roles and contexts would be lost.");
    }
    if ((current == nullptr || !isOpen(*current)) && mayLeaveProject(losses)) {
        delete m_workbench;
        delete std::exchange(m_modelPage, nullptr);
        m_workbench = new Workbench(experiment, inventory);
        if (isReopened) {
            m_workbench->document().save();
        }
        m_stack->addWidget(m_workbench);
        m_undoGroup.addStack(&m_workbench->document().undoStack());
        m_undoGroup.setActiveStack(&m_workbench->document().undoStack());
        connect(&m_workbench->document(), &Document::featuresRequested, this, [this](const SettingValues& features) {
            m_opener.reopenWithFeatures(m_workbench->document().experiment(), features);
        });
        m_start->offerReturnTo(m_workbench->projectName());
        setWindowTitle(m_workbench->projectName() + " – Oddscope");
        m_projectActions.setEnabled(true);
    }
    // Making the first page and showing it each take a while, so events get a turn in between.
    QTimer::singleShot(5, this, &MainWindow::showWork);
}

void MainWindow::closeProject()
{
    if (mayLeaveProject()) {
        // Hiding it first lets a note that is being typed be saved.
        m_stack->setCurrentWidget(m_start);
        delete std::exchange(m_workbench, nullptr);
        m_start->offerReturnTo({});
        setWindowTitle("Oddscope");
        m_projectActions.setEnabled(false);
    }
}

bool MainWindow::mayLeaveProject(QStringList losses)
{
    if (m_workbench != nullptr && !m_workbench->document().jobs().status().isIdle()) {
        losses << tr("Runs are still training. Finished runs are saved; the others would be cancelled.");
    }
    if (m_workbench != nullptr && m_workbench->document().hasFailedToSave()) {
        losses << tr("Your last changes could not be saved, and would be lost.");
    }
    if (const VerdictsPage* page = m_workbench != nullptr ? &m_workbench->verdicts() : m_modelPage;
        page != nullptr && page->isWatching()) {
        losses << tr("A folder is being watched. Its new files would get no verdict.");
    }
    if (std::ranges::any_of(findChildren<FileSaver*>(), &FileSaver::isBusy)) {
        losses << tr("A file is still being written, and would be dropped.");
    }
    if (losses.isEmpty()) {
        return true;
    }
    QMessageBox question(QMessageBox::NoIcon, "Oddscope", losses.join('\n'), QMessageBox::NoButton, this);
    QPushButton* leave = question.addButton(tr("Leave the project"), QMessageBox::DestructiveRole);
    leave->setObjectName("leave");
    question.setDefaultButton(question.addButton(tr("Stay"), QMessageBox::RejectRole));
    question.exec();
    return question.clickedButton() == leave;
}

} // namespace oddscope
