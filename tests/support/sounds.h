#pragma once

#include <QMap>
#include <QString>

#include <vector>

namespace oddscope::testing {

using Files = QMap<QString, QByteArray>;

/// `samples` are interleaved. `format` is libsndfile's, or 0 for float WAV.
QByteArray soundBytes(const std::vector<float>& samples, int rate, int channels = 1, int format = 0);
std::vector<float> tone(double hertz, int rate, double seconds);

/// A short WAV that differs for every number.
QByteArray anyClip(int number);
/// Two synthetic fans in MIMII's layout under `prefix`, each with 9 normal and 3 abnormal clips.
Files machineFiles(const QString& prefix = {}, int variation = 0, double seconds = 0.5);
QByteArray zipped(const Files& files);

} // namespace oddscope::testing
