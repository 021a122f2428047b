#pragma once

#include "core/numeric/error.h"

#include <QString>

namespace oddscope {

[[noreturn]] inline void fail(const QString& message)
{
    throw Error(message.toStdString());
}

/// Throws an Error that names a file and what is wrong with it.
[[noreturn]] inline void fail(const QString& path, const QString& cause)
{
    fail(path + ": " + cause);
}

[[noreturn]] inline void failUsage(const QString& message)
{
    throw UsageError(message.toStdString());
}

/// Puts `path` in front of the message of any Error from `read`.
template <typename Read>
auto readingFrom(const QString& path, const Read& read)
{
    try {
        return read();
    } catch (const Error& error) {
        fail(path, error.what());
    }
}

} // namespace oddscope
