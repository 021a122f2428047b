#pragma once

#include "core/experiment/training/run_job.h"

#include <list>
#include <thread>

namespace oddscope {

using JobPointer = std::shared_ptr<RunJob>;

struct QueueStatus {
    int running = 0;
    int waiting = 0;
    int paused = 0;
    /// Of the work submitted since the queue was last idle.
    double fractionDone = 0;
    /// Nothing until a run has shown how fast the machine is, and while everything is paused.
    std::optional<double> secondsLeft;

    [[nodiscard]] bool isIdle() const { return running + waiting + paused == 0; }
};

/// For example "2 training, 5 queued, about 40 s left".
QString describeQueue(const QueueStatus& status);

/// Trains runs in order on persistent workers, one run per thread. Use it from one thread.
class RunQueue {
public:
    static constexpr int mostThreads = 1024;

    enum class Priority : std::uint8_t {
        Normal,
        Background, ///< the workers give way to other threads, such as one that draws a window
    };

    explicit RunQueue(int threads, Priority priority = Priority::Normal);
    RunQueue(const RunQueue&) = delete;
    RunQueue& operator=(const RunQueue&) = delete;
    /// Cancels what is left and waits for the workers, which takes about one batch.
    ~RunQueue();

    /// How many runs may train at once. Runs that have started go on.
    void setThreads(int threads);

    /// Queues the specs that are not queued or training already, on `devices` in turn, and returns their jobs.
    std::vector<JobPointer> submit(const Experiment& experiment, const std::vector<RunSpec>& specs,
                                   const std::vector<Device>& devices);

    /// A paused job that has not started is passed over. One that has started keeps its thread.
    void setPaused(RunJob& job, bool paused);

    [[nodiscard]] QueueStatus status() const;

private:
    void work();
    /// Null if nothing may start now. Needs the lock.
    JobPointer takeNext();
    void addWorkers();

    mutable std::mutex m_mutex;
    std::condition_variable m_changed;
    int m_threads;
    Priority m_priority;
    int m_busy = 0;
    bool m_closing = false;
    std::vector<JobPointer> m_batch; ///< every job since the queue was last idle
    std::list<JobPointer> m_waiting;
    std::vector<std::jthread> m_workers;
};

} // namespace oddscope
