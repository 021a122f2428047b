#pragma once

#include <atomic>
#include <chrono>
#include <condition_variable>
#include <exception>
#include <mutex>
#include <string>

namespace oddscope {

/// Thrown by JobControl::checkpoint() to unwind a cancelled job.
class Cancelled : public std::exception {
public:
    [[nodiscard]] const char* what() const noexcept override { return "Cancelled."; }
};

/// The link between a job and whoever watches it. Every member may be called from any thread.
class JobControl {
public:
    using Seconds = std::chrono::duration<double>;

    /// The job calls this once per batch or block. It waits while paused, and throws Cancelled once cancelled.
    void checkpoint();

    void setPaused(bool paused);
    void cancel();
    /// Asks the job to end early with the best result it has. Lifts a pause.
    void requestStop();

    [[nodiscard]] bool isPaused() const { return m_paused; }
    [[nodiscard]] bool isCancelled() const { return m_cancelled; }
    [[nodiscard]] bool isStopRequested() const { return m_stopRequested; }

    /// Starts the clock that activeTime() reads.
    void startClock();
    /// Time since startClock(), less the time spent waiting in checkpoint().
    [[nodiscard]] Seconds activeTime() const;

    /// Of the stage, which is the whole job unless setStage() says otherwise.
    void setProgress(double fraction) { m_progress = (m_stage + fraction) / m_stageCount; }
    /// For a job that repeats some work which reports its own progress. Stages count from 0.
    void setStage(std::size_t stage, std::size_t count)
    {
        m_stage = static_cast<double>(stage);
        m_stageCount = static_cast<double>(count);
    }
    [[nodiscard]] double progress() const { return m_progress; }

    /// A line for the user about what the job is doing.
    void setNote(std::string note);
    [[nodiscard]] std::string note() const;

private:
    using Clock = std::chrono::steady_clock;

    void change(std::atomic<bool>& flag, bool value);

    mutable std::mutex m_mutex;
    std::condition_variable m_changed;
    std::atomic<bool> m_paused = false;
    std::atomic<bool> m_cancelled = false;
    std::atomic<bool> m_stopRequested = false;
    std::atomic<double> m_progress = 0;
    std::atomic<double> m_stage = 0;
    std::atomic<double> m_stageCount = 1;
    std::string m_note;
    bool m_ticking = false;
    Clock::time_point m_tickingSince;
    Seconds m_banked{0};
};

} // namespace oddscope
