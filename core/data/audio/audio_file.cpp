#include "core/data/audio/audio_file.h"

#include "core/data/failure.h"

#include <QBuffer>
#include <QRegularExpression>

#include <sndfile.h>
#include <soxr.h>

#include <array>
#include <cmath>
#include <mutex>

namespace oddscope {
namespace {

/// 17 hours at 16 kHz, and 4 GB in memory.
constexpr sf_count_t mostSamples = 1'000'000'000;

using SoundFile = std::unique_ptr<SNDFILE, int (*)(SNDFILE*)>;

QIODevice& deviceOf(void* pointer)
{
    return *static_cast<QIODevice*>(pointer);
}

SoundFile openSound(QIODevice& device, int mode, SF_INFO& info)
{
    static SF_VIRTUAL_IO io{.get_filelen = [](void* file) -> sf_count_t { return deviceOf(file).size(); },
                            .seek = [](sf_count_t offset, int whence, void* file) -> sf_count_t {
                                const qint64 end = whence == SEEK_END ? deviceOf(file).size() : 0;
                                const qint64 target = offset + (whence == SEEK_CUR ? deviceOf(file).pos() : end);
                                deviceOf(file).seek(std::clamp<qint64>(target, 0, deviceOf(file).size()));
                                return deviceOf(file).pos();
                            },
                            .read = [](void* bytes, sf_count_t count, void* file) -> sf_count_t {
                                return std::max<qint64>(0, deviceOf(file).read(static_cast<char*>(bytes), count));
                            },
                            .write = [](const void* bytes, sf_count_t count, void* file) -> sf_count_t {
                                return deviceOf(file).write(static_cast<const char*>(bytes), count);
                            },
                            .tell = [](void* file) -> sf_count_t { return deviceOf(file).pos(); }};
    // The error of a failed open is a global.
    static std::mutex mutex;
    const std::scoped_lock lock(mutex);
    SoundFile sound(sf_open_virtual(&io, mode, &info, &device), sf_close);
    if (!sound) {
        fail(QObject::tr("is not a sound file that can be read (%1)").arg(sf_strerror(nullptr)));
    }
    return sound;
}

/// libsndfile shortens a file whose header claims too much, and says so only in its log.
bool isTruncated(SNDFILE* sound)
{
    static const QRegularExpression claim(R"((?:data|SSND|Data Size|riff|Riff size) *: (\d+) \(should be (\d+)\))");
    std::array<char, 4096> log{};
    sf_command(sound, SFC_GET_LOG_INFO, log.data(), log.size());
    const QString text = QString::fromLatin1(log.data());
    const QRegularExpressionMatch match = claim.match(text);
    const qint64 claimed = match.captured(1).toLongLong();
    // A recorder that writes to a pipe cannot know the length, and claims the most that fits.
    constexpr qint64 unknownLength = 0x7fff0000;
    const bool isUnknown = claimed >= unknownLength && claimed <= 0xffffffffLL;
    return (claimed > match.captured(2).toLongLong() + 1 && !isUnknown) ||
           text.contains("end-of-stream", Qt::CaseInsensitive);
}

} // namespace

const QStringList& audioSuffixes()
{
    static const QStringList suffixes{"wav",  "flac", "ogg", "oga",  "opus", "mp3",  "aif", "aiff",
                                      "aifc", "au",   "snd", "caf",  "w64",  "rf64", "bwf", "voc",
                                      "sph",  "avr",  "paf", "wave", "m4a",  "aac",  "wma"};
    return suffixes;
}

int sampleRateOf(QIODevice& file)
{
    SF_INFO info{};
    openSound(file, SFM_READ, info);
    return info.samplerate;
}

void decodeAudio(QIODevice& file, int channel, Wave& wave)
{
    SF_INFO info{};
    const SoundFile sound = openSound(file, SFM_READ, info);
    if (channel >= info.channels) {
        fail(QObject::tr("has no channel %1: its channels are 0 to %2.").arg(channel).arg(info.channels - 1));
    }
    const bool knowsLength = info.frames != SF_COUNT_MAX;
    wave.rate = info.samplerate;
    wave.samples.clear();
    std::vector<float> block(static_cast<std::size_t>(8192) * info.channels);
    bool isFinite = true;
    for (sf_count_t count = 0; (count = sf_readf_float(sound.get(), block.data(), 8192)) > 0;) {
        if (std::max(knowsLength ? info.frames : 0, std::ssize(wave.samples)) > mostSamples) {
            fail(QObject::tr("is longer than the limit of %1 samples.").arg(mostSamples));
        }
        for (sf_count_t i = 0; i < count && info.channels > 1; ++i) {
            block[i] = block[(i * info.channels) + channel];
        }
        // Larger values would overflow the power spectrum.
        int wild = 0;
#pragma omp simd reduction(| : wild)
        for (sf_count_t i = 0; i < count; ++i) {
            wild |= std::abs(block[i]) <= 1e12F ? 0 : 1;
        }
        isFinite = isFinite && wild == 0;
        wave.samples.insert(wave.samples.end(), block.begin(), block.begin() + count);
    }
    // An MP3's length is an estimate.
    const bool isExact = knowsLength && (info.format & SF_FORMAT_TYPEMASK) != SF_FORMAT_MPEG;
    if (isTruncated(sound.get()) || (isExact && std::ssize(wave.samples) < info.frames)) {
        fail(QObject::tr("is truncated or damaged: it holds less sound than its header announces."));
    }
    if (!isFinite) {
        fail(QObject::tr("holds samples that are not finite numbers."));
    }
}

void resample(Wave& wave, int rate)
{
    if (wave.rate == rate) {
        return;
    }
    constexpr int mostStretch = 100;
    if (rate / wave.rate > mostStretch) {
        fail(QObject::tr("has %1 samples a second, too few to be brought to %2.").arg(wave.rate).arg(rate));
    }
    const double length = std::ceil(static_cast<double>(wave.samples.size()) * rate / wave.rate);
    if (length > mostSamples) {
        fail(QObject::tr("is longer than the limit of %1 samples.").arg(mostSamples));
    }
    std::vector<float> samples(static_cast<std::size_t>(length));
    if (const soxr_error_t error = soxr_oneshot(wave.rate, rate, 1, wave.samples.data(), wave.samples.size(), nullptr,
                                                samples.data(), samples.size(), nullptr, nullptr, nullptr, nullptr)) {
        fail(QObject::tr("cannot be resampled (%1).").arg(error));
    }
    wave = {.rate = rate, .samples = std::move(samples)};
}

QByteArray encodeWav(const Wave& wave)
{
    QBuffer buffer;
    buffer.open(QIODevice::ReadWrite);
    SF_INFO info{};
    info.samplerate = wave.rate;
    info.channels = 1;
    info.format = SF_FORMAT_WAV | SF_FORMAT_PCM_16;
    sf_write_float(openSound(buffer, SFM_WRITE, info).get(), wave.samples.data(), std::ssize(wave.samples));
    return buffer.data();
}

} // namespace oddscope
