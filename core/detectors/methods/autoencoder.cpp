#include "core/detectors/methods/autoencoder.h"

#include <ATen/ATen.h>

#include <numeric>

namespace oddscope {
namespace {

constexpr const char* weightPrefix = "autoencoder.";

Network::Shape autoencoderShape(const DetectorSetup& setup, std::int64_t conditionWidth)
{
    std::vector<std::int64_t> encoder = setup.settings.widths("layers");
    encoder.insert(encoder.begin(), static_cast<std::int64_t>(setup.rowWidth));
    Network::Shape shape{.widths = encoder,
                         .contextCount = static_cast<std::int64_t>(setup.contextCount),
                         .conditionWidth = conditionWidth,
                         .scalesInput = setup.settings.choice("scaling") == "standard"};
    shape.widths.insert(shape.widths.end(), encoder.rbegin() + 1, encoder.rend());
    if (conditionWidth > 0) {
        const std::string& film = setup.settings.choice("film");
        shape.modulated.assign(shape.widths.size() - 1, true);
        shape.modulated.front() = film != "inner";
        shape.modulated.back() = film == "all";
        if (std::ranges::count(shape.modulated, true) == 0) {
            throw Error("An autoencoder with one hidden layer has no inner layer for FiLM. Set film to hidden.");
        }
    }
    return shape;
}

/// The inverse of cutting frames into overlapping rows.
std::vector<float> joinRows(std::span<const float> rows, const SampleArray& samples)
{
    const std::size_t rowWidth = samples.rowWidth();
    const std::size_t rowCount = rows.size() / rowWidth;
    std::vector<float> frames(((rowCount - 1) * samples.frameWidth()) + rowWidth);
    std::vector<float> overlaps(frames.size());
    for (std::size_t row = 0; row < rowCount; ++row) {
        for (std::size_t i = 0; i < rowWidth; ++i) {
            frames[(row * samples.frameWidth()) + i] += rows[(row * rowWidth) + i];
            overlaps[(row * samples.frameWidth()) + i] += 1;
        }
    }
    std::ranges::transform(frames, overlaps, frames.begin(), std::divides());
    return frames;
}

} // namespace

Autoencoder::Autoencoder(const DetectorSetup& setup, std::int64_t conditionWidth)
    : m_network(autoencoderShape(setup, conditionWidth), Backend(setup.device)),
      m_evaluator(m_network, Objective::Reconstruction)
{
}

std::vector<float> Autoencoder::score(const SampleArray& samples, std::span<const Case> cases, JobControl& control)
{
    const std::vector<float> errors =
        m_evaluator.losses(*m_network.backend().rowsOf(samples), rowsOf(samples, cases), control);
    std::vector<float> scores;
    std::span<const float> remaining = errors;
    for (const Case& source : cases) {
        const std::span<const float> own = remaining.first(samples.rowCount(source.sample));
        scores.push_back(
            static_cast<float>(std::accumulate(own.begin(), own.end(), 0.0) / static_cast<double>(own.size())));
        remaining = remaining.subspan(own.size());
    }
    return scores;
}

std::vector<Reconstruction> Autoencoder::reconstruct(const SampleArray& samples, std::span<const Case> cases)
{
    std::vector<float> outputs;
    std::vector<float> errors;
    const auto append = [](std::vector<float>& values, const at::Tensor& more) {
        std::ranges::copy(toVector(more), std::back_inserter(values));
    };
    JobControl uninterrupted;
    m_evaluator.run(*m_network.backend().rowsOf(samples), rowsOf(samples, cases), uninterrupted,
                    [&](const Pass& pass, std::int64_t /*first*/, std::int64_t count) {
                        const at::Tensor output = pass.output().narrow(0, 0, count);
                        const at::Tensor& scaling = m_network.inputScaling();
                        append(outputs, scaling.defined() ? (output / scaling[1]) + scaling[0] : output);
                        append(errors, (output - pass.input().narrow(0, 0, count)).square());
                    });
    std::vector<Reconstruction> reconstructions;
    std::size_t start = 0;
    for (const Case& source : cases) {
        const std::size_t length = samples.rowCount(source.sample) * samples.rowWidth();
        reconstructions.push_back({.source = source,
                                   .frames = joinRows(std::span(outputs).subspan(start, length), samples),
                                   .errors = joinRows(std::span(errors).subspan(start, length), samples)});
        start += length;
    }
    return reconstructions;
}

double autoencoderWork(const DetectorSetup& setup, std::size_t rowCount)
{
    return trainingWork(autoencoderShape(setup, 0), {}, setup.settings, rowCount);
}

std::vector<Case> livePreviewCases(const TrainingData& data)
{
    constexpr std::size_t mostRows = 8192;
    std::vector<Case> cases = data.validation;
    std::erase_if(cases, [&data](const Case& source) { return data.samples.rowCount(source.sample) > mostRows; });
    return previewCases(cases);
}

AutoencoderDetector::AutoencoderDetector(const DetectorSetup& setup, std::int64_t conditionWidth)
    : m_settings(setup.settings), m_autoencoder(setup, conditionWidth)
{
}

FitSummary AutoencoderDetector::fit(const TrainingData& data, std::uint32_t seed, JobControl& control,
                                    FitMonitor& monitor)
{
    FitSession session{.settings = &m_settings, .seed = seed, .control = &control, .monitor = &monitor};
    const TrainingData used = shareOf(data, session);
    Trainer trainer(m_autoencoder.network(), {}, used, session);
    condition(m_autoencoder.network(), used, session);
    const std::vector<Case> shown = livePreviewCases(used);
    while (!trainer.isDone()) {
        trainer.runRound();
        monitor.setPreviews(m_autoencoder.reconstruct(data.samples, shown));
    }
    trainer.finish();
    return session.summary;
}

std::vector<float> AutoencoderDetector::score(const SampleArray& samples, std::span<const Case> cases,
                                              JobControl& control)
{
    return m_autoencoder.score(samples, cases, control);
}

Reconstruction AutoencoderDetector::reconstruct(const SampleArray& samples, Case source)
{
    return m_autoencoder.reconstruct(samples, {&source, 1}).front();
}

NamedArrays AutoencoderDetector::weights() const
{
    NamedArrays arrays;
    m_autoencoder.network().store(arrays, weightPrefix);
    return arrays;
}

void AutoencoderDetector::load(const NamedArrays& weights)
{
    m_autoencoder.network().load(weights, weightPrefix);
}

} // namespace oddscope
