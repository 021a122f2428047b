#pragma once

#include "core/numeric/job_control.h"

#include <QDeadlineTimer>
#include <QTimer>

#include <functional>
#include <memory>
#include <thread>

namespace oddscope {

/// One background thread on which the newest request wins: a request cancels the one before it, whose outcome is then
/// dropped. Outcomes arrive on the GUI thread, and never after the worker is destroyed.
class Worker : public QObject {
    Q_OBJECT

public:
    Worker();
    /// Cancels, and waits for the thread. Work that never calls a checkpoint is still done, which suits saving.
    ~Worker() override;

    /// `work(JobControl&)` runs on the thread, so it must hold copies and no QObject. `done` gets what it returns.
    template <typename Work, typename Done>
    void request(Work work, Done done)
    {
        start([work = std::move(work), done = std::move(done)](JobControl& control) -> Delivery {
            return [done, result = work(control)] { done(result); };
        });
    }

    void cancel();
    /// As JobControl::requestStop(): the outcome still arrives.
    void requestStop();
    [[nodiscard]] bool isBusy() const { return m_current != nullptr; }

signals:
    void progressed(double fraction, const QString& note);
    /// Once for a request that takes long enough to notice, so that a view can stop showing what it replaces.
    void lingers();
    /// From the work, or from `done`.
    void failed(const QString& message);

private:
    using Delivery = std::function<void()>;

    struct Task {
        std::function<Delivery(JobControl&)> work;
        JobControl control;
        Delivery delivery;
        std::atomic<bool> isOver = false;
        QDeadlineTimer patience{250}; ///< GUI thread only
    };

    void start(std::function<Delivery(JobControl&)> work);
    void drain();
    void serve(const std::stop_token& stop);

    QTimer m_timer;
    std::shared_ptr<Task> m_current; ///< GUI thread only
    std::mutex m_mutex;
    std::condition_variable_any m_changed;
    std::shared_ptr<Task> m_next;
    std::jthread m_thread;
};

} // namespace oddscope
