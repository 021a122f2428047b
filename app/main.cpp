#include "app/commands/command.h"
#include "app/commands/console.h"
#include "app/main_window.h"
#include "core/detectors/engine.h"
#include "widgets/theme/theme.h"

#include <QApplication>
#include <QFileInfo>

using namespace oddscope;

namespace {

int openWindow(int argc, char** argv, const QString& path)
{
    // Qt would abort with a crash report.
    if (qEnvironmentVariableIsEmpty("DISPLAY") && qEnvironmentVariableIsEmpty("WAYLAND_DISPLAY") &&
        qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM")) {
        tell(QObject::tr(
            "oddscope: there is no display for the window. oddscope --help lists the commands that need none."));
        return failureStatus;
    }
    const QApplication application(argc, argv);
    applySavedTheme();
    MainWindow window;
    window.show();
    const std::future<void> loading = loadEngineAhead();
    if (!path.isEmpty()) {
        window.open(path);
    }
    return QApplication::exec();
}

} // namespace

int main(int argc, char** argv)
{
    QCoreApplication::setOrganizationName("oddscope");
    QCoreApplication::setApplicationName("oddscope");
    QStringList arguments;
    for (int i = 1; i < argc; ++i) {
        arguments << QString::fromLocal8Bit(argv[i]);
    }
    const QString first = arguments.value(0);

    for (const Command& command : allCommands()) {
        if (command.name == first) {
            return runCommand(command, arguments);
        }
    }
    if (first == "--help" || first == "-h" || first == "help") {
        print(programHelp());
        return 0;
    }
    if (first == "--version") {
        print(QByteArray("Oddscope " ODDSCOPE_VERSION "\n"));
        return 0;
    }
    if (arguments.size() > 1 || (arguments.size() == 1 && !QFileInfo::exists(first))) {
        tell((QFileInfo::exists(first)
                  ? QObject::tr("oddscope: the window opens one project or data folder, not \"%1\" and more.")
                  : QObject::tr("oddscope: \"%1\" is neither a command nor a file or folder."))
                 .arg(first) +
             "\n\n" + programHelp());
        return wrongCallStatus;
    }
    return openWindow(argc, argv, first);
}
