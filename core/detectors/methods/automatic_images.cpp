#include "core/detectors/detector.h"
#include "core/detectors/fit_monitor.h"
#include "core/detectors/methods/context_discriminator.h"
#include "core/detectors/methods/model_detector.h"
#include "core/detectors/methods/nearest.h"
#include "core/detectors/network/model.h"
#include "core/detectors/network/trainer.h"
#include "core/numeric/ids.h"
#include "core/numeric/job_control.h"
#include "core/numeric/named_arrays.h"
#include "core/numeric/points.h"
#include "core/numeric/sample_array.h"

#include <algorithm>

#include "core/detectors/methods/automatic.h"

#include <ATen/ATen.h>

namespace oddscope {
namespace {

/// The discriminator counts only where held-out samples show that it tells the contexts apart, and suffice to scale it.
constexpr double leastAccuracy = 0.8;
constexpr std::size_t fewestHeldOut = 20;
/// Against 1 for the discriminator, which is the better judge of most samples, but can be sure of sheer noise.
constexpr float nearestWeight = 0.6F;

/// Takes held-out scores to about 0 at their median and 1 at their 95th percentile: an offset, and a factor.
std::pair<float, float> scalingOf(std::vector<float> scores)
{
    std::ranges::sort(scores);
    const float median = scores[scores.size() / 2];
    const float reach = scores[scores.size() * 95 / 100] - median;
    return {median, reach > 0 ? 1 / reach : 1};
}

class AutomaticForImages : public Nearest {
public:
    explicit AutomaticForImages(const DetectorSetup& setup) : Nearest(setup), m_setup(setup) {}

    FitSummary fit(const TrainingData& data, std::uint32_t seed, JobControl& control, FitMonitor& monitor) override
    {
        std::vector<std::vector<Case>> heldOut(m_setup.contextCount);
        for (const Case& source : data.validation) {
            heldOut[source.context.index()].push_back(source);
        }
        FitSession session{.settings = &m_setup.settings, .seed = seed, .control = &control, .monitor = &monitor};
        m_discriminator.reset();
        if (m_setup.contextCount > 1 &&
            std::ranges::min(heldOut, {}, &std::vector<Case>::size).size() >= fewestHeldOut) {
            auto trained = std::make_unique<ContextDiscriminator>(m_setup, ContextDiscriminator::usualWidth);
            trained->fit(shareOf(data, session), session);
            m_discriminator = session.summary.discriminatorAccuracy >= leastAccuracy ? std::move(trained) : nullptr;
        }
        Nearest::fit(data, seed, control, monitor);

        m_fusion.clear();
        for (const std::vector<Case>& own : m_discriminator ? heldOut : decltype(heldOut)()) {
            const auto [usualOdds, oddsFactor] = scalingOf(logOdds(data.samples, own, control));
            const auto [usualDistance, distanceFactor] = scalingOf(Nearest::score(data.samples, own, control));
            m_fusion.insert(m_fusion.end(),
                            {oddsFactor, nearestWeight * distanceFactor,
                             -(oddsFactor * usualOdds) - (nearestWeight * distanceFactor * usualDistance)});
        }
        return session.summary;
    }

    std::vector<float> score(const SampleArray& samples, std::span<const Case> cases, JobControl& control) override
    {
        std::vector<float> scores = Nearest::score(samples, cases, control);
        const std::vector<float> odds = m_discriminator ? logOdds(samples, cases, control) : std::vector<float>();
        for (std::size_t index = 0; index < odds.size(); ++index) {
            if (discriminates(cases[index].context)) {
                const float* own = &m_fusion.at(fusionWidth * cases[index].context.index());
                scores[index] = (own[0] * odds[index]) + (own[1] * scores[index]) + own[2];
            }
        }
        return scores;
    }

    Reconstruction reconstruct(const SampleArray& samples, Case source) override
    {
        Reconstruction explanation = Nearest::reconstruct(samples, source);
        if (discriminates(source.context)) {
            JobControl uninterrupted;
            ModelScorer& scorer = m_discriminator->scorer();
            const at::Tensor& scaling = scorer.model().inputScaling();
            const Points slope = scorer.evaluator().meansOf(samples, {&source, 1}, uninterrupted, [&](Pass& pass) {
                const at::Tensor ofScaled = ContextDiscriminator::slopeOfOdds(pass);
                return scaling.defined() ? ofScaled * scaling[1] : ofScaled;
            });
            addNetworksPart(explanation, samples.frames(source.sample), slope.values, 1 / (1 + nearestWeight));
            // The parts in the score are shown in their place.
            explanation.deviations.clear();
        }
        return explanation;
    }

    Placement embed(Space space, const SampleArray& samples, std::span<const Case> cases, JobControl& control) override
    {
        return space == Space::Input || !m_discriminator
                   ? Nearest::embed(space, samples, cases, control)
                   : Placement{.means = m_discriminator->embed(space, samples, cases, control)};
    }

    [[nodiscard]] NamedArrays weights() const override
    {
        NamedArrays arrays = Nearest::weights();
        if (m_discriminator) {
            m_discriminator->store(arrays);
            arrays["fusion"] = {.shape = {static_cast<std::int64_t>(m_setup.contextCount), fusionWidth},
                                .values = m_fusion};
        }
        return arrays;
    }

    void load(const NamedArrays& weights) override
    {
        Nearest::load(weights);
        loadDiscriminator(weights);
    }

    void extend(const NamedArrays& weights, const TrainingData& data, JobControl& control) override
    {
        Nearest::extend(weights, data, control);
        loadDiscriminator(weights);
    }

private:
    static constexpr std::size_t fusionWidth = 3;

    /// The discriminator knows no added context.
    [[nodiscard]] bool discriminates(ContextId context) const
    {
        return m_discriminator && context.index() < m_setup.contextCount;
    }

    void loadDiscriminator(const NamedArrays& weights)
    {
        m_discriminator.reset();
        if (weights.contains("fusion")) {
            m_fusion = valuesOf<float>(weights, "fusion", fusionWidth * m_setup.contextCount);
            m_discriminator = std::make_unique<ContextDiscriminator>(m_setup, ContextDiscriminator::usualWidth);
            m_discriminator->load(weights);
        }
    }

    std::vector<float> logOdds(const SampleArray& samples, std::span<const Case> cases, JobControl& control)
    {
        std::vector<Case> known(cases.begin(), cases.end());
        for (Case& source : known) {
            source.context = discriminates(source.context) ? source.context : ContextId();
        }

        return m_discriminator->scorer()
            .evaluator()
            .meansOf(samples, known, control, ContextDiscriminator::logOddsAgainst)
            .values;
    }

    DetectorSetup m_setup;
    /// Null where the distance alone is the score.
    std::unique_ptr<ContextDiscriminator> m_discriminator;
    /// For each context: the factor of the odds, that of the distance, and an offset.
    std::vector<float> m_fusion;
};

} // namespace

std::unique_ptr<Detector> makeAutomaticForImages(const DetectorSetup& setup)
{
    return std::make_unique<AutomaticForImages>(setup);
}

double imageNetworkWork(const DetectorSetup& setup, std::size_t rowCount)
{
    return ContextDiscriminator::work(setup, ContextDiscriminator::usualWidth, rowCount);
}

} // namespace oddscope
