#include "widgets/sound/clip_picture.h"

#include "core/data/audio/log_mel.h"
#include "widgets/samples/sample_picture.h"

namespace oddscope {

ClipPicture::ClipPicture(const Dataset& dataset, const Reconstruction& reconstruction, Wave sound)
    : sample(reconstruction.source.sample),
      wave(std::move(sound)),
      seconds(static_cast<double>(wave.samples.size()) / wave.rate)
{
    constexpr std::size_t columns = 1024;
    envelope.resize(std::min(columns, wave.samples.size()));
    for (std::size_t i = 0; i < wave.samples.size(); ++i) {
        float& largest = envelope[i * envelope.size() / wave.samples.size()];
        largest = std::max(largest, std::abs(wave.samples[i]));
    }
    peak = std::ranges::max(envelope);

    const std::span<const float> input = dataset.samples.frames(sample);
    const auto add = [&](const QString& title, std::span<const float> frames, const ColourScale& scale) {
        spectrograms.push_back({title, spectrogramOf(frames, dataset.samples.frameWidth(), columns, scale), scale});
    };
    add(QObject::tr("Input"), input, ColourScale::ofSamples(dataset));
    const std::vector<float>& deviations = reconstruction.deviations;
    add(deviations.empty() ? QObject::tr("Reconstruction") : QObject::tr("Predictive mean"), reconstruction.frames,
        ColourScale::ofSamples(dataset));
    if (!deviations.empty()) {
        add(QObject::tr("Predictive deviation"), deviations, ColourScale::ofSizes(deviations));
    }
    add(QObject::tr("Residual"), residualOf(input, reconstruction.frames), ColourScale::ofResiduals(dataset));

    const std::vector<double> edges = melEdges(dataset.features);
    hertz.assign(edges.begin() + 1, edges.end() - 1);
    errorByBand.resize(hertz.size());
    errorByFrame.resize(input.size() / hertz.size());
    for (std::size_t i = 0; i < input.size(); ++i) {
        errorByFrame[i / hertz.size()] += reconstruction.errors[i] / static_cast<float>(hertz.size());
        errorByBand[i % hertz.size()] += reconstruction.errors[i] / static_cast<float>(errorByFrame.size());
    }

    // The frames at the ends are partly padding, and lie in fewer windows.
    const std::ptrdiff_t margin = std::min<std::ptrdiff_t>(2, std::ssize(errorByFrame) / 10);
    const auto worst = static_cast<std::size_t>(
        std::max_element(errorByFrame.begin() + margin, errorByFrame.end() - margin) - errorByFrame.begin());
    std::vector<float> there(hertz.size());
    for (std::size_t i = (std::max<std::size_t>(worst, 1) - 1) * hertz.size();
         i < std::min(input.size(), (worst + 2) * hertz.size()); ++i) {
        there[i % hertz.size()] += reconstruction.errors[i];
    }
    worstSeconds = seconds * (static_cast<double>(worst) + 0.5) / static_cast<double>(errorByFrame.size());
    worstHertz = hertz[std::ranges::max_element(there) - there.begin()];
}

} // namespace oddscope
