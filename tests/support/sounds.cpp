#include "tests/support/sounds.h"

#include "core/data/audio/synthetic_machines.h"
#include "core/data/files.h"

#include <QTemporaryDir>

#include <sndfile.h>
#include <zip.h>

#include <cmath>
#include <numbers>

namespace oddscope::testing {

QByteArray soundBytes(const std::vector<float>& samples, int rate, int channels, int format)
{
    const QTemporaryDir folder;
    SF_INFO info{};
    info.samplerate = rate;
    info.channels = channels;
    info.format = format != 0 ? format : SF_FORMAT_WAV | SF_FORMAT_FLOAT;
    SNDFILE* file = sf_open(qPrintable(folder.filePath("sound")), SFM_WRITE, &info);
    sf_write_float(file, samples.data(), std::ssize(samples));
    sf_close(file);
    return readFile(folder.filePath("sound"));
}

std::vector<float> tone(double hertz, int rate, double seconds)
{
    std::vector<float> samples(static_cast<std::size_t>(seconds * rate));
    for (std::size_t i = 0; i < samples.size(); ++i) {
        samples[i] = static_cast<float>(0.5 * std::sin(2 * std::numbers::pi * hertz * static_cast<double>(i) / rate));
    }
    return samples;
}

QByteArray anyClip(int number)
{
    return encodeWav(syntheticMachineSound(0, number, false, 0.25));
}

Files machineFiles(const QString& prefix, int variation, double seconds)
{
    Files files;
    for (int machine = 0; machine < 2; ++machine) {
        for (int clip = 0; clip < 12; ++clip) {
            const bool faulty = clip >= 9;
            // Every third fault is a change of speed, which shows even in a short clip.
            files[prefix +
                  QString("fan/id_0%1/%2/%3.wav").arg(machine).arg(faulty ? "abnormal" : "normal").arg(clip % 9)] =
                encodeWav(syntheticMachineSound(machine, 3 * (clip + (100 * variation)), faulty, seconds));
        }
    }
    return files;
}

QByteArray zipped(const Files& files)
{
    const QTemporaryDir folder;
    zip_t* archive = zip_open(qPrintable(folder.filePath("a.zip")), ZIP_CREATE, nullptr);
    for (auto file = files.begin(); file != files.end(); ++file) {
        zip_file_add(archive, file.key().toUtf8(), zip_source_buffer(archive, file->constData(), file->size(), 0),
                     ZIP_FL_ENC_UTF_8);
    }
    zip_close(archive);
    return readFile(folder.filePath("a.zip"));
}

} // namespace oddscope::testing
