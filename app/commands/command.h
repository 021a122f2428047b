#pragma once

#include <QCommandLineParser>

#include <optional>
#include <vector>

namespace oddscope {

/// One word after `oddscope`. Commands need no display.
struct Command {
    QString name;
    QString summary;
    /// The names of its positional arguments, all required. A last one that ends in "..." may be repeated.
    QStringList arguments{};
    QList<QCommandLineOption> options{};
    /// Returns the exit status. Throws UsageError for a wrong call and Error for a failure.
    int (*run)(const QCommandLineParser& call) = nullptr;
    /// It needs fonts, and so an application.
    bool draws = false;
};

Command inspectCommand();
Command newCommand();
Command locateCommand();
Command trainCommand();
Command methodsCommand();
Command resultsCommand();
Command scoresCommand();
Command mapCommand();
Command marksCommand();
Command exportModelCommand();
Command scoreCommand();
Command addContextCommand();
Command figuresCommand();
Command reportCommand();
Command featuresCommand();
Command doctorCommand();

/// --set, for the commands that read sounds, or tables too.
QCommandLineOption featureOption(bool withTables = true);

/// Their texts are in the language that is in force at the call.
std::vector<Command> allCommands();

std::optional<Command> commandNamed(const QString& name);
/// Parses `arguments`, which start with the command's name, runs it and reports any error. Returns the exit status.
int runCommand(const Command& command, const QStringList& arguments);

QString programHelp();

} // namespace oddscope
