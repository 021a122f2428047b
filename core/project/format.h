#pragma once

#include <QtGlobal>

namespace oddscope {

/// The version of the project and run formats that this program writes.
constexpr int formatVersion = 1;

/// For the JSON files of a project.
constexpr qint64 mostJsonBytes = 200'000'000;

/// Throws Error unless this program can read that version.
void checkFormatVersion(qint64 version, int newest = formatVersion);

} // namespace oddscope
