#pragma once

#include "core/data/audio/extractor.h"
#include <QIODevice>

namespace oddscope {

struct CacheEntry {
    QString name;
    qint64 bytes = 0;
    qint64 stamp = 0;
    ExtractedFile extracted;
    /// In floats.
    qint64 offset = 0;
    qint64 length = 0;

    [[nodiscard]] bool describes(const SourceFile& file) const
    {
        return name == file.name && bytes == file.bytes && stamp == file.stamp;
    }

    /// For reading and writing alike.
    auto fields()
    {
        return std::tie(name, bytes, stamp, extracted.problem, extracted.content, extracted.clipCount,
                        extracted.framesPerClip, length);
    }
};

/// Empty if the file is absent or damaged.
struct CacheFile {
    std::vector<CacheEntry> entries;
    std::shared_ptr<const float> frames;

    ExtractedFile copy(const CacheEntry& entry, std::vector<float>& target) const
    {
        target.assign(frames.get() + entry.offset, frames.get() + entry.offset + entry.length);
        return entry.extracted;
    }
};

CacheFile readCacheFile(const QString& path, qint64 bands);
/// Completes a file that holds the entries' frames.
void appendCacheIndex(QIODevice& file, std::span<CacheEntry> entries);

} // namespace oddscope
