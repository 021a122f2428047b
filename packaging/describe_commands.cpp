// Usage: oddscope-describe FOLDER
// Writes the manual page oddscope.1 and the completions oddscope.bash there.

#include "app/commands/command.h"
#include "core/data/files.h"
#include "core/detectors/registry.h"

#include <QDir>
#include <QRegularExpression>

#include <iostream>

using namespace oddscope;

namespace {

QString forRoff(QString text)
{
    static const QRegularExpression newLine("\n *");
    return "\\&" + text.replace('\\', "\\e").replace('-', "\\-").replace(newLine, "\n.br\n\\&") + '\n';
}

QString manualPage()
{
    QString page = R"(.TH ODDSCOPE 1 "" "Oddscope )" ODDSCOPE_VERSION R"("
.SH NAME
oddscope \- workbench for context-aware novelty detection
.SH SYNOPSIS
\fBoddscope\fR [\fIPROJECT\fR | \fIDATA\fR | \fIMODEL\fR]
.br
\fBoddscope\fR \fICOMMAND\fR [\fIARGUMENT\fR...] [\fIOPTION\fR...]
.SH DESCRIPTION
Without a command it opens the window, where F1 shows the whole manual.
Commands need no display.
Their results go to standard output, and progress and messages to standard error.
.SH COMMANDS
)";
    for (const Command& command : allCommands()) {
        page += ".SS " + forRoff((QStringList{command.name} + command.arguments).join(' ')) +
                forRoff(command.summary + '.');
        for (const QCommandLineOption& option : command.options) {
            const QString usual = option.defaultValues().isEmpty() || option.names().front() == "threads"
                                      ? ""
                                      : " Default: " + option.defaultValues().front() + '.';
            page += ".TP\n.B " + forRoff("--" + option.names().front() + ' ' + option.valueName()) +
                    forRoff(option.description() + usual);
        }
    }
    return page + R"(.SH EXIT STATUS
0, 1 for a failure, or 2 for a wrong call.
.SH ENVIRONMENT
.TP
.B ODDSCOPE_LANGUAGE
en, de or ja. Without it, commands speak English and the window follows its preferences.
.SH FILES
.TP
.I ~/.config/oddscope/oddscope.conf
The preferences.
.TP
.I ~/.cache/oddscope/features
The features of sounds, which may be deleted.
)";
}

/// What may follow an option, where that is a list of words.
QStringList choicesOf(const QCommandLineOption& option)
{
    QStringList words = option.valueName().contains('|') ? option.valueName().split('|') : QStringList();
    words.removeAll("cuda:N");
    if (option.names().front() == "method") {
        for (const Method& method : allMethods()) {
            words << method.name.c_str();
        }
    }
    return words;
}

QString bashCompletions()
{
    QStringList names;
    QString values;
    QString options;
    for (const Command& command : allCommands()) {
        QStringList own{"--help"};
        for (const QCommandLineOption& option : command.options) {
            own << "--" + option.names().front();
            if (const QStringList choices = choicesOf(option); !choices.isEmpty()) {
                values +=
                    QString("        '%1 %2 '*) words='%3' ;;\n").arg(command.name, own.back(), choices.join(' '));
            }
        }
        names << command.name;
        options += QString("        '%1 '*' -'*) words='%2' ;;\n").arg(command.name, own.join(' '));
    }
    return QString(R"sh(_oddscope() {
    local words= listed= typed=${COMP_WORDS[COMP_CWORD]}
    [[ $typed == *,* ]] && listed=${typed%,*},
    ((COMP_CWORD > 1)) || words='--help --version %1'
    case "${COMP_WORDS[1]} ${COMP_WORDS[COMP_CWORD - 1]} $typed" in
%2%3    esac
    mapfile -t COMPREPLY < <(compgen -P "$listed" -W "$words" -- "${typed##*,}")
}
complete -o default -F _oddscope oddscope
)sh")
        .arg(names.join(' '), values, options);
}

} // namespace

int main(int argc, char** argv)
try {
    const QDir folder(argc > 1 ? argv[1] : ".");
    writeFile(folder.filePath("oddscope.1"), manualPage().toUtf8());
    writeFile(folder.filePath("oddscope.bash"), bashCompletions().toUtf8());
    return 0;
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
}
