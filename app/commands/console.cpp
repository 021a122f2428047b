#include "app/commands/console.h"

#include "core/data/failure.h"

#include <QObject>

#include <unistd.h>

#include <cmath>
#include <iostream>

namespace oddscope {

void print(const QByteArray& text)
{
    if (!std::cout.write(text.constData(), text.size()).flush()) {
        fail(QObject::tr("The output cannot be written (%1).").arg(qt_error_string()));
    }
}

void print(const QString& text)
{
    print(text.toUtf8());
}

void tell(const QString& line)
{
    showProgress({});
    std::cerr << line.toStdString() << '\n';
}

void showProgress(const QString& line)
{
    if (isatty(STDERR_FILENO) != 0) {
        std::cerr << "\r\033[K" << line.toStdString();
    }
}

void watch(const JobControl& control, const std::function<bool()>& isOver)
{
    constexpr int turnsUntilLong = 15;
    bool told = false;
    for (int turn = 0; !isOver(); ++turn) {
        const QString note = QString::fromStdString(control.note());
        if (turn >= turnsUntilLong && !note.isEmpty() && !std::exchange(told, true)) {
            tell(note);
        }
        showProgress(note);
    }
    showProgress({});
}

int countOption(const QCommandLineParser& call, const QString& name, int most)
{
    const int count = call.value(name).toInt();
    if (count < 1 || count > most) {
        failUsage(QObject::tr("--%1 must be a whole number from 1 to %2, not \"%3\".")
                      .arg(name, QString::number(most), call.value(name)));
    }
    return count;
}

double numberOf(const QCommandLineParser& call, const QString& option, double least, double most)
{
    const double value = call.value(option).toDouble();
    if (std::isnan(value) || value < least || value > most) {
        failUsage(QObject::tr("--%1 must be a number from %2 to %3.").arg(option).arg(least).arg(most));
    }
    return value;
}

std::pair<QString, QString> splitAssignment(const QString& option, const QString& text)
{
    if (!text.contains('=')) {
        failUsage(QObject::tr("--%1 needs KEY=VALUE, not \"%2\".").arg(option, text));
    }
    return {text.section('=', 0, 0).trimmed(), text.section('=', 1).trimmed()};
}

SettingValues assignmentsOf(const QCommandLineParser& call, const QString& option)
{
    SettingValues values;
    for (const QString& text : call.values(option)) {
        const auto [key, value] = splitAssignment(option, text);
        values[key.toStdString()] = value.toStdString();
    }
    return values;
}

} // namespace oddscope
