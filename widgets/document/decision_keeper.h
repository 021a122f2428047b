#pragma once

#include "core/experiment/experiment.h"
#include "core/experiment/review/marks.h"
#include "core/project/decisions.h"
#include "widgets/common/worker.h"

#include <QObject>
#include <QUndoStack>

namespace oddscope {

/// A document's thresholds, marks and pinned figures. A change can be undone, and is saved in the background.
class DecisionKeeper : public QObject {
    Q_OBJECT

public:
    /// Both must outlive the keeper.
    DecisionKeeper(const Experiment& experiment, QUndoStack& undoStack);

    [[nodiscard]] const Decisions& current() const { return m_decisions; }
    [[nodiscard]] const CaseMarks& marks() const { return m_marks; }
    /// Why the file could not be read or written. Empty if it could.
    [[nodiscard]] const QString& error() const { return m_error; }
    [[nodiscard]] bool hasUnsaved() const { return m_unsaved != DecisionChange(); }

    /// One step that can be undone, named `action` in the Edit menu.
    void change(const QString& action, const DecisionChange& change, const std::function<void()>& afterUndo = {});
    /// At the end of the report.
    void pin(Pin pin);
    /// Saves what is unsaved, and takes over what another window wrote. Does nothing while that is under way.
    void poll();
    /// Call it when the experiment's contexts have changed.
    void followContexts();

signals:
    void thresholdsChanged();
    void marksChanged();
    void pinsChanged();
    void errorChanged();

private:
    class Step;

    /// Returns what undoes it.
    DecisionChange apply(const DecisionChange& change);
    void synchronise();
    void adopt(Decisions decisions);
    void setError(const QString& message);

    const Experiment* m_experiment;
    QUndoStack* m_undoStack;
    Decisions m_decisions;
    CaseMarks m_marks;
    /// All that is not known to be on disk. Each save carries all of it, so a newer one can replace an older.
    DecisionChange m_unsaved;
    QString m_error;
    Worker m_saver;
};

} // namespace oddscope
