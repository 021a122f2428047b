#include "core/data/audio/feature_cache.h"

#include "core/data/audio/cache_folder.h"
#include "core/data/failure.h"
#include "core/data/saving.h"
#include "core/numeric/parallel.h"

#include <QCryptographicHash>
#include <QDataStream>
#include <QDir>
#include <QElapsedTimer>
#include <QLocale>
#include <QSaveFile>

#include <deque>
#include <filesystem>

namespace oddscope {
namespace {

/// A cache file holds the frames, then the index, then the index's position and this mark. A change to the features or
/// the layout needs a new mark.
constexpr quint64 formatMark = 0x4f44'4453'4645'0002;
constexpr qint64 trailerBytes = 16;

constexpr qint64 bytesPerBlock = 128'000'000;
constexpr std::size_t filesPerBlock = 256;

struct Entry {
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
struct Cache {
    std::vector<Entry> entries;
    std::shared_ptr<const float> frames;

    ExtractedFile copy(const Entry& entry, std::vector<float>& target) const
    {
        target.assign(frames.get() + entry.offset, frames.get() + entry.offset + entry.length);
        return entry.extracted;
    }
};

Cache readCache(const QString& path, qint64 bands)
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
    Cache cache;
    qint64 offset = 0;
    while (file->pos() < file->size() - trailerBytes) {
        Entry& entry = cache.entries.emplace_back();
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
            const Cache& cache = m_caches.emplace_back(readCache(source.filePath() + '/' + own.fileName(), bands));
            for (const Entry& entry : cache.entries) {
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
    std::deque<Cache> m_caches;
    QHash<QByteArray, std::pair<const Cache*, const Entry*>> m_byContent;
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

void writeCache(const QString& path, std::span<const SourceFile> files, const Settings& features, const Cache& old,
                JobControl& control)
{
    std::vector<Extractor> extractors;
    std::generate_n(std::back_inserter(extractors), usableCores(), [&features] { return Extractor(features); });
    QHash<QString, const Entry*> oldByName;
    for (const Entry& entry : old.entries) {
        oldByName[entry.name] = &entry;
    }
    const FramesByContent elsewhere(path, features.integer("bands"));
    QDir().mkpath(QFileInfo(path).path());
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
    std::vector<Entry> entries(files.size());
    std::vector<std::vector<float>> frames(filesPerBlock);
    for (std::size_t first = 0, end = 0; first < files.size(); first = end) {
        end = blockEnd(files, first);
        forEachInParallel(extractors, end - first, [&](Extractor& extractor, std::size_t slot) {
            control.checkpoint();
            const SourceFile& source = files[first + slot];
            const Entry* known = oldByName.value(source.name);
            const ExtractedFile extracted = known != nullptr && known->describes(source)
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
    const qint64 indexStart = file.pos();
    QDataStream stream(&file);
    for (Entry& entry : entries) {
        std::apply([&stream](auto&... field) { (stream << ... << field); }, entry.fields());
    }
    stream << indexStart << formatMark;
    check(commitWhole(file));

    trimFeatureCache(cacheLimitInGigabytes() * qint64{1'000'000'000}, path);
}

} // namespace

ExtractedFeatures cachedFeatures(const QString& source, std::span<const SourceFile> files, const Settings& features,
                                 JobControl& control)
{
    const QString path = cachePath(source, features);
    Cache cache = readCache(path, features.integer("bands"));
    if (!std::ranges::equal(cache.entries, files, &Entry::describes)) {
        writeCache(path, files, features, cache, control);
        cache = readCache(path, features.integer("bands"));
        if (!std::ranges::equal(cache.entries, files, &Entry::describes)) {
            fail(source, QObject::tr("changed while it was being read. Open it again."));
        }
    }
    // Its time says when it was last used.
    std::error_code ignored;
    std::filesystem::last_write_time(QFileInfo(path).filesystemFilePath(),
                                     std::filesystem::file_time_type::clock::now(), ignored);
    ExtractedFeatures result{.files = {}, .frames = cache.frames};
    std::ranges::transform(cache.entries, std::back_inserter(result.files), &Entry::extracted);
    return result;
}

} // namespace oddscope
