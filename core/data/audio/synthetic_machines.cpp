#include "core/data/audio/synthetic_machines.h"

#include "core/data/failure.h"
#include "core/data/files.h"
#include "core/numeric/random.h"

#include <QDir>

#include <complex>
#include <numbers>

namespace oddscope {
namespace {

constexpr int rate = 16'000;

void addTone(std::vector<float>& samples, double hertz, double amplitude, Random& random)
{
    const std::complex<double> turn = std::polar(1.0, 2 * std::numbers::pi * hertz / rate);
    std::complex<double> phase = std::polar(amplitude, double{random.uniform(0, 6.28F)});
    for (float& sample : samples) {
        sample += static_cast<float>(phase.imag());
        phase *= turn;
    }
}

void addKnocks(std::vector<float>& samples, Random& random)
{
    constexpr std::size_t length = 1200;
    for (std::size_t start = random.below(rate / 2); start + length < samples.size();
         start += (rate / 3) + random.below(rate / 2)) {
        for (std::size_t i = 0; i < length; ++i) {
            samples[start + i] += random.uniform(-0.3F, 0.3F) * std::exp(-static_cast<float>(i) / 250);
        }
    }
}

} // namespace

Wave syntheticMachineSound(int machine, int clip, bool faulty, double seconds)
{
    Random random(clip, "machine " + std::to_string(machine) + (faulty ? " faulty" : ""));
    Wave wave{.rate = rate, .samples = std::vector<float>(static_cast<std::size_t>(seconds * rate))};
    float rumble = 0;
    for (float& sample : wave.samples) {
        rumble = (0.9F * rumble) + random.uniform(-0.01F, 0.01F);
        sample = rumble;
    }
    const int fault = faulty ? clip % 3 : -1;
    const double speed = 110 * std::pow(1.45, (machine + (fault == 0 ? 1 : 0)) % 4) * random.uniform(0.99F, 1.01F);
    for (int harmonic = 1; harmonic <= 6; ++harmonic) {
        addTone(wave.samples, speed * harmonic, random.uniform(0.07F, 0.09F) / static_cast<float>(harmonic), random);
    }
    if (fault == 1) {
        addKnocks(wave.samples, random);
    } else if (fault == 2) {
        addTone(wave.samples, random.uniform(3000, 5000), 0.02, random);
    }
    return wave;
}

void writeSyntheticMachines(const QString& folder, JobControl& control)
{
    if (QFileInfo::exists(folder)) {
        return;
    }
    constexpr int machines = 4;
    constexpr int clips = 36;
    constexpr int faults = 6;
    const QDir staging(folder + ".part");
    for (int index = 0; index < machines * clips; ++index) {
        control.checkpoint();
        control.setProgress(static_cast<double>(index) / (machines * clips));
        const int machine = index / clips;
        const bool faulty = index % clips < faults;
        const QString place = QString("synthetic_%1/id_0%2/%3")
                                  .arg(machine < 2 ? "fan" : "pump")
                                  .arg(machine % 2)
                                  .arg(faulty ? "abnormal" : "normal");
        makeFolder(staging.filePath(place));
        QFile file(staging.filePath(place + QString("/%1.wav").arg(index % clips, 8, 10, QChar('0'))));
        if (!file.open(QIODevice::WriteOnly) ||
            file.write(encodeWav(syntheticMachineSound(machine, index % clips, faulty, 4))) < 0 || !file.flush()) {
            fail(file.fileName(), QObject::tr("cannot be written (%1).").arg(file.errorString()));
        }
    }
    if (!QDir().rename(staging.path(), folder) && !QFileInfo::exists(folder)) {
        fail(folder, QObject::tr("the folder cannot be made (%1).").arg(qt_error_string()));
    }
}

} // namespace oddscope
