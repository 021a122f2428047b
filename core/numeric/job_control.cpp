#include "core/numeric/job_control.h"

namespace oddscope {

void JobControl::checkpoint()
{
    if (m_paused) {
        std::unique_lock lock(m_mutex);
        const bool wasTicking = m_ticking;
        if (wasTicking) {
            m_banked += Clock::now() - m_tickingSince;
        }
        m_ticking = false;
        m_changed.wait(lock, [this] { return !m_paused || m_cancelled; });
        m_ticking = wasTicking;
        m_tickingSince = Clock::now();
    }
    if (m_cancelled) {
        throw Cancelled();
    }
}

void JobControl::setPaused(bool paused)
{
    change(m_paused, paused);
}

void JobControl::cancel()
{
    change(m_cancelled, true);
}

void JobControl::requestStop()
{
    m_stopRequested = true;
    setPaused(false);
}

void JobControl::startClock()
{
    const std::scoped_lock lock(m_mutex);
    m_ticking = true;
    m_tickingSince = Clock::now();
    m_banked = Seconds(0);
}

JobControl::Seconds JobControl::activeTime() const
{
    const std::scoped_lock lock(m_mutex);
    return m_ticking ? m_banked + Seconds(Clock::now() - m_tickingSince) : m_banked;
}

void JobControl::setNote(std::string note)
{
    const std::scoped_lock lock(m_mutex);
    m_note = std::move(note);
}

std::string JobControl::note() const
{
    const std::scoped_lock lock(m_mutex);
    return m_note;
}

void JobControl::change(std::atomic<bool>& flag, bool value)
{
    {
        const std::scoped_lock lock(m_mutex);
        flag = value;
    }
    m_changed.notify_all();
}

} // namespace oddscope
