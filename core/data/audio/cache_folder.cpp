#include "core/data/audio/cache_folder.h"

#include <QDir>
#include <QDirIterator>
#include <QFile>
#include <QFileInfo>
#include <QFileInfoList>
#include <QSettings>
#include <QStandardPaths>

#include <algorithm>

namespace oddscope {
namespace {

constexpr const char* limitKey = "cacheGigabytes";

/// The one that was used last comes first.
QFileInfoList cacheFiles()
{
    QFileInfoList files;
    for (QDirIterator each(featureCacheFolder(), {"*.frames"}, QDir::Files, QDirIterator::Subdirectories);
         each.hasNext();) {
        files << each.nextFileInfo();
    }
    std::ranges::sort(files, std::greater(),
                      [](const QFileInfo& file) { return file.lastModified().toMSecsSinceEpoch(); });
    return files;
}

} // namespace

QString featureCacheFolder()
{
    return QStandardPaths::writableLocation(QStandardPaths::GenericCacheLocation) + "/oddscope/features";
}

qint64 featureCacheBytes()
{
    qint64 bytes = 0;
    for (const QFileInfo& file : cacheFiles()) {
        bytes += file.size();
    }
    return bytes;
}

int cacheLimitInGigabytes()
{
    return QSettings().value(limitKey, 20).toInt();
}

void setCacheLimitInGigabytes(int gigabytes)
{
    QSettings().setValue(limitKey, gigabytes);
}

void trimFeatureCache(qint64 mostBytes, const QString& kept)
{
    for (const QFileInfo& file : cacheFiles()) {
        mostBytes -= file.size();
        if (mostBytes < 0 && file.filePath() != kept) {
            QFile::remove(file.filePath());
            QDir().rmdir(file.path());
        }
    }
}

} // namespace oddscope
