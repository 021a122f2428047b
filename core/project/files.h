#pragma once

#include <QByteArray>
#include <QString>

namespace oddscope {

/// The version of the project and run formats that this program writes.
constexpr int formatVersion = 1;

/// For the JSON files of a project.
constexpr qint64 mostJsonBytes = 200'000'000;

/// Throws Error unless this program can read that version.
void checkFormatVersion(qint64 version, int newest = formatVersion);

/// These throw Error, naming the file and the cause.
QByteArray readFile(const QString& path, qint64 mostBytes = 4'000'000'000);
void makeFolder(const QString& path);
/// Replaces the file whole or not at all.
void writeFile(const QString& path, const QByteArray& contents);

} // namespace oddscope
