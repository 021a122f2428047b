#include "app/commands/command.h"
#include "app/commands/console.h"
#include "core/detectors/self_check.h"

namespace oddscope {
namespace {

int examine(const QCommandLineParser& /*call*/)
{
    print(QString("Oddscope %1\nQt %2\n").arg(ODDSCOPE_VERSION, qVersion()));
    const bool passed = checkAllDevices([](const std::string& line) { print(QByteArray::fromStdString(line + '\n')); });
    return passed ? 0 : failureStatus;
}

} // namespace

Command doctorCommand()
{
    return {.name = "doctor",
            .summary = QObject::tr("Print versions and check each method on each device"),
            .run = examine};
}

} // namespace oddscope
