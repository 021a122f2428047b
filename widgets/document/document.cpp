#include "widgets/document/document.h"

namespace oddscope {
namespace {

/// How often to look for what other processes changed.
constexpr std::chrono::seconds listingInterval(2);

} // namespace

class Document::ProtocolChange : public QUndoCommand {
public:
    ProtocolChange(const QString& action, Document& document, Protocol protocol)
        : QUndoCommand(action), m_document(&document), m_other(std::move(protocol))
    {
    }

    void redo() override { m_document->applyProtocol(std::exchange(m_other, m_document->protocol())); }
    void undo() override { redo(); }

private:
    Document* m_document;
    Protocol m_other;
};

Document::Document(Experiment experiment, RunInventory inventory)
    : m_experiment(std::move(experiment)),
      m_inventory(std::move(inventory)),
      m_currentRuns(m_inventory.current(m_experiment))
{
    for (const Worker* worker : {&m_reviewer, &m_lister, &m_planner}) {
        connect(worker, &Worker::failed, this, &Document::failed);
    }
    connect(&m_lister, &Worker::failed, this, [this] {
        m_toDiscard.clear();
        m_toRestore.clear();
    });
    connect(&m_jobs, &JobMonitor::jobEnded, this, &Document::refreshRuns);
    connect(&m_saver, &Worker::failed, this, &Document::setSaveError);
    connect(&m_decisions, &DecisionKeeper::errorChanged, this, [this] { setSaveError(m_saveError); });
    connect(&m_listingTimer, &QTimer::timeout, this, &Document::poll);
    m_listingTimer.start(listingInterval);
    refreshReview();
}

QString Document::whyNoRuns() const
{
    const auto isComing = [fingerprint = m_experiment.fingerprint()](const JobPointer& job) {
        return !job->isOver() && job->fingerprint() == fingerprint;
    };
    if (std::ranges::any_of(m_jobs.jobs(), isComing)) {
        return tr("Results appear here as soon as the first run has finished.");
    }
    return m_inventory.runs.empty() ? tr("There are no results yet. Train a method, and they appear here.")
                                    : tr("The data, contexts or split have changed since the runs trained. Train "
                                         "again, or undo the change.");
}

void Document::changeProtocol(const QString& action, const Protocol& protocol)
{
    if (protocol != this->protocol()) {
        m_undoStack.push(new ProtocolChange(action, *this, protocol));
    }
}

void Document::train(const TrainingRequest& request, const std::string& device)
{
    struct Plan {
        Experiment experiment;
        std::size_t wanted;
        std::vector<RunSpec> missing;
        std::vector<Device> devices;
    };
    m_planner.request(
        [experiment = m_experiment, known = m_inventory, request, device](JobControl& control) {
            const std::vector<RunSpec> wanted = request.specs(experiment.dataset->kind);
            return Plan{.experiment = experiment,
                        .wanted = wanted.size(),
                        .missing = missingRuns(wanted, experiment, listRuns(experiment.store, control, known)),
                        .devices = resolveDevices(device)};
        },
        [this](const Plan& plan) {
            const std::size_t queued = m_jobs.submit(plan.experiment, plan.missing, plan.devices);
            emit trainingQueued(queued, plan.wanted - queued);
        });
}

void Document::discardRun(const QString& id)
{
    m_toRestore.removeAll(id);
    m_toDiscard << id;
    refreshRuns();
}

void Document::restoreRun(const QString& name)
{
    m_toDiscard.removeAll(name);
    m_toRestore << name;
    refreshRuns();
}

void Document::applyProtocol(const Protocol& protocol)
{
    m_experiment.project.protocol = protocol;
    m_currentRuns = m_inventory.current(m_experiment);
    save();
    refreshReview();
    emit protocolChanged();
    emit runsChanged();
    m_selection.setGroup(nullptr);
    m_decisions.followContexts();
}

void Document::poll()
{
    m_decisions.poll();
    if (!m_lister.isBusy()) {
        refreshRuns();
    }
    if (!m_saver.isBusy()) {
        m_saveError.isEmpty() ? followProjectFile() : save();
    }
}

void Document::save()
{
    m_saver.request(
        [store = m_experiment.store, project = m_experiment.project](JobControl& /*control*/) {
            store.write(project);
            return true;
        },
        [this](bool /*saved*/) { setSaveError({}); });
}

void Document::setSaveError(const QString& message)
{
    m_saveError = message;
    emit saveErrorChanged(message.isEmpty() ? m_decisions.error() : message);
}

void Document::followProjectFile()
{
    // On the saver, so that a change made here in the meantime drops the answer.
    m_saver.request(
        [store = m_experiment.store, known = m_experiment.project](JobControl& /*control*/) {
            try {
                return store.read();
            } catch (const Error&) {
                return known; // It may be half edited.
            }
        },
        [this](const ProjectFile& project) {
            m_experiment.project.dataPath = project.dataPath;
            m_experiment.project.features = project.features;
            changeProtocol(tr("Change from outside"), project.protocol);
        });
}

void Document::refreshReview()
{
    m_reviewer.request(
        [experiment = m_experiment](JobControl& /*control*/) {
            return reviewProtocol(*experiment.dataset, experiment.protocol());
        },
        [this](const ProtocolReview& review) {
            m_review = review;
            emit reviewChanged();
        });
}

void Document::refreshRuns()
{
    m_lister.request(
        [store = m_experiment.store, known = m_inventory, unwanted = m_toDiscard,
         wanted = m_toRestore](JobControl& control) {
            for (const QString& id : unwanted) {
                if (store.runIds().contains(id)) {
                    store.discard(id);
                }
            }
            for (const QString& name : wanted) {
                if (store.discarded().contains(name)) {
                    store.restore(name);
                }
            }
            return listRuns(store, control, known);
        },
        [this](const RunInventory& inventory) {
            m_toDiscard.clear();
            m_toRestore.clear();
            if (inventory != m_inventory) {
                m_inventory = inventory;
                m_currentRuns = m_inventory.current(m_experiment);
                emit runsChanged();
            }
        });
}

} // namespace oddscope
