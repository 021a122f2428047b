#include "core/project/files.h"

#include "core/data/failure.h"

#include <QFile>
#include <QSaveFile>

namespace oddscope {

void checkFormatVersion(qint64 version, int newest)
{
    if (version > newest) {
        fail(QObject::tr("it has format %1, from a newer Oddscope. This one reads up to format %2.")
                 .arg(version)
                 .arg(newest));
    }
    if (version < 1) {
        fail(QObject::tr("it has no valid format number."));
    }
}

QByteArray readFile(const QString& path)
{
    QFile file(path);
    QByteArray contents = file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
    if (file.error() != QFile::NoError) {
        fail(path, QObject::tr("cannot be read (%1).").arg(file.errorString()));
    }
    return contents;
}

void writeFile(const QString& path, const QByteArray& contents)
{
    QSaveFile file(path);
    // Qt 6.4's commit() overlooks a failure of the last buffered write, hence the flush.
    if (!file.open(QIODevice::WriteOnly) || file.write(contents) != contents.size() || !file.flush() ||
        !file.commit()) {
        fail(path, QObject::tr("cannot be written (%1).").arg(file.errorString()));
    }
}

} // namespace oddscope
