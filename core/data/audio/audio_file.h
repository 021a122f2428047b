#pragma once

#include <QIODevice>
#include <QStringList>

#include <vector>

namespace oddscope {

/// One channel of sound, at full scale from -1 to 1.
struct Wave {
    int rate = 0;
    std::vector<float> samples;
};

/// The file endings that count as sound, including some that libsndfile cannot read and so become problems.
const QStringList& audioSuffixes();

/// These throw Error with the cause alone: for a damaged or truncated file, a missing channel, or a sample that is
/// not a number.
int sampleRateOf(QIODevice& file);
/// Fills `wave`, reusing its memory.
void decodeAudio(QIODevice& file, int channel, Wave& wave);

void resample(Wave& wave, int rate);

/// As 16-bit WAV.
QByteArray encodeWav(const Wave& wave);

} // namespace oddscope
