#include "app/commands/command.h"

#include "app/commands/console.h"
#include "core/data/failure.h"
#include "core/detectors/device.h"

#include <algorithm>

namespace oddscope {
namespace {

QString helpOf(const Command& command)
{
    QString text = QObject::tr("Usage: %1\n\n%2.\n")
                       .arg((QStringList{"oddscope", command.name} + command.arguments).join(' '), command.summary);
    for (const QCommandLineOption& option : command.options) {
        text += QString("\n  %1\n      %2")
                    .arg(("--" + option.names().front() + ' ' + option.valueName()).trimmed(), option.description());
        if (!option.defaultValues().isEmpty()) {
            text += QObject::tr(" Default: %1.").arg(option.defaultValues().front());
        }
    }
    return command.options.isEmpty() ? text : text + '\n';
}

int parseAndRun(const Command& command, const QStringList& arguments)
{
    QCommandLineParser call;
    call.addOptions(command.options);
    call.addOption(QCommandLineOption(QStringList{"h", "help"}));
    if (!call.parse(arguments)) {
        failUsage(call.errorText());
    }
    if (call.isSet("help")) {
        print(helpOf(command));
        return 0;
    }
    const QStringList given = call.positionalArguments();
    if (given.size() < command.arguments.size() || given.contains("")) {
        failUsage(QObject::tr("%1 needs %2.").arg(command.name, command.arguments.join(' ')));
    }
    if (given.size() > command.arguments.size() && !command.arguments.join(' ').endsWith("...")) {
        failUsage(QObject::tr("Unexpected argument \"%1\".").arg(given[command.arguments.size()]));
    }
    return command.run(call);
}

} // namespace

std::vector<Command> allCommands()
{
    return {inspectCommand(), newCommand(),         locateCommand(),   trainCommand(),
            methodsCommand(), resultsCommand(),     scoresCommand(),   mapCommand(),
            marksCommand(),   exportModelCommand(), scoreCommand(),    addContextCommand(),
            figuresCommand(), reportCommand(),      featuresCommand(), doctorCommand()};
}

std::optional<Command> commandNamed(const QString& name)
{
    const std::vector<Command> all = allCommands();
    const auto found = std::ranges::find(all, name, &Command::name);
    return found != all.end() ? std::optional(*found) : std::nullopt;
}

int runCommand(const Command& command, const QStringList& arguments)
{
    try {
        return parseAndRun(command, arguments);
    } catch (const UsageError& error) {
        tell(QObject::tr("oddscope: %1\nSee: oddscope %2 --help").arg(error.what(), command.name));
        return wrongCallStatus;
    } catch (const std::exception& error) {
        tell("oddscope: " + QString::fromStdString(describeFailure(error)));
        return failureStatus;
    }
}

QString programHelp()
{
    QString text = QObject::tr("Oddscope finds what is novel in its context.\n\nUsage:\n");
    const auto addLine = [&text](const QString& call, const QString& summary) {
        text += "  oddscope " + call.leftJustified(28) + summary + '\n';
    };
    addLine("[PROJECT | DATA | MODEL]", QObject::tr("Open the window"));
    for (const Command& command : allCommands()) {
        addLine(command.name + ' ' + command.arguments.join(' '), command.summary);
    }
    return text + QObject::tr("\nFor a command's options: oddscope COMMAND --help\n");
}

} // namespace oddscope
