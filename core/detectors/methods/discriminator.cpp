#include "core/detectors/detector.h"
#include "core/detectors/fit_monitor.h"
#include "core/detectors/methods/context_discriminator.h"
#include "core/detectors/methods/discriminating_autoencoder.h"
#include "core/detectors/methods/methods.h"
#include "core/detectors/methods/model_detector.h"
#include "core/detectors/methods/nearest.h"
#include "core/detectors/methods/network_settings.h"
#include "core/detectors/network/backend.h"
#include "core/detectors/network/model.h"
#include "core/detectors/network/network_flow.h"
#include "core/detectors/network/plain_model.h"
#include "core/detectors/network/trainer.h"
#include "core/detectors/registry.h"
#include "core/numeric/ids.h"
#include "core/numeric/job_control.h"
#include "core/numeric/message.h"
#include "core/numeric/named_arrays.h"
#include "core/numeric/sample_array.h"
#include "core/numeric/settings.h"

#include <ATen/ATen.h>

namespace oddscope {
namespace {

class Discriminator : public Detector {
public:
    explicit Discriminator(const DetectorSetup& setup)
        : m_settings(setup.settings),
          m_discriminator(setup, ContextDiscriminator::usualWidth),
          m_moments(Backend(setup.device)
                        .zeros({static_cast<std::int64_t>(setup.contextCount),
                                2 * static_cast<std::int64_t>(setup.rowWidth)}))
    {
    }

    FitSummary fit(const TrainingData& data, std::uint32_t seed, JobControl& control, FitMonitor& monitor) override
    {
        FitSession session{.settings = &m_settings, .seed = seed, .control = &control, .monitor = &monitor};
        const TrainingData used = shareOf(data, session);
        m_discriminator.fit(used, session);
        m_moments =
            m_discriminator.scorer().evaluator().contextMeansOf(used, m_moments.size(0), control, [](Pass& pass) {
                return at::cat({pass.input(), pass.input().square()}, 1);
            });
        return session.summary;
    }

    std::vector<float> score(const SampleArray& samples, std::span<const Case> cases, JobControl& control) override
    {
        // The training loss is the same number, but rounds to 0 for most normal samples.
        return m_discriminator.scorer()
            .evaluator()
            .meansOf(samples, cases, control,
                     [](Pass& pass) { return at::softplus(ContextDiscriminator::logOddsAgainst(pass)); })
            .values;
    }

    /// It predicts nothing but the context's mean. A value's error is how much its departure from that raises the odds
    /// against the context, to first order.
    Reconstruction reconstruct(const SampleArray& samples, Case source) override
    {
        return m_discriminator.scorer()
            .reconstruct(samples, {&source, 1}, PassUse::Scoring,
                         [this](Pass& pass) {
                             const at::Tensor slope = ContextDiscriminator::slopeOfOdds(pass);
                             const std::vector<at::Tensor> moments =
                                 m_moments.index_select(0, pass.contexts()).chunk(2, 1);
                             return Prediction{.mean = moments[0],
                                               .deviation = (moments[1] - moments[0].square()).clamp_min_(0).sqrt_(),
                                               .errors = (slope * (pass.input() - moments[0])).clamp_min_(0)};
                         })
            .front();
    }

    Placement embed(Space space, const SampleArray& samples, std::span<const Case> cases, JobControl& control) override
    {
        return space == Space::Input ? Detector::embed(space, samples, cases, control)
                                     : Placement{.means = m_discriminator.embed(space, samples, cases, control)};
    }

    [[nodiscard]] NamedArrays weights() const override
    {
        NamedArrays arrays{{"moments", toArray(m_moments)}};
        m_discriminator.store(arrays);
        return arrays;
    }

    void load(const NamedArrays& weights) override
    {
        m_discriminator.load(weights);
        copyNamed(weights, "moments", m_moments);
    }

private:
    Settings m_settings;
    ContextDiscriminator m_discriminator;
    at::Tensor m_moments; ///< [C, 2W]: the mean of the scaled inputs, then that of their squares
};

} // namespace

Method discriminator()
{
    return {.name = "discriminator",
            .title = Core::tr("Discriminator"),
            .summary = Core::tr("A network that learns to tell the contexts apart. The score is minus the logarithm of "
                                "its chance for the sample's own."),
            .settings = discriminatorSettings(),
            .fewestContexts = 2,
            .estimateWork =
                [](const DetectorSetup& setup, std::size_t rowCount) {
                    return ContextDiscriminator::work(setup, ContextDiscriminator::usualWidth, rowCount);
                },
            .makeDetector = [](const DetectorSetup& setup) { return std::make_unique<Discriminator>(setup); }};
}

} // namespace oddscope
