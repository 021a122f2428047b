#pragma once

#include <QString>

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

} // namespace oddscope
