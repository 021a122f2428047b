#include "core/experiment/training/run_queue.h"

#include "core/experiment/wording.h"

#include <QSet>

#include <sys/resource.h>

#include <algorithm>

namespace oddscope {
namespace {

/// Less training than this says little about the speed.
constexpr double leastMeasuredSeconds = 0.3;
constexpr int backgroundNiceness = 15;

} // namespace

QString describeQueue(const QueueStatus& status)
{
    QStringList parts;
    for (const auto& [count, text] :
         {std::pair(status.running, QObject::tr("%1 training")), std::pair(status.paused, QObject::tr("%1 paused")),
          std::pair(status.waiting, QObject::tr("%1 queued"))}) {
        if (count > 0) {
            parts << text.arg(count);
        }
    }
    if (status.secondsLeft) {
        parts << QObject::tr("about %1 left").arg(describeDuration(*status.secondsLeft));
    }
    return parts.join(", ");
}

RunQueue::RunQueue(int threads, Priority priority) : m_threads(threads), m_priority(priority) {}

RunQueue::~RunQueue()
{
    {
        const std::scoped_lock lock(m_mutex);
        m_closing = true;
        for (const JobPointer& job : m_batch) {
            job->control().cancel();
        }
    }
    m_changed.notify_all();
}

void RunQueue::setThreads(int threads)
{
    const std::scoped_lock lock(m_mutex);
    m_threads = threads;
    addWorkers();
}

std::vector<JobPointer> RunQueue::submit(const Experiment& experiment, const std::vector<RunSpec>& specs,
                                         const std::vector<Device>& devices)
{
    const std::scoped_lock lock(m_mutex);
    if (std::ranges::all_of(m_batch, &RunJob::isOver)) {
        m_batch.clear();
    }
    QSet<QString> pending;
    for (const JobPointer& job : m_batch) {
        if (!job->isOver() && !job->control().isCancelled()) {
            pending << job->key();
        }
    }
    std::vector<JobPointer> added;
    for (const RunSpec& spec : specs) {
        const Device device = devices.at((m_batch.size() + added.size()) % devices.size());
        if (auto job = std::make_shared<RunJob>(experiment, spec, device); !pending.contains(job->key())) {
            added.push_back(std::move(job));
        }
    }
    m_batch.append_range(added);
    m_waiting.append_range(added);
    addWorkers();
    return added;
}

void RunQueue::setPaused(RunJob& job, bool paused)
{
    const std::scoped_lock lock(m_mutex);
    job.control().setPaused(paused);
    m_changed.notify_all();
}

QueueStatus RunQueue::status() const
{
    const std::scoped_lock lock(m_mutex);
    QueueStatus status;
    double workDone = 0;
    double workLeft = 0;
    double longestLeft = 0;
    double secondsSpent = 0;
    for (const JobPointer& job : m_batch) {
        const JobControl& control = job->control();
        const double progress = control.progress();
        if (const RunPointer result = job->result()) {
            workDone += job->work() * progress;
            secondsSpent += result->record().trainSeconds;
        } else if (!job->isOver()) {
            int& count = job->state() == RunJob::State::Running ? status.running : status.waiting;
            ++(control.isPaused() ? status.paused : count);
            workDone += job->work() * progress;
            workLeft += job->work() * (1 - progress);
            longestLeft = std::max(longestLeft, job->work() * (1 - progress));
            secondsSpent += control.activeTime().count();
        }
    }
    if (workDone > 0) {
        status.fractionDone = workDone / (workDone + workLeft);
        if (secondsSpent > leastMeasuredSeconds && status.running > 0) {
            status.secondsLeft = std::max(workLeft / status.running, longestLeft) * secondsSpent / workDone;
        }
    }
    return status;
}

void RunQueue::work()
{
    if (m_priority == Priority::Background) {
        // On Linux this concerns the calling thread alone.
        setpriority(PRIO_PROCESS, 0, backgroundNiceness);
    }
    std::unique_lock lock(m_mutex);
    while (!m_closing) {
        const JobPointer job = takeNext();
        if (!job) {
            m_changed.wait(lock);
            continue;
        }
        ++m_busy;
        lock.unlock();
        job->execute();
        lock.lock();
        --m_busy;
    }
}

JobPointer RunQueue::takeNext()
{
    std::erase_if(m_waiting, [](const JobPointer& job) { return job->isOver(); });
    const auto next = std::ranges::find_if(m_waiting, [](const JobPointer& job) { return !job->control().isPaused(); });
    if (m_busy >= m_threads || next == m_waiting.end()) {
        return nullptr;
    }
    JobPointer job = *next;
    m_waiting.erase(next);
    return job;
}

void RunQueue::addWorkers()
{
    while (std::ssize(m_workers) < std::min<std::ptrdiff_t>(m_threads, m_busy + std::ssize(m_waiting))) {
        m_workers.emplace_back([this] { work(); });
    }
    m_changed.notify_all();
}

} // namespace oddscope
