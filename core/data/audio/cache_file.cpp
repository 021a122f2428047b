#include "core/data/audio/cache_file.h"

#include <QDataStream>
#include <QFile>

namespace oddscope {
namespace {

/// A cache file holds the frames, then the index, then the index's position and this mark. A change to the features or
/// the layout needs a new mark.
constexpr quint64 formatMark = 0x4f44'4453'4645'0002;
constexpr qint64 trailerBytes = 16;

} // namespace

CacheFile readCacheFile(const QString& path, qint64 bands)
{
    const auto file = std::make_shared<QFile>(path);
    if (!file->open(QIODevice::ReadOnly) || file->size() < trailerBytes) {
        return {};
    }
    QDataStream stream(file.get());
    qint64 indexStart = 0;
    quint64 mark = 0;
    file->seek(file->size() - trailerBytes);
    stream >> indexStart >> mark;
    if (mark != formatMark || indexStart < 0 || indexStart > file->size() || !file->seek(indexStart)) {
        return {};
    }
    CacheFile cache;
    qint64 offset = 0;
    while (file->pos() < file->size() - trailerBytes) {
        CacheEntry& entry = cache.entries.emplace_back();
        std::apply([&stream](auto&... field) { (stream >> ... >> field); }, entry.fields());
        const auto [fewest, most] =
            std::minmax({entry.length, entry.extracted.clipCount, entry.extracted.framesPerClip});
        // In doubles, which do not overflow.
        if (stream.status() != QDataStream::Ok || fewest < 0 || most > indexStart ||
            (entry.extracted.clipCount > 0 && entry.length == 0) ||
            static_cast<double>(entry.length) != static_cast<double>(entry.extracted.clipCount) *
                                                     static_cast<double>(entry.extracted.framesPerClip * bands)) {
            return {};
        }
        entry.offset = std::exchange(offset, offset + entry.length);
    }
    const uchar* start = file->map(0, file->size());
    if (start == nullptr || offset * qint64{sizeof(float)} != indexStart) {
        return {};
    }
    cache.frames = {file, reinterpret_cast<const float*>(start)};
    return cache;
}

void appendCacheIndex(QIODevice& file, std::span<CacheEntry> entries)
{
    const qint64 indexStart = file.pos();
    QDataStream stream(&file);
    for (CacheEntry& entry : entries) {
        std::apply([&stream](auto&... field) { (stream << ... << field); }, entry.fields());
    }
    stream << indexStart << formatMark;
}

} // namespace oddscope
