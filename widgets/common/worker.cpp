#include "widgets/common/worker.h"

#include "core/detectors/device.h"

namespace oddscope {

Worker::Worker() : m_thread([this](const std::stop_token& stop) { serve(stop); })
{
    m_timer.setInterval(4);
    connect(&m_timer, &QTimer::timeout, this, &Worker::drain);
}

Worker::~Worker()
{
    cancel();
}

void Worker::cancel()
{
    if (const std::shared_ptr<Task> task = std::exchange(m_current, nullptr)) {
        task->control.cancel();
    }
    m_timer.stop();
}

void Worker::requestStop()
{
    if (m_current) {
        m_current->control.requestStop();
    }
}

void Worker::start(std::function<Delivery(JobControl&)> work)
{
    cancel();
    m_current = std::make_shared<Task>();
    m_current->work = std::move(work);
    {
        const std::scoped_lock lock(m_mutex);
        m_next = m_current;
    }
    m_changed.notify_one();
    m_timer.start();
}

void Worker::drain()
{
    if (!m_current->isOver && m_current->patience.hasExpired()) {
        m_current->patience = QDeadlineTimer(QDeadlineTimer::Forever);
        emit lingers();
        return;
    }
    if (!m_current->isOver) {
        emit progressed(m_current->control.progress(), QString::fromStdString(m_current->control.note()));
        return;
    }
    m_timer.stop();
    const std::shared_ptr<Task> task = std::exchange(m_current, nullptr);
    try {
        task->delivery();
    } catch (const std::exception& error) {
        emit failed(QString::fromStdString(describeFailure(error)));
    }
}

void Worker::serve(const std::stop_token& stop)
{
    std::unique_lock lock(m_mutex);
    while (m_changed.wait(lock, stop, [this] { return m_next != nullptr; })) {
        const std::shared_ptr<Task> task = std::exchange(m_next, nullptr);
        lock.unlock();
        try {
            task->delivery = task->work(task->control);
        } catch (const std::exception&) {
            task->delivery = [error = std::current_exception()] { std::rethrow_exception(error); };
        }
        task->isOver = true;
        lock.lock();
    }
}

} // namespace oddscope
