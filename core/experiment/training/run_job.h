#pragma once

#include "core/experiment/run_result.h"

#include <atomic>

namespace oddscope {

/// One run on its way: split, fit, score, evaluate, store. A worker calls execute(); any thread may watch and steer.
class RunJob {
public:
    enum class State : std::uint8_t { Queued, Running, Finished, Failed, Cancelled };

    RunJob(Experiment experiment, RunSpec spec, Device device);

    /// Never throws: the outcome is in state().
    void execute();

    [[nodiscard]] const Experiment& experiment() const { return m_experiment; }
    [[nodiscard]] const RunSpec& spec() const { return m_spec; }
    [[nodiscard]] const QString& key() const { return m_key; }
    [[nodiscard]] const QString& fingerprint() const { return m_fingerprint; }

    /// Method::estimateWork for this run.
    [[nodiscard]] double work() const { return m_work; }
    [[nodiscard]] JobControl& control() { return m_control; }
    [[nodiscard]] const JobControl& control() const { return m_control; }
    [[nodiscard]] const FitMonitor& monitor() const { return m_monitor; }

    [[nodiscard]] State state() const;
    [[nodiscard]] bool isOver() const { return state() > State::Running; }
    /// Null until Finished.
    [[nodiscard]] RunPointer result() const { return m_state == State::Finished ? m_result : nullptr; }
    /// Empty unless Failed.
    [[nodiscard]] QString failure() const { return m_state == State::Failed ? m_failure : QString(); }

private:
    RunPointer trainAndStore();

    Experiment m_experiment;
    RunSpec m_spec;
    QString m_fingerprint;
    QString m_key;
    Device m_device;
    double m_work;
    JobControl m_control;
    FitMonitor m_monitor;
    /// Set last: whoever sees Finished or Failed may read the two below.
    std::atomic<State> m_state = State::Queued;
    RunPointer m_result;
    QString m_failure;
};

/// A line for the user about a job that is over.
QString describeOutcome(const RunJob& job);

} // namespace oddscope
