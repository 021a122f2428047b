#pragma once

#include <QByteArray>
#include <QSaveFile>
#include <QString>

namespace oddscope {

/// These throw Error, naming the file and the cause.
QByteArray readFile(const QString& path, qint64 mostBytes = 4'000'000'000);
void makeFolder(const QString& path);
/// Replaces the file whole or not at all.
void writeFile(const QString& path, const QByteArray& contents);

/// QSaveFile::commit(), which in Qt 6.4 overlooks a failure of the last buffered write and of the sync. The latter is
/// where a network's disk says that it is full. After a failure, errno has the cause.
bool commitWhole(QSaveFile& file);

} // namespace oddscope
