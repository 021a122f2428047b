#include "app/commands/command.h"
#include "app/commands/console.h"
#include "app/main_window.h"
#include "core/detectors/engine.h"
#include "widgets/desktop/language.h"
#include "widgets/desktop/log.h"
#include "widgets/desktop/preferences.h"
#include "widgets/theme/theme.h"

#include <QApplication>
#include <QFileInfo>
#include <QLoggingCategory>

using namespace oddscope;

namespace {

constexpr const char* languageVariable = "ODDSCOPE_LANGUAGE";

/// Null where a command needs none. Commands speak English, whatever the desktop does, unless the variable is set:
/// scripts read their output.
std::unique_ptr<QCoreApplication> applicationFor(bool draws, char** argv)
{
    static int count = 1;
    std::unique_ptr<QCoreApplication> application;
    if (draws) {
        // Whatever desktop there is must have no part in the files.
        qputenv("QT_QPA_PLATFORM", "offscreen");
        qunsetenv("QT_QPA_PLATFORMTHEME");
        // Such as that there is no XDG_RUNTIME_DIR, which a command does not need.
        QLoggingCategory::setFilterRules("default.warning=false");
        application = std::make_unique<QGuiApplication>(count, argv);
    }
    if (!qEnvironmentVariableIsEmpty(languageVariable)) {
        application = draws ? std::move(application) : std::make_unique<QCoreApplication>(count, argv);
        useLanguage(QLocale(qEnvironmentVariable(languageVariable)));
    }
    return application;
}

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
    QApplication::setDesktopFileName("org.oddscope.Oddscope");
    logQtMessages();
    const QString language = qEnvironmentVariable(languageVariable, preferredLanguage());
    useLanguage(language.isEmpty() ? QLocale::system() : QLocale(language));
    applySavedTheme();
    MainWindow window;
    window.show();
    [[maybe_unused]] const std::future<void> loading = loadEngineAhead();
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

    const std::optional<Command> command = commandNamed(first);
    if (!command && first != "help" && (arguments.isEmpty() || (arguments.size() == 1 && QFileInfo::exists(first)))) {
        return openWindow(argc, argv, first);
    }
    const std::unique_ptr<QCoreApplication> application = applicationFor(command && command->draws, argv);
    // Anew, in the language that now holds.
    if (const std::optional<Command> translated = commandNamed(first)) {
        return runCommand(*translated, arguments);
    }
    if (first == "--help" || first == "-h" || first == "help") {
        print(programHelp());
        return 0;
    }
    if (first == "--version") {
        print(QByteArray("Oddscope " ODDSCOPE_VERSION "\n"));
        return 0;
    }
    tell((QFileInfo::exists(first)
              ? QObject::tr("oddscope: the window opens one project or data folder, not \"%1\" and more.")
              : QObject::tr("oddscope: \"%1\" is neither a command nor a file or folder."))
             .arg(first) +
         "\n\n" + programHelp());
    return wrongCallStatus;
}
