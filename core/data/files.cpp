#include "core/data/files.h"

#include "core/data/failure.h"

#include <QDir>
#include <QFile>
#include <QSaveFile>
#include <unistd.h>

namespace oddscope {

QByteArray readFile(const QString& path, qint64 mostBytes)
{
    // A pipe or a device might never end.
    if (const QFileInfo facts(path); facts.exists() && (!facts.isFile() || facts.size() > mostBytes)) {
        fail(path, facts.isFile() ? QObject::tr("is larger than the limit of %1 bytes.").arg(mostBytes)
                                  : QObject::tr("is not a plain file."));
    }
    QFile file(path);
    QByteArray contents = file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
    if (file.error() != QFile::NoError) {
        fail(path, QObject::tr("cannot be read (%1).").arg(file.errorString()));
    }
    return contents;
}

void makeFolder(const QString& path)
{
    if (!QDir().mkpath(path)) {
        fail(path, QObject::tr("the folder cannot be made (%1).").arg(qt_error_string()));
    }
}

void writeFile(const QString& path, const QByteArray& contents)
{
    QSaveFile file(path);

    if (!file.open(QIODevice::WriteOnly) || file.write(contents) != contents.size() || !commitWhole(file)) {
        fail(path, QObject::tr("cannot be written (%1).")
                       .arg(file.error() != QFile::NoError ? file.errorString() : qt_error_string()));
    }
}

bool commitWhole(QSaveFile& file)
{
    return file.error() == QSaveFile::NoError && file.flush() && fdatasync(file.handle()) == 0 && file.commit();
}

} // namespace oddscope
