#include "widgets/document/job_monitor.h"

#include "widgets/desktop/log.h"

namespace oddscope {

JobMonitor::JobMonitor()
{
    m_timer.setInterval(100);
    connect(&m_timer, &QTimer::timeout, this, &JobMonitor::poll);
}

std::size_t JobMonitor::submit(const Experiment& experiment, const std::vector<RunSpec>& specs,
                               const std::vector<Device>& devices)
{
    const std::vector<JobPointer> added = m_queue.submit(experiment, specs, devices);
    for (const JobPointer& job : added) {
        // A new try takes the place of one that failed or was cancelled.
        std::erase_if(m_jobs, [&job](const JobPointer& old) { return old->isOver() && old->key() == job->key(); });
        m_jobs.push_back(job);
        m_pending.push_back(job);
    }
    m_timer.start();
    emit jobsChanged();
    poll();
    return added.size();
}

void JobMonitor::setThreads(int threads)
{
    m_threads = threads;
    m_queue.setThreads(threads);
}

void JobMonitor::forget(const JobPointer& job)
{
    std::erase(m_jobs, job);
    emit jobsChanged();
}

void JobMonitor::poll()
{
    const bool anyEnded = std::erase_if(m_pending, [](const JobPointer& job) {
                              const bool isOver = job->isOver();
                              if (isOver) {
                                  addToLog(describeOutcome(*job));
                              }
                              return isOver;
                          }) > 0;
    if (m_pending.empty()) {
        m_timer.stop();
    }
    emit ticked();
    if (anyEnded) {
        emit jobEnded();
    }
}

} // namespace oddscope
