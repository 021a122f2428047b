#pragma once

#include "core/experiment/training/run_queue.h"
#include "widgets/desktop/preferences.h"

#include <QTimer>

namespace oddscope {

/// The window's view of the training queue. A timer reads the jobs, so no worker touches a QObject.
class JobMonitor : public QObject {
    Q_OBJECT

public:
    JobMonitor();

    /// Returns how many were not in the queue already.
    std::size_t submit(const Experiment& experiment, const std::vector<RunSpec>& specs,
                       const std::vector<Device>& devices);
    void setThreads(int threads);
    void setPaused(RunJob& job, bool paused) { m_queue.setPaused(job, paused); }
    /// Drops a job that is over from jobs().
    void forget(const JobPointer& job);

    /// In the order of submission, including those that are over.
    [[nodiscard]] const std::vector<JobPointer>& jobs() const { return m_jobs; }
    [[nodiscard]] QueueStatus status() const { return m_queue.status(); }
    [[nodiscard]] int threads() const { return m_threads; }

signals:
    void jobsChanged();
    /// About ten times a second while any job is not over, and once after.
    void ticked();
    void jobEnded();

private:
    void poll();

    int m_threads = preferredThreads();
    RunQueue m_queue{m_threads, RunQueue::Priority::Background};
    std::vector<JobPointer> m_jobs;
    std::vector<JobPointer> m_pending;
    QTimer m_timer;
};

} // namespace oddscope
