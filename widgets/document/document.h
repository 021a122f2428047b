#pragma once

#include "core/data/protocol_review.h"
#include "core/experiment/training/training_request.h"
#include "widgets/common/worker.h"
#include "widgets/document/decision_keeper.h"
#include "widgets/document/job_monitor.h"
#include "widgets/document/selection.h"

#include <QUndoStack>

namespace oddscope {

/// An open project. Every change is saved in the background as it is made.
class Document : public QObject {
    Q_OBJECT

public:
    Document(Experiment experiment, RunInventory inventory);

    [[nodiscard]] const Experiment& experiment() const { return m_experiment; }
    [[nodiscard]] const Dataset& dataset() const { return *m_experiment.dataset; }
    [[nodiscard]] const Protocol& protocol() const { return m_experiment.protocol(); }
    /// Follows protocol() a moment later.
    [[nodiscard]] const ProtocolReview& review() const { return m_review; }
    [[nodiscard]] const RunInventory& inventory() const { return m_inventory; }
    [[nodiscard]] const RunList& currentRuns() const { return m_currentRuns; }
    /// What to tell the user where currentRuns() is empty.
    [[nodiscard]] QString whyNoRuns() const;

    /// A change could not be saved. That is tried again every few seconds.
    [[nodiscard]] bool hasFailedToSave() const
    {
        return !m_saveError.isEmpty() || (m_decisions.hasUnsaved() && !m_decisions.error().isEmpty());
    }

    [[nodiscard]] QUndoStack& undoStack() { return m_undoStack; }
    [[nodiscard]] Selection& selection() { return m_selection; }
    [[nodiscard]] DecisionKeeper& decisions() { return m_decisions; }
    [[nodiscard]] JobMonitor& jobs() { return m_jobs; }

    /// One step that can be undone, named `action` in the Edit menu.
    void changeProtocol(const QString& action, const Protocol& protocol);
    /// Queues the runs of `request` that are missing. `device` is as for resolveDevices().
    void train(const TrainingRequest& request, const std::string& device);
    /// Needed only where the experiment was changed before it came here.
    void save();
    /// Moves a stored run to the project's trash folder.
    void discardRun(const QString& id);
    /// By its name in RunInventory::discarded.
    void restoreRun(const QString& name);

signals:
    void protocolChanged();
    void reviewChanged();
    /// Also after a change of protocol, which renames contexts and decides which runs are current.
    void runsChanged();
    void trainingQueued(std::size_t queued, std::size_t skipped);
    /// Other Dataset::features mean other data, so the project has to be opened again with them.
    void featuresRequested(const oddscope::SettingValues& features);
    /// The window sends this for the pages.
    void preferencesChanged();
    void failed(const QString& message);
    void saveErrorChanged(const QString& message);

private:
    class ProtocolChange;

    void applyProtocol(const Protocol& protocol);
    void poll();
    void setSaveError(const QString& message);
    /// Takes over what another window or an editor wrote to project.toml, as a step that can be undone.
    void followProjectFile();
    void refreshReview();
    void refreshRuns();

    Experiment m_experiment;
    ProtocolReview m_review;
    RunInventory m_inventory;
    RunList m_currentRuns;
    QStringList m_toDiscard;
    QStringList m_toRestore;
    QString m_saveError;
    QUndoStack m_undoStack;
    DecisionKeeper m_decisions{m_experiment, m_undoStack};
    Selection m_selection;
    JobMonitor m_jobs;
    QTimer m_listingTimer;
    Worker m_saver;
    Worker m_reviewer;
    Worker m_lister;
    Worker m_planner;
};

} // namespace oddscope
