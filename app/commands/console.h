#pragma once

#include "core/numeric/job_control.h"
#include "core/numeric/settings.h"

#include <QCommandLineParser>

#include <future>

namespace oddscope {

constexpr int failureStatus = 1;
constexpr int wrongCallStatus = 2;

/// A result, to standard output. Throws Error if it cannot be written.
void print(const QByteArray& text);
void print(const QString& text);

/// A line for the person at the terminal, to standard error.
void tell(const QString& line);
/// A line that the next one overwrites. Only where standard error is a terminal.
void showProgress(const QString& line);

/// Shows the job's note until `isOver` says so. A job that takes long also tells its first note as a line of its own.
void watch(const JobControl& control, const std::function<bool()>& isOver);

/// Returns `job(JobControl&)`, and shows its progress meanwhile.
template <typename Job>
auto withProgress(const Job& job)
{
    JobControl control;
    auto result = std::async(std::launch::async, [&] { return job(control); });
    watch(control, [&result] { return result.wait_for(std::chrono::milliseconds(200)) == std::future_status::ready; });
    return result.get();
}

/// A whole number from 1 to `most`. Throws UsageError.
int countOption(const QCommandLineParser& call, const QString& name, int most);
/// The two sides of KEY=VALUE. Throws UsageError, naming the option.
std::pair<QString, QString> splitAssignment(const QString& option, const QString& text);
/// From every KEY=VALUE given to an option. Throws UsageError.
SettingValues assignmentsOf(const QCommandLineParser& call, const QString& option);
/// Throws UsageError unless the option is a number in that range.
double numberOf(const QCommandLineParser& call, const QString& option, double least, double most);

} // namespace oddscope
