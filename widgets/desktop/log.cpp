#include "widgets/desktop/log.h"

#include <QDateTime>
#include <QMessageLogContext>
#include <QSysInfo>

#include <mutex>

namespace oddscope {
namespace {

struct Log {
    std::mutex mutex;
    QStringList lines;
};

Log& theLog()
{
    static Log log;
    return log;
}

} // namespace

void addToLog(const QString& line)
{
    constexpr qsizetype mostLines = 5000;
    const QString timed = QDateTime::currentDateTime().toString("yyyy-MM-dd hh:mm:ss  ") + line;
    Log& log = theLog();
    const std::scoped_lock lock(log.mutex);
    log.lines << timed;
    if (log.lines.size() > mostLines) {
        log.lines.removeFirst();
    }
}

void logQtMessages()
{
    // Made first, so that it outlasts what may still warn at the exit.
    theLog();
    static const QtMessageHandler usual =
        qInstallMessageHandler([](QtMsgType type, const QMessageLogContext& context, const QString& message) {
            addToLog(message);
            usual(type, context, message);
        });
}

QString logText()
{
    Log& log = theLog();
    const std::scoped_lock lock(log.mutex);
    return QString("Oddscope %1, Qt %2, %3\n").arg(ODDSCOPE_VERSION, qVersion(), QSysInfo::prettyProductName()) +
           log.lines.join('\n');
}

} // namespace oddscope
