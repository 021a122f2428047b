#pragma once

#include "widgets/document/opener.h"

#include <QActionGroup>
#include <QMainWindow>
#include <QUndoGroup>

class QStackedWidget;

namespace oddscope {

class StartPage;
class VerdictsPage;
class Workbench;

/// Holds the menus, the start page and the open project, if any.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    explicit MainWindow(const std::vector<Example>& examples = builtInExamples());

    /// A project, data or a model file, in the background. The open project stays until the new one has loaded.
    void open(const QString& path);
    /// Null until a project is open.
    [[nodiscard]] Workbench* workbench() const { return m_workbench; }

protected:
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;
    void closeEvent(QCloseEvent* event) override;
    bool focusNextPrevChild(bool next) override;

private:
    /// On the project's Verdicts page, or without a project on one of their own.
    void judge(const QStringList& paths);
    /// Leaves the start page.
    void showWork();
    // These are in menus.cpp.
    void addFileMenu();
    void listRecent(QMenu& menu);
    void addEditMenu();
    void addViewMenu();
    void addHelpMenu();

    void showProject(const Experiment& experiment, const RunInventory& inventory);
    void closeProject();
    /// Asks, if anything would be lost.
    bool mayLeaveProject(QStringList losses = {});

    Opener m_opener;
    QUndoGroup m_undoGroup;
    QStackedWidget* m_stack;
    StartPage* m_start;
    Workbench* m_workbench = nullptr;
    /// For model files while no project is open.
    VerdictsPage* m_modelPage = nullptr;
    QActionGroup m_projectActions{nullptr};
};

} // namespace oddscope
