#pragma once

#include "core/data/audio/audio_file.h"
#include "core/detectors/fit_monitor.h"
#include "widgets/samples/sample_picture.h"

#include <algorithm>

namespace oddscope {

/// A clip and what a model makes of it, ready to draw.
struct ClipPicture {
    ClipPicture() = default;
    ClipPicture(const Dataset& dataset, const Reconstruction& reconstruction, Wave sound);

    struct Spectrogram {
        QString title;
        QImage image;
        ColourScale scale;
    };

    SampleId sample;
    Wave wave;
    double seconds = 0;
    /// The largest magnitude in the whole wave, and in each short stretch.
    float peak = 0;
    std::vector<float> envelope;
    /// Input, reconstruction, its deviation if there is one, and residual.
    std::vector<Spectrogram> spectrograms;
    /// Each band's centre.
    std::vector<double> hertz;
    /// Means of Reconstruction::errors.
    std::vector<float> errorByFrame;
    std::vector<float> errorByBand;
    /// The frame with the most error, and the band with the most in it and its neighbours.
    double worstSeconds = 0;
    double worstHertz = 0;
};

/// Machine recordings are quiet. Two clips that are compared get one gain, from the higher of their peaks, which keeps
/// a difference in loudness audible.
inline float gainFor(float peak)
{
    return 0.5F / std::max(peak, 1e-3F);
}

} // namespace oddscope
