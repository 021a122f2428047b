#pragma once

#include <QCoreApplication>
#include <QDeadlineTimer>
#include <QElapsedTimer>
#include <QTimer>

#include <algorithm>
#include <functional>
#include <iostream>
#include <utility>

#include <QEventLoop>

namespace oddscope::testing {

inline double millisecondsOf(const QElapsedTimer& clock)
{
    return static_cast<double>(clock.nsecsElapsed()) / 1e6;
}

inline void report(const char* name, double milliseconds)
{
    std::cout << name << ' ' << milliseconds << '\n';
}

/// Measures the longest gap between the ticks of a 1 ms timer.
class StallMeter {
public:
    StallMeter()
    {
        m_timer.setTimerType(Qt::PreciseTimer);
        m_timer.callOnTimeout([this] {
            m_longest = std::max(m_longest, millisecondsOf(m_sinceTick));
            m_sinceTick.start();
        });
        m_timer.start(1);
        m_sinceTick.start();
    }

    /// Since the last call.
    double takeLongest() { return std::exchange(m_longest, 0); }

private:
    QTimer m_timer;
    QElapsedTimer m_sinceTick;
    double m_longest = 0;
};

/// Runs a real event loop: QTest's waits sleep 10 ms at a time, which would count as stalls.
inline void runUntil(const std::function<bool()>& condition)
{
    while (!condition()) {
        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
    }
}

inline void runFor(int milliseconds)
{
    const QDeadlineTimer deadline(milliseconds);
    runUntil([&deadline] { return deadline.hasExpired(); });
}

} // namespace oddscope::testing
