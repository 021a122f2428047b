#include "core/data/audio/extractor.h"

#include "core/data/failure.h"

// A cryptographic hash would take longer than all the rest.
#define XXH_INLINE_ALL
#include <xxhash.h>

#include <cmath>

namespace oddscope {

Extractor::Extractor(const Settings& features, Tail tail)
    : m_tail(tail),
      m_channel(static_cast<int>(features.integer("channel"))),
      m_rate(static_cast<int>(features.integer("rate"))),
      m_longestClip(std::lround(features.real("clip_seconds") * m_rate)),
      m_logMel(features)
{
    if (features.real("clip_seconds") > 0 && m_longestClip < m_logMel.fewestSamples()) {
        failUsage(QObject::tr("The setting clip_seconds is too short: a clip needs %1 samples.")
                      .arg(m_logMel.fewestSamples()));
    }
}

ExtractedFile Extractor::extract(const SourceFile& file, std::vector<float>& frames, const Recall& recall)
{
    frames.clear();
    ExtractedFile result;
    try {
        result.content = decode(file);
        if (const std::optional<ExtractedFile> known = recall ? recall(result.content, frames) : std::nullopt) {
            return *known;
        }
        resample(m_wave, m_rate);
        const std::size_t length = clipLength();
        if (length < m_logMel.fewestSamples()) {
            fail(QObject::tr("is too short: it has %1 samples, and needs %2.")
                     .arg(length)
                     .arg(m_logMel.fewestSamples()));
        }
        for (std::size_t start = 0; start + length <= m_wave.samples.size(); start += length) {
            result.framesPerClip =
                static_cast<qint64>(m_logMel.append(std::span(m_wave.samples).subspan(start, length), frames));
            ++result.clipCount;
        }
        if (m_tail == Tail::InOverlappingClip && m_wave.samples.size() % length != 0) {
            m_logMel.append(std::span(m_wave.samples).last(length), frames);
            ++result.clipCount;
        }
    } catch (const Error& error) {
        result.problem = error.what();
    }
    return result;
}

Wave Extractor::waveOf(const Clip& clip)
{
    readingFrom(clip.file.name, [&] {
        decode(clip.file);
        resample(m_wave, m_rate);
    });
    const std::size_t length = clipLength();
    if (clip.number * length >= m_wave.samples.size()) {
        fail(clip.file.name, QObject::tr("has changed since it was read."));
    }
    // A last clip may overlap the one before it.
    const std::span<const float> samples =
        std::span(m_wave.samples)
            .subspan(std::min<std::size_t>(clip.number * length, m_wave.samples.size() - length), length);
    return {.rate = m_rate, .samples = {samples.begin(), samples.end()}};
}

QByteArray Extractor::decode(const SourceFile& file)
{
    decodeAudio(*m_opener.open(file), m_channel, m_wave);
    m_fileRate = m_wave.rate;
    const XXH128_hash_t hash =
        XXH3_128bits_withSeed(m_wave.samples.data(), m_wave.samples.size() * sizeof(float), m_wave.rate);
    return QByteArray::number(static_cast<quint64>(hash.high64), 16) + '-' +
           QByteArray::number(static_cast<quint64>(hash.low64), 16);
}

std::size_t Extractor::clipLength() const
{
    return m_longestClip > 0 ? std::min(m_longestClip, m_wave.samples.size()) : m_wave.samples.size();
}

} // namespace oddscope
