#include "core/detectors/methods/autoencoder.h"
#include "core/detectors/methods/methods.h"
#include "core/detectors/methods/network_settings.h"
#include "core/numeric/message.h"

#include <algorithm>
#include <deque>

namespace oddscope {
namespace {

std::vector<Case> casesIn(std::span<const Case> cases, ContextId context)
{
    std::vector<Case> own;
    std::ranges::copy_if(cases, std::back_inserter(own),
                         [context](const Case& source) { return source.context == context; });
    return own;
}

std::string weightPrefix(std::size_t context)
{
    return "autoencoders." + std::to_string(context) + ".";
}

class IndividualAutoencoders : public Detector {
public:
    explicit IndividualAutoencoders(const DetectorSetup& setup) : m_settings(setup.settings)
    {
        for (std::size_t context = 0; context < setup.contextCount; ++context) {
            m_autoencoders.emplace_back(makeAutoencoder(setup, setup.settings.widths("layers"), 0));
        }
    }

    FitSummary fit(const TrainingData& data, std::uint32_t seed, JobControl& control, FitMonitor& monitor) override
    {
        FitSession session{.settings = &m_settings, .seed = seed, .control = &control, .monitor = &monitor};
        const TrainingData used = shareOf(data, session);
        std::deque<Trainer> trainers;
        for (ModelScorer& autoencoder : m_autoencoders) {
            const ContextId context(trainers.size());
            const TrainingData own{.samples = used.samples,
                                   .training = casesIn(used.training, context),
                                   .validation = casesIn(used.validation, context)};
            trainers.emplace_back(autoencoder.model(), LossCurve{.context = context}, own, session);
        }
        // The contexts take turns, so that a stop leaves them all about equally trained.
        const std::vector<Case> shown = livePreviewCases(used);
        while (!std::ranges::all_of(trainers, &Trainer::isDone)) {
            for (Trainer& trainer : trainers) {
                if (!trainer.isDone()) {
                    trainer.runRound();
                }
            }
            monitor.setPreviews(previews(data.samples, shown));
        }
        for (Trainer& trainer : trainers) {
            trainer.finish();
        }
        return session.summary;
    }

    std::vector<float> score(const SampleArray& samples, std::span<const Case> cases, JobControl& control) override
    {
        return byContext(cases,
                         [&](ModelScorer& autoencoder, std::span<const Case> own) {
                             return Points{.width = 1, .values = autoencoder.score(samples, own, control)};
                         })
            .values;
    }

    Placement embed(Space space, const SampleArray& samples, std::span<const Case> cases, JobControl& control) override
    {
        if (space != Space::Bottleneck) {
            return Detector::embed(space, samples, cases, control);
        }
        return {.means = byContext(cases, [&](ModelScorer& autoencoder, std::span<const Case> own) {
                    return bottleneckOf(autoencoder, samples, own, control);
                })};
    }

    Reconstruction reconstruct(const SampleArray& samples, Case source) override
    {
        return previews(samples, {&source, 1}).front();
    }

    [[nodiscard]] NamedArrays weights() const override
    {
        NamedArrays arrays;
        for (std::size_t context = 0; context < m_autoencoders.size(); ++context) {
            m_autoencoders[context].model().store(arrays, weightPrefix(context));
        }
        return arrays;
    }

    void load(const NamedArrays& weights) override
    {
        for (std::size_t context = 0; context < m_autoencoders.size(); ++context) {
            m_autoencoders[context].model().load(weights, weightPrefix(context));
        }
    }

private:
    /// A point for each case, from its context's autoencoder.
    Points byContext(std::span<const Case> cases,
                     const std::function<Points(ModelScorer&, std::span<const Case>)>& compute)
    {
        std::vector<Points> parts;
        parts.reserve(m_autoencoders.size());
        for (ModelScorer& autoencoder : m_autoencoders) {
            parts.push_back(compute(autoencoder, casesIn(cases, ContextId(parts.size()))));
        }
        Points all{.width = parts.front().width};
        std::vector<std::size_t> taken(parts.size());
        for (const Case& source : cases) {
            const std::size_t context = source.context.index();
            std::ranges::copy(parts[context][taken[context]++], std::back_inserter(all.values));
        }
        return all;
    }

    std::vector<Reconstruction> previews(const SampleArray& samples, std::span<const Case> cases)
    {
        std::vector<Reconstruction> all;
        for (std::size_t context = 0; context < m_autoencoders.size(); ++context) {
            std::ranges::move(m_autoencoders[context].reconstruct(samples, casesIn(cases, ContextId(context))),
                              std::back_inserter(all));
        }
        return all;
    }

    Settings m_settings;
    std::deque<ModelScorer> m_autoencoders;
};

} // namespace

Method individualAutoencoders()
{
    return {.name = "ae-individual",
            .title = Core::tr("Individual AEs"),
            .summary = Core::tr("One autoencoder per context: the reference that a single model tries to match."),
            .settings = autoencoderSettings(),
            .isReference = true,
            .estimateWork =
                [](const DetectorSetup& setup, std::size_t rowCount) {
                    return static_cast<double>(setup.contextCount) *
                           autoencoderWork(setup, rowCount / setup.contextCount);
                },
            .makeDetector = [](const DetectorSetup& setup) { return std::make_unique<IndividualAutoencoders>(setup); }};
}

} // namespace oddscope
