#pragma once

#include "widgets/common/controls.h"
#include "widgets/train/run_list_model.h"

namespace oddscope {

/// The queue and the stored runs, with the buttons that steer the selected ones.
class RunListPanel : public Card {
    Q_OBJECT

public:
    explicit RunListPanel(Document& document);

    /// The run to show in detail.
    [[nodiscard]] std::optional<RunEntry> current() const;

signals:
    /// current() is another one, or may have news.
    void currentUpdated();

private:
    [[nodiscard]] std::vector<RunEntry> selected() const;
    void act(QPushButton* button, const std::function<void(const RunEntry&)>& action);
    void remove(const RunEntry& entry);
    void listRemoved();
    void restoreSelection();
    /// Until the user picks a run, the selection moves on to whichever is training.
    void followQueue();
    void refresh();

    Document* m_document;
    RunListModel* m_model;
    QTableView* m_table;
    QLabel* m_empty = makeLabel(tr("Tick methods on the left and press Train."), Look::Muted);
    QPushButton* m_pause = makeButton("pause", tr("Pause"), "pause");
    QPushButton* m_resume = makeButton("resume", tr("Resume"), "play");
    QPushButton* m_stop = makeButton("stop", tr("Stop and keep"), "stop");
    QPushButton* m_cancel = makeButton("cancel", tr("Cancel"), "cancel");
    QPushButton* m_remove = makeButton("removeRun", tr("Remove"), "remove");
    QPushButton* m_restore = makeIconButton("restoreRun", tr("Restore a removed run"), "undo");
    std::optional<RunEntry> m_currentBeforeReset;
    std::vector<RunEntry> m_selectedBeforeReset;
    bool m_followsQueue = true;
    bool m_movesItself = false;
};

} // namespace oddscope
