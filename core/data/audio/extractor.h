#pragma once

#include "core/data/audio/audio_file.h"
#include "core/data/audio/log_mel.h"
#include "core/data/source_file.h"

#include <functional>
#include <optional>

namespace oddscope {

/// What became of one file.
struct ExtractedFile {
    /// Why it has no clips; empty if it has.
    QString problem;
    /// A hash of the decoded channel, so the same for a WAV and its FLAC.
    QByteArray content;
    qint64 clipCount = 0;
    qint64 framesPerClip = 0;
};

/// From a file to the log-mel frames of its clips. Use one per thread.
class Extractor {
public:
    /// What becomes of the end of a recording that does not fill a clip.
    enum class Tail : std::uint8_t { Dropped, InOverlappingClip };

    /// `features` must have a rate. Throws UsageError if the settings cannot work.
    explicit Extractor(const Settings& features, Tail tail = Tail::Dropped);

    /// Given ExtractedFile::content, fills in the frames and returns the rest, if they are known from elsewhere.
    using Recall = std::function<std::optional<ExtractedFile>(const QByteArray& content, std::vector<float>& frames)>;

    /// Replaces `frames` with those of the file's clips, one clip after the other.
    ExtractedFile extract(const SourceFile& file, std::vector<float>& frames, const Recall& recall = {});
    /// The rate that the last file had before it was resampled.
    [[nodiscard]] int fileRate() const { return m_fileRate; }

    /// The sound of one clip, at the features' rate. Throws Error, naming the file.
    Wave waveOf(const Clip& clip);

private:
    /// Into m_wave, at its own rate. Returns the hash of its contents.
    QByteArray decode(const SourceFile& file);
    [[nodiscard]] std::size_t clipLength() const;

    Tail m_tail;
    int m_channel;
    int m_rate;
    int m_fileRate = 0;
    std::size_t m_longestClip;
    LogMel m_logMel;
    FileOpener m_opener;
    Wave m_wave;
};

} // namespace oddscope
