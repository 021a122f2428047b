#include "widgets/document/decision_keeper.h"

#include "core/numeric/job_control.h"

#include <QUndoCommand>
#include <QUuid>

namespace oddscope {

class DecisionKeeper::Step : public QUndoCommand {
public:
    Step(const QString& action, DecisionKeeper& keeper, DecisionChange change, std::function<void()> afterUndo)
        : QUndoCommand(action), m_keeper(&keeper), m_change(std::move(change)), m_afterUndo(std::move(afterUndo))
    {
    }

    void redo() override { m_change = m_keeper->apply(m_change); }
    void undo() override
    {
        redo();
        if (m_afterUndo) {
            m_afterUndo();
        }
    }

private:
    DecisionKeeper* m_keeper;
    DecisionChange m_change;
    std::function<void()> m_afterUndo;
};

DecisionKeeper::DecisionKeeper(const Experiment& experiment, QUndoStack& undoStack)
    : m_experiment(&experiment), m_undoStack(&undoStack)
{
    connect(&m_saver, &Worker::failed, this, &DecisionKeeper::setError);
    synchronise();
}

void DecisionKeeper::change(const QString& action, const DecisionChange& change, const std::function<void()>& afterUndo)
{
    if (Decisions(m_decisions).apply(change) != change) {
        m_undoStack->push(new Step(action, *this, change, afterUndo));
    }
}

void DecisionKeeper::pin(Pin pin)
{
    pin.position = m_decisions.pins.empty() ? 1 : m_decisions.pinsInOrder().back().second.position + 1;
    change(tr("Pin figure"), {.pins = {{QUuid::createUuid().toString(QUuid::Id128), pin}}});
}

void DecisionKeeper::poll()
{
    if (!m_saver.isBusy()) {
        synchronise();
    }
}

void DecisionKeeper::followContexts()
{
    m_marks = CaseMarks(*m_experiment, m_decisions);
    emit marksChanged();
}

DecisionChange DecisionKeeper::apply(const DecisionChange& change)
{
    Decisions changed = m_decisions;
    DecisionChange undoing = changed.apply(change);
    m_unsaved.append(change);
    synchronise();
    adopt(std::move(changed));
    return undoing;
}

void DecisionKeeper::synchronise()
{
    m_saver.request(
        [store = m_experiment->store, change = m_unsaved](JobControl& /*control*/) {
            return change == DecisionChange() ? readDecisions(store) : changeDecisions(store, change);
        },
        [this](const Decisions& decisions) {
            m_unsaved = {};
            setError({});
            adopt(decisions);
        });
}

void DecisionKeeper::adopt(Decisions decisions)
{
    const Decisions before = std::exchange(m_decisions, std::move(decisions));
    if (before.marks != m_decisions.marks) {
        m_marks = CaseMarks(*m_experiment, m_decisions, m_marks);
        emit marksChanged();
    }
    if (before.pins != m_decisions.pins) {
        emit pinsChanged();
    }
    if (before.falseAlarmRate != m_decisions.falseAlarmRate || before.thresholds != m_decisions.thresholds) {
        emit thresholdsChanged();
    }
}

void DecisionKeeper::setError(const QString& message)
{
    if (std::exchange(m_error, message) != message) {
        emit errorChanged();
    }
}

} // namespace oddscope
