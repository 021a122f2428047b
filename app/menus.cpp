#include "app/main_window.h"

#include "app/workbench.h"
#include "widgets/common/page.h"
#include "widgets/desktop/help_dialogs.h"
#include "widgets/desktop/manual_window.h"
#include "widgets/desktop/preferences.h"
#include "widgets/desktop/preferences_dialog.h"
#include "widgets/verdicts/model_chooser.h"

#include <QDesktopServices>
#include <QKeySequence>
#include <QMenu>
#include <QUrl>

#include "widgets/common/captions.h"
#include "widgets/start/start_page.h"
#include <QMenuBar>
#include <QStackedWidget>

namespace oddscope {

void MainWindow::addFileMenu()
{
    QMenu* file = menuBar()->addMenu(tr("&File"));
    m_projectActions.addAction(file->addAction(tr("&New project with this data"), QKeySequence::New, this, [this] {
        m_opener.openFresh(m_workbench->document().experiment().dataset);
    }));
    file->addAction(tr("&Open folder or project…"), QKeySequence::Open, m_start, &StartPage::browse);
    file->addAction(tr("Open &table or zip…"), QString("Ctrl+Shift+O"), m_start, &StartPage::browseFile);
    file->addAction(tr("Open &model file…"), this, [this] {
        if (const QString path = askForModelFile(*this); !path.isEmpty()) {
            open(path);
        }
    });
    QMenu* recent = file->addMenu(tr("Open &recent"));
    recent->setObjectName("recentMenu");
    connect(file, &QMenu::aboutToShow, recent, [this, recent] { listRecent(*recent); });
    file->addSeparator();
    m_projectActions.addAction(file->addAction(tr("Show the project's &folder"), this, [this] {
        QDesktopServices::openUrl(QUrl::fromLocalFile(m_workbench->document().experiment().store.folder()));
    }));
    m_projectActions.addAction(
        file->addAction(tr("&Close project"), QString("Ctrl+W"), this, &MainWindow::closeProject));
    file->addSeparator();
    file->addAction(tr("&Quit"), QString("Ctrl+Q"), this, &QWidget::close);
}

void MainWindow::listRecent(QMenu& menu)
{
    menu.clear();
    for (const QString& folder : recentProjects()) {
        menu.addAction(withoutMnemonics(fontMetrics().elidedText(folder, Qt::ElideLeft, 480)), this,
                       [this, folder] { open(folder); });
    }
    menu.setEnabled(!menu.isEmpty());
    menu.addSeparator();
    menu.addAction(tr("&Clear this list"), this, [this] {
        clearRecentProjects();
        m_start->listRecent();
    });
}

void MainWindow::addEditMenu()
{
    QMenu* edit = menuBar()->addMenu(tr("&Edit"));
    edit->addActions({m_undoGroup.createUndoAction(this), m_undoGroup.createRedoAction(this)});
    edit->actions().front()->setShortcuts(QKeySequence::Undo);
    edit->actions().back()->setShortcuts(QKeySequence::Redo);
    edit->addSeparator();
    edit->addAction(tr("&Preferences…"), QString("Ctrl+,"), this, [this] {
        auto* dialog = new PreferencesDialog(this);
        connect(dialog, &PreferencesDialog::trainingChanged, this, [this] {
            if (m_workbench != nullptr) {
                emit m_workbench->document().preferencesChanged();
            }
        });
        dialog->open();
    });
}

void MainWindow::addViewMenu()
{
    QMenu* view = menuBar()->addMenu(tr("&View"));
    view->addAction(tr("&Start page"), QString("Ctrl+0"), this, [this] { m_stack->setCurrentWidget(m_start); });
    const QStringList pages = Workbench::pageTitles();
    for (int index = 0; index < pages.size(); ++index) {
        m_projectActions.addAction(
            view->addAction(pages[index], QString("Ctrl+%1").arg(index + 1), this, [this, index] {
                m_stack->setCurrentWidget(m_workbench);
                m_workbench->showPage(static_cast<PageId>(index));
            }));
    }
    view->addSeparator();
    view->addAction(tr("&Full screen"), QString("F11"), this,
                    [this] { setWindowState(windowState() ^ Qt::WindowFullScreen); });
}

void MainWindow::addHelpMenu()
{
    QMenu* help = menuBar()->addMenu(tr("&Help"));
    help->addAction(tr("&Manual"), QKeySequence::HelpContents, this, [this] { (new ManualWindow(this))->show(); });
    help->addAction(tr("&Log"), QString("Ctrl+L"), this, [this] { showLog(*this); });
    help->addSeparator();
    help->addAction(tr("&About Oddscope"), this, [this] { showAbout(*this); });
}

} // namespace oddscope
