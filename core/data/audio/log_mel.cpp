#include "core/data/audio/log_mel.h"

#include "core/numeric/error.h"
#include "core/numeric/message.h"
#include "core/numeric/text.h"

#include <fftw3.h>

#include <algorithm>
#include <cmath>
#include <limits>
#include <mutex>
#include <numbers>

namespace oddscope {
namespace {

// Slaney's scale is linear up to 1 kHz, which is 15 mel, and logarithmic above.
constexpr double kneeHertz = 1000;
constexpr double kneeMel = 15;

double logStep()
{
    return std::log(6.4) / 27;
}

/// FFTW's planner is not thread-safe.
std::mutex& plannerMutex()
{
    static std::mutex mutex;
    return mutex;
}

void destroyPlan(fftwf_plan plan)
{
    const std::scoped_lock lock(plannerMutex());
    fftwf_destroy_plan(plan);
}

} // namespace

std::vector<double> melEdges(const Settings& features)
{
    const double topHertz = features.real("rate") / 2;
    const double topMel =
        topHertz < kneeHertz ? topHertz * kneeMel / kneeHertz : kneeMel + (std::log(topHertz / kneeHertz) / logStep());
    std::vector<double> edges(features.integer("bands") + 2);
    for (std::size_t i = 0; i < edges.size(); ++i) {
        const double mel = topMel * static_cast<double>(i) / static_cast<double>(edges.size() - 1);
        edges[i] = mel < kneeMel ? mel * kneeHertz / kneeMel : kneeHertz * std::exp((mel - kneeMel) * logStep());
    }
    return edges;
}

LogMel::LogMel(const Settings& features)
    : m_hop(features.integer("hop")),
      m_reflects(features.choice("padding") == "reflect"),
      m_fewestSamples(std::max<std::size_t>(features.integer("fft"), (features.integer("frames") - 1) * m_hop + 1)),
      m_window(features.integer("fft")),
      m_edgeFrame(m_window.size()),
      m_power((m_window.size() / 2) + 1),
      m_input(fftwf_alloc_real(m_window.size()), fftwf_free),
      m_spectrum(fftwf_alloc_real(2 * m_power.size()), fftwf_free)
{
    const auto size = static_cast<double>(m_window.size());
    for (std::size_t i = 0; i < m_window.size(); ++i) {
        m_window[i] = static_cast<float>(0.5 - (0.5 * std::cos(2 * std::numbers::pi * static_cast<double>(i) / size)));
    }
    const std::vector<double> edges = melEdges(features);
    const double hertzPerBin = features.real("rate") / size;
    for (std::size_t i = 0; i + 2 < edges.size(); ++i) {
        Band band{.firstBin = static_cast<std::size_t>(edges[i] / hertzPerBin) + 1, .weights = {}};
        for (std::size_t bin = band.firstBin;
             bin < m_power.size() && static_cast<double>(bin) * hertzPerBin < edges[i + 2]; ++bin) {
            const double hertz = static_cast<double>(bin) * hertzPerBin;
            const double height = std::min((hertz - edges[i]) / (edges[i + 1] - edges[i]),
                                           (edges[i + 2] - hertz) / (edges[i + 2] - edges[i + 1]));
            band.weights.push_back(static_cast<float>(height * 2 / (edges[i + 2] - edges[i])));
        }
        if (band.weights.empty()) {
            throw UsageError(
                Core::tr("With bands=%1 and fft=%2 at %3 Hz, mel band %4 is empty. Lower bands or raise fft.")
                    .with(edges.size() - 2, m_window.size(), features.integer("rate"), i + 1));
        }
        m_bands.push_back(std::move(band));
    }
    const std::scoped_lock lock(plannerMutex());
    // A measured plan could differ from run to run, and the features with it.
    m_plan.reset(fftwf_plan_dft_r2c_1d(static_cast<int>(m_window.size()), m_input.get(),
                                       reinterpret_cast<fftwf_complex*>(m_spectrum.get()), FFTW_ESTIMATE),
                 destroyPlan);
}

std::size_t LogMel::append(std::span<const float> wave, std::vector<float>& frames)
{
    const std::size_t size = m_window.size();
    const std::size_t count = 1 + ((wave.size() - (size % 2)) / m_hop);
    float* input = m_input.get();
    const float* spectrum = m_spectrum.get();
    const float* window = m_window.data();
    float* power = m_power.data();
    const std::size_t binCount = m_power.size();
    for (std::size_t frame = 0; frame < count; ++frame) {
        const float* samples =
            samplesAt(wave, static_cast<std::ptrdiff_t>(frame * m_hop) - static_cast<std::ptrdiff_t>(size / 2)).data();
#pragma omp simd
        for (std::size_t i = 0; i < size; ++i) {
            input[i] = samples[i] * window[i];
        }
        fftwf_execute(m_plan.get());
#pragma omp simd
        for (std::size_t bin = 0; bin < binCount; ++bin) {
            power[bin] = (spectrum[2 * bin] * spectrum[2 * bin]) + (spectrum[(2 * bin) + 1] * spectrum[(2 * bin) + 1]);
        }
        for (const Band& band : m_bands) {
            const float* weights = band.weights.data();
            const std::size_t width = band.weights.size();
            float sum = 0;
#pragma omp simd reduction(+ : sum)
            for (std::size_t i = 0; i < width; ++i) {
                sum += weights[i] * power[band.firstBin + i];
            }
            constexpr auto floor = static_cast<float>(std::numeric_limits<double>::epsilon());
            frames.push_back(10 * std::numbers::log10e_v<float> * std::log(sum + floor));
        }
    }
    return count;
}

std::span<const float> LogMel::samplesAt(std::span<const float> wave, std::ptrdiff_t start)
{
    const std::ptrdiff_t last = std::ssize(wave) - 1;
    if (start >= 0 && start + std::ssize(m_window) <= last + 1) {
        return wave.subspan(start, m_window.size());
    }
    for (std::ptrdiff_t i = 0; i < std::ssize(m_window); ++i) {
        const std::ptrdiff_t mirrored = last - std::abs(last - std::abs(start + i));
        m_edgeFrame[i] = m_reflects || mirrored == start + i ? wave[mirrored] : 0;
    }
    return m_edgeFrame;
}

std::pair<float, float> usualRangeOfBands(const SampleArray& samples)
{
    std::vector<float> values;
    for (std::size_t index = 0; index < samples.sampleCount(); index += (samples.sampleCount() / 32) + 1) {
        const std::span<const float> frames = samples.frames(SampleId(index));
        for (std::size_t i = 0; i < frames.size(); i += (frames.size() / 1000) | 1U) {
            values.push_back(frames[i]);
        }
    }
    std::ranges::sort(values);
    // Even numbers, so that the middle of a colour bar is a whole one.
    const float high = 2 * std::floor((values[values.size() * 999 / 1000] / 2) + 1);
    return {std::max(2 * std::floor(values[values.size() / 200] / 2), high - 80), high};
}

} // namespace oddscope
