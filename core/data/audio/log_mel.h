#pragma once

#include "core/numeric/sample_array.h"
#include "core/numeric/settings.h"

#include <memory>

struct fftwf_plan_s; // NOLINT(readability-identifier-naming): FFTW's name.

namespace oddscope {

/// The corners of Slaney's mel bands in Hz: band i rises from edge i, peaks at i + 1 and ends at i + 2.
std::vector<double> melEdges(const Settings& features);

/// Log-mel frames as librosa makes them: centred, periodic Hann window, power, area-normalised Slaney bands, decibels.
/// It has buffers, so use one per thread.
class LogMel {
public:
    /// `features` must have a rate. Throws UsageError, naming the settings, if a band would be empty.
    explicit LogMel(const Settings& features);

    /// The fewest samples that give a detector one row.
    [[nodiscard]] std::size_t fewestSamples() const { return m_fewestSamples; }
    /// Appends the frames, band after band in each, and returns how many. `wave` must have fewestSamples().
    std::size_t append(std::span<const float> wave, std::vector<float>& frames);

private:
    struct Band {
        std::size_t firstBin = 0;
        std::vector<float> weights;
    };

    /// The samples under the window that starts at `start`, which may reach past either end.
    std::span<const float> samplesAt(std::span<const float> wave, std::ptrdiff_t start);

    std::size_t m_hop;
    bool m_reflects;
    std::size_t m_fewestSamples;
    std::vector<float> m_window;
    std::vector<Band> m_bands;
    std::vector<float> m_edgeFrame;
    std::vector<float> m_power;
    std::shared_ptr<float> m_input;
    std::shared_ptr<float> m_spectrum;
    std::shared_ptr<fftwf_plan_s> m_plan;
};

/// From some samples from all over the data, to colour spectrograms by.
std::pair<float, float> usualRangeOfBands(const SampleArray& samples);

} // namespace oddscope
