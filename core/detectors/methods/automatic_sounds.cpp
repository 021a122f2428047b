#include "core/detectors/detector.h"
#include "core/detectors/fit_monitor.h"
#include "core/detectors/methods/nearest.h"
#include "core/detectors/methods/network_settings.h"
#include "core/detectors/methods/sound_classifier.h"
#include "core/detectors/network/trainer.h"
#include "core/detectors/rows.h"
#include "core/numeric/data_kind.h"
#include "core/numeric/ids.h"
#include "core/numeric/job_control.h"
#include "core/numeric/named_arrays.h"
#include "core/numeric/sample_array.h"
#include "core/numeric/settings.h"
#include "core/numeric/text.h"

#include <algorithm>
#include <cmath>

#include "core/detectors/methods/automatic.h"

namespace oddscope {
namespace {

constexpr std::size_t longestWindow = 96;
/// With shorter clips, the network would see little but its padding.
constexpr std::size_t shortestWindow = 32;
constexpr double batchSize = 32;

/// About one step for every 25 frames, unless the user says how many.
std::int64_t stepsFor(const Settings& settings, std::size_t frameCount)
{
    const std::int64_t chosen = settings.integer("classifier_steps");
    return chosen > 0 ? chosen : std::clamp<std::int64_t>(static_cast<std::int64_t>(frameCount / 25), 400, 5000);
}

DetectorSetup setupForEmbeddings(DetectorSetup setup)
{
    setup.kind = DataKind::Images;
    setup.rowWidth = SoundClassifier::embeddingWidth;
    return setup;
}

/// The same contexts, for samples that are numbered by their positions.
std::vector<Case> numbered(std::span<const Case> cases)
{
    std::vector<Case> others;
    others.reserve(cases.size());
    for (const Case& source : cases) {
        others.push_back({.sample = SampleId(others.size()), .context = source.context});
    }
    return others;
}

/// The weighted geometric mean of two distances to the nearest normal clips: by their pooled bands, and in a
/// classifier's embedding. That needs no scaling by held-out clips, of which there may be only one.
class AutomaticForSounds : public Nearest {
public:
    explicit AutomaticForSounds(const DetectorSetup& setup)
        : Nearest(setup), m_setup(setup), m_inEmbedding(setupForEmbeddings(setup), "embedded")
    {
    }

    FitSummary fit(const TrainingData& data, std::uint32_t seed, JobControl& control, FitMonitor& monitor) override
    {
        const FitSummary summary = fitClassifier(data, seed, control, monitor);
        if (m_classifier) {
            m_inEmbedding.fit(embedded(data, control), seed, control, monitor);
            // From a few clips a classifier learns little that generalises. From hundreds it is the equal partner.
            const double weight =
                0.15 * std::log2(static_cast<double>(data.training.size()) / static_cast<double>(m_setup.contextCount));
            m_share = static_cast<float>(1 - (1 / (1 + std::clamp(weight, 0.3, 1.0))));
        }
        Nearest::fit(data, seed, control, monitor);
        return summary;
    }

    std::vector<float> score(const SampleArray& samples, std::span<const Case> cases, JobControl& control) override
    {
        std::vector<float> scores = Nearest::score(samples, cases, control);
        if (m_classifier) {
            std::ranges::transform(
                scores, m_inEmbedding.score(m_classifier->embed(samples, cases, control), numbered(cases), control),
                scores.begin(), [this](float pooled, float embedded) {
                    return std::pow(pooled, 1 - m_share) * std::pow(embedded, m_share);
                });
        }
        return scores;
    }

    Reconstruction reconstruct(const SampleArray& samples, Case source) override
    {
        Reconstruction explanation = Nearest::reconstruct(samples, source);
        if (m_classifier) {
            JobControl uninterrupted;
            const Reconstruction neighbours =
                m_inEmbedding.reconstruct(m_classifier->embed(samples, {&source, 1}, uninterrupted),
                                          {.sample = SampleId(), .context = source.context});
            const std::span<const float> frames = samples.frames(source.sample);
            addNetworksPart(explanation, frames, m_classifier->slopeAwayFrom(neighbours.frames, frames), m_share);
        }
        return explanation;
    }

    Placement embed(Space space, const SampleArray& samples, std::span<const Case> cases, JobControl& control) override
    {
        if (space != Space::Embedding || !m_classifier) {
            return Nearest::embed(space, samples, cases, control);
        }
        return {.means = inputPoints(m_classifier->embed(samples, cases, control), numbered(cases), false, control)};
    }

    [[nodiscard]] NamedArrays weights() const override
    {
        NamedArrays arrays = Nearest::weights();
        if (m_classifier) {
            m_classifier->store(arrays, "classifier.");
            arrays.merge(m_inEmbedding.weights());
            arrays["classifier.share"] = {.shape = {1}, .values = std::vector{m_share}};
        }
        return arrays;
    }

    void load(const NamedArrays& weights) override
    {
        Nearest::load(weights);
        if (loadClassifier(weights)) {
            m_inEmbedding.load(weights);
        }
    }

    void extend(const NamedArrays& weights, const TrainingData& data, JobControl& control) override
    {
        Nearest::extend(weights, data, control);
        if (loadClassifier(weights)) {
            m_inEmbedding.extend(weights, embedded(data, control), control);
        }
    }

private:
    FitSummary fitClassifier(const TrainingData& data, std::uint32_t seed, JobControl& control, FitMonitor& monitor)
    {
        std::size_t window = longestWindow;
        for (const std::vector<Case>* cases : {&data.training, &data.validation}) {
            for (const Case& source : *cases) {
                window = std::min(window, data.samples.frames(source.sample).size() / data.samples.frameWidth());
            }
        }
        m_classifier = m_setup.contextCount > 1 && window >= shortestWindow
                           ? std::make_unique<SoundClassifier>(m_setup, window)
                           : nullptr;
        if (!m_classifier) {
            return {};
        }
        const Settings settings(
            discriminatorSettings(), Recipe::Default,
            {{"discriminator_steps", exactText(stepsFor(m_setup.settings, countRows(data.samples, data.training)))},
             {"discriminator_batch", exactText(batchSize)}});
        FitSession session{.settings = &settings, .seed = seed, .control = &control, .monitor = &monitor};
        Trainer trainer(*m_classifier, {.network = LossCurve::Network::Discriminator},
                        {.samples = data.samples.withFramesPerRow(window),
                         .training = data.training,
                         .validation = data.validation},
                        session);
        while (!trainer.isDone()) {
            trainer.runRound();
        }
        session.summary.discriminatorAccuracy = trainer.finish().accuracy;
        return session.summary;
    }

    /// Returns whether there is one.
    bool loadClassifier(const NamedArrays& weights)
    {
        m_classifier.reset();
        if (weights.contains("classifier.share")) {
            m_share = valuesOf<float>(weights, "classifier.share", 1).front();
            const std::size_t window = valuesOf<float>(weights, "classifier.input_scaling").size() *
                                       m_setup.framesPerRow / m_setup.rowWidth / 2;
            m_classifier = std::make_unique<SoundClassifier>(m_setup, std::max(window, shortestWindow));
            m_classifier->load(weights, "classifier.");
        }
        return m_classifier != nullptr;
    }

    TrainingData embedded(const TrainingData& data, JobControl& control) const
    {
        return {.samples = m_classifier->embed(data.samples, data.training, control),
                .training = numbered(data.training),
                .validation = {}};
    }

    DetectorSetup m_setup;
    /// Null where the pooled bands alone give the score.
    std::unique_ptr<SoundClassifier> m_classifier;
    Nearest m_inEmbedding;
    /// The exponent of the distance in the embedding.
    float m_share = 0;
};

} // namespace

std::unique_ptr<Detector> makeAutomaticForSounds(const DetectorSetup& setup)
{
    return std::make_unique<AutomaticForSounds>(setup);
}

double soundNetworkWork(const DetectorSetup& setup, std::size_t rowCount)
{
    return SoundClassifier::multiplyAdds(setup.rowWidth / setup.framesPerRow) *
           ((static_cast<double>(stepsFor(setup.settings, rowCount)) * batchSize * longestWindow) +
            (static_cast<double>(rowCount) / 3));
}

} // namespace oddscope
