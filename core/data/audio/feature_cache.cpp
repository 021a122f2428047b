#include "core/data/audio/feature_cache.h"

#include "core/data/audio/cache_file.h"
#include "core/data/audio/cache_folder.h"
#include "core/data/failure.h"
#include "core/data/files.h"
#include "core/numeric/parallel.h"

#include <QCryptographicHash>
#include <QDir>
#include <QElapsedTimer>
#include <QLocale>
#include <QSaveFile>

#include <deque>
#include <filesystem>

namespace oddscope {
namespace {

constexpr qint64 bytesPerBlock = 128'000'000;
constexpr std::size_t filesPerBlock = 256;

QString cachePath(const QString& source, const Settings& features)
{
    const auto shortHash = [](const QByteArray& text) {
        return QCryptographicHash::hash(text, QCryptographicHash::Sha256).toHex().first(16);
    };
    QByteArray settings;
    for (const auto& [key, value] : features.values()) {
        settings.append(key).append('=').append(value).append('\n');
    }
    return featureCacheFolder() + '/' + shortHash(source.toUtf8()) + '/' + shortHash(settings) + ".frames";
}

/// The frames that any source has with the same settings, so that moved, copied or renamed sounds are only decoded.
class FramesByContent {
public:
    FramesByContent(const QString& path, qint64 bands)
    {
        const QFileInfo own(path);
        for (const QFileInfo& source :
             QDir(QFileInfo(own.path()).path()).entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot)) {
            const CacheFile& cache =
                m_caches.emplace_back(readCacheFile(source.filePath() + '/' + own.fileName(), bands));
            for (const CacheEntry& entry : cache.entries) {
                m_byContent[entry.extracted.content] = {&cache, &entry};
            }
        }
    }

    std::optional<ExtractedFile> operator()(const QByteArray& content, std::vector<float>& frames) const
    {
        const auto [cache, entry] = m_byContent.value(content);
        return entry != nullptr ? std::optional(cache->copy(*entry, frames)) : std::nullopt;
    }

private:
    std::deque<CacheFile> m_caches;
    QHash<QByteArray, std::pair<const CacheFile*, const CacheEntry*>> m_byContent;
};

/// Where the block of files that starts at `first` ends. A block's frames are held in memory.
std::size_t blockEnd(std::span<const SourceFile> files, std::size_t first)
{
    std::size_t end = first;
    for (qint64 bytes = 0; end < files.size() && end - first < filesPerBlock && bytes < bytesPerBlock; ++end) {
        bytes += files[end].bytes;
    }
    return end;
}

void reportEstimate(JobControl& control, double fraction, double seconds, qint64 bytes)
{
    control.setProgress(fraction);
    control.setNote(QObject::tr("Making features: about %1 s left, for a cache of about %2")
                        .arg(qRound64(seconds * (1 - fraction) / fraction))
                        .arg(QLocale::c().formattedDataSize(qRound64(static_cast<double>(bytes) / fraction), 1,
                                                            QLocale::DataSizeSIFormat))
                        .toStdString());
}

/// A file may have failed only because its disk did, for a moment.
bool problemsRemain(const CacheFile& cache, std::span<const SourceFile> files, const Settings& features,
                    JobControl& control)
{
    Extractor extractor(features);
    std::vector<float> frames;
    return std::ranges::equal(cache.entries, files, [&](const CacheEntry& entry, const SourceFile& file) {
        control.checkpoint();
        return entry.extracted.problem.isEmpty() || !extractor.extract(file, frames).problem.isEmpty();
    });
}

void writeCache(const QString& path, std::span<const SourceFile> files, const Settings& features, const CacheFile& old,
                JobControl& control)
{
    std::vector<Extractor> extractors;
    std::generate_n(std::back_inserter(extractors), usableCores(), [&features] { return Extractor(features); });
    QHash<QString, const CacheEntry*> oldByName;
    for (const CacheEntry& entry : old.entries) {
        oldByName[entry.name] = &entry;
    }
    const FramesByContent elsewhere(path, features.integer("bands"));
    makeFolder(QFileInfo(path).path());
    QSaveFile file(path);
    const auto check = [&](bool written) {
        if (!written) {
            fail(path, QObject::tr("the feature cache cannot be written (%1).")
                           .arg(file.error() != QFile::NoError ? file.errorString() : qt_error_string()));
        }
    };
    check(file.open(QIODevice::WriteOnly));

    QElapsedTimer clock;
    clock.start();
    std::vector<CacheEntry> entries(files.size());
    std::vector<std::vector<float>> frames(filesPerBlock);
    for (std::size_t first = 0, end = 0; first < files.size(); first = end) {
        end = blockEnd(files, first);
        forEachInParallel(extractors, end - first, [&](Extractor& extractor, std::size_t slot) {
            control.checkpoint();
            const SourceFile& source = files[first + slot];
            const CacheEntry* known = oldByName.value(source.name);
            const ExtractedFile extracted =
                known != nullptr && known->describes(source) && known->extracted.problem.isEmpty()
                    ? old.copy(*known, frames[slot])
                    : extractor.extract(source, frames[slot], std::cref(elsewhere));
            entries[first + slot] = {.name = source.name,
                                     .bytes = source.bytes,
                                     .stamp = source.stamp,
                                     .extracted = extracted,
                                     .length = std::ssize(frames[slot])};
        });
        for (const std::vector<float>& own : std::span(frames).first(end - first)) {
            const QByteArrayView bytes(std::as_bytes(std::span(own)));
            check(bytes.isEmpty() || file.write(bytes.data(), bytes.size()) == bytes.size());
        }
        reportEstimate(control, static_cast<double>(end) / static_cast<double>(files.size()),
                       static_cast<double>(clock.elapsed()) / 1000, file.pos());
    }
    appendCacheIndex(file, entries);
    check(commitWhole(file));

    trimFeatureCache(cacheLimitInGigabytes() * qint64{1'000'000'000}, path);
}

} // namespace

ExtractedFeatures cachedFeatures(const QString& source, std::span<const SourceFile> files, const Settings& features,
                                 JobControl& control)
{
    const QString path = cachePath(source, features);
    CacheFile cache = readCacheFile(path, features.integer("bands"));
    if (!std::ranges::equal(cache.entries, files, &CacheEntry::describes) ||
        !problemsRemain(cache, files, features, control)) {
        writeCache(path, files, features, cache, control);
        cache = readCacheFile(path, features.integer("bands"));
        if (!std::ranges::equal(cache.entries, files, &CacheEntry::describes)) {
            fail(source, QObject::tr("changed while it was being read. Open it again."));
        }
    }
    // Its time says when it was last used.
    std::error_code ignored;
    std::filesystem::last_write_time(QFileInfo(path).filesystemFilePath(),
                                     std::filesystem::file_time_type::clock::now(), ignored);
    ExtractedFeatures result{.files = {}, .frames = cache.frames};
    std::ranges::transform(cache.entries, std::back_inserter(result.files), &CacheEntry::extracted);
    return result;
}

} // namespace oddscope
