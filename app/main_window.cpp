#include "app/main_window.h"

#include "app/workbench.h"
#include "widgets/document/file_saver.h"
#include "widgets/start/start_page.h"
#include "widgets/theme/theme.h"
#include "widgets/verdicts/verdicts_page.h"

#include <QActionGroup>
#include <QDragEnterEvent>
#include <QFileDialog>
#include <QMenuBar>
#include <QMessageBox>
#include <QMimeData>
#include <QStackedWidget>

#include <algorithm>

namespace oddscope {

MainWindow::MainWindow(const std::vector<Example>& examples)
    : m_stack(new QStackedWidget), m_start(new StartPage(m_opener, examples))
{
    setWindowTitle("Oddscope");
    setAcceptDrops(true);
    resize(1280, 720);
    m_stack->addWidget(m_start);
    setCentralWidget(m_stack);

    addFileMenu();
    QMenu* edit = menuBar()->addMenu(tr("&Edit"));
    edit->addActions({m_undoGroup.createUndoAction(this), m_undoGroup.createRedoAction(this)});
    edit->actions().front()->setShortcuts(QKeySequence::Undo);
    edit->actions().back()->setShortcuts(QKeySequence::Redo);
    addViewMenu();
    for (QAction* action : std::as_const(m_projectActions)) {
        action->setEnabled(false);
    }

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
    m_stack->setCurrentWidget(m_workbench != nullptr ? static_cast<QWidget*>(m_workbench) : m_modelPage);
}

void MainWindow::closeEvent(QCloseEvent* event)
{
    event->setAccepted(mayLeaveProject());
}

void MainWindow::addFileMenu()
{
    QMenu* file = menuBar()->addMenu(tr("&File"));
    file->addAction(tr("&Open folder or project…"), QKeySequence::Open, m_start, &StartPage::browse);
    file->addAction(tr("Open &table or zip…"), tr("Ctrl+Shift+O"), m_start, &StartPage::browseFile);
    file->addAction(tr("Open &model file…"), this, [this] {
        if (const QString path =
                QFileDialog::getOpenFileName(this, tr("Open a model file"), {}, tr("Models (*.safetensors)"));
            !path.isEmpty()) {
            open(path);
        }
    });
    m_projectActions << file->addAction(tr("&New project with this data"), QKeySequence::New, this,
                                        [this] { m_opener.openFresh(m_workbench->document().experiment().dataset); });
    file->addAction(tr("&Start page"), tr("Ctrl+0"), this, [this] { m_stack->setCurrentWidget(m_start); });
    file->addSeparator();
    file->addAction(tr("&Quit"), tr("Ctrl+Q"), this, &QWidget::close);
}

void MainWindow::addViewMenu()
{
    QMenu* view = menuBar()->addMenu(tr("&View"));
    const QStringList pages = Workbench::pageTitles();
    for (int index = 0; index < pages.size(); ++index) {
        m_projectActions << view->addAction(pages[index], QString("Ctrl+%1").arg(index + 1), this, [this, index] {
            m_stack->setCurrentWidget(m_workbench);
            m_workbench->showPage(static_cast<PageId>(index));
        });
    }
    view->addSeparator();
    auto* themes = new QActionGroup(this);
    for (const auto& [text, choice] : {std::pair(tr("&System theme"), ThemeChoice::System),
                                       {tr("&Light theme"), ThemeChoice::Light},
                                       {tr("&Dark theme"), ThemeChoice::Dark}}) {
        QAction* action = view->addAction(text, this, [chosen = choice] { chooseTheme(chosen); });
        action->setCheckable(true);
        action->setChecked(choice == savedThemeChoice());
        themes->addAction(action);
    }
}

void MainWindow::showProject(const Experiment& experiment, const RunInventory& inventory)
{
    const auto isOpen = [&experiment](const Experiment& current) {
        return current.store.folder() == experiment.store.folder() && current.project == experiment.project &&
               current.dataset->fingerprint == experiment.dataset->fingerprint &&
               current.dataset->columnFingerprints == experiment.dataset->columnFingerprints;
    };
    if ((m_workbench == nullptr || !isOpen(m_workbench->document().experiment())) && mayLeaveProject()) {
        const bool isReopened =
            m_workbench != nullptr && m_workbench->document().experiment().store.folder() == experiment.store.folder();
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
        for (QAction* action : std::as_const(m_projectActions)) {
            action->setEnabled(true);
        }
    }
    // Making the first page and showing it each take a while, so events get a turn in between.
    QTimer::singleShot(5, this, &MainWindow::showWork);
}

bool MainWindow::mayLeaveProject()
{
    QStringList losses;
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
