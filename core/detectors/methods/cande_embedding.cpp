#include "core/detectors/methods/autoencoder.h"
#include "core/detectors/methods/methods.h"
#include "core/detectors/methods/network_settings.h"

#include <ATen/ATen.h>

namespace oddscope {
namespace {

constexpr std::size_t mostEmbeddedRows = 131'072;
constexpr const char* weightPrefix = "discriminator.";

Network::Shape discriminatorShape(const DetectorSetup& setup, std::int64_t embeddingWidth)
{
    std::vector<std::int64_t> widths = setup.settings.widths("discriminator_layers");
    widths.insert(widths.begin(), static_cast<std::int64_t>(setup.rowWidth));
    widths.push_back(embeddingWidth);
    widths.push_back(static_cast<std::int64_t>(setup.contextCount));
    return {.widths = widths};
}

/// [C, P]: the mean embedding of each context's training rows.
at::Tensor meanEmbeddings(const PlainModel& discriminator, const TrainingData& data, JobControl& control)
{
    const Backend& backend = discriminator.backend();
    const at::IntArrayRef shape = discriminator.network().layers().back().weight.value.sizes();
    const at::Tensor sums = backend.zeros(shape);
    const at::Tensor counts = backend.zeros({shape[0], 1});
    Evaluator(discriminator, PassUse::Scoring)
        .run(*backend.rowsOf(data.samples), someRowsOf(data.samples, data.training, mostEmbeddedRows), control,
             [&](Pass& pass, std::int64_t /*first*/, std::int64_t count) {
                 pass.forward();
                 const at::Tensor membership =
                     at::one_hot(pass.contexts().narrow(0, 0, count), shape[0]).t().to(at::kFloat);
                 sums.addmm_(membership, dynamic_cast<PlainPass&>(pass).flow().embedding().narrow(0, 0, count));
                 counts.add_(membership.sum(1, true));
             });
    return sums / counts;
}

/// Each column to [0, 1]; a constant column becomes 0.
at::Tensor minMaxScaled(const at::Tensor& embeddings)
{
    const at::Tensor raised = embeddings - embeddings.amin(0);
    return raised / raised.amax(0).clamp_min(std::numeric_limits<float>::min());
}

class CandeEmbedding : public AutoencoderDetector {
public:
    CandeEmbedding(const DetectorSetup& setup, std::int64_t embeddingWidth)
        : AutoencoderDetector(setup, embeddingWidth),
          m_discriminator(Model::Inputs(setup), discriminatorShape(setup, embeddingWidth), Objective::Context,
                          Backend(setup.device))
    {
    }

    Placement embed(Space space, const SampleArray& samples, std::span<const Case> cases, JobControl& control) override
    {
        if (space != Space::Embedding && space != Space::Logits) {
            return AutoencoderDetector::embed(space, samples, cases, control);
        }
        return {
            .means = Evaluator(m_discriminator, PassUse::Scoring).meansOf(samples, cases, control, [space](Pass& pass) {
                return space == Space::Logits ? pass.predict().mean : dynamic_cast<PlainPass&>(pass).flow().embedding();
            })};
    }

    [[nodiscard]] Conditioning conditioning() const override
    {
        return {.embeddings = toPoints(modelAs<PlainModel>().network().conditions()),
                .layers = AutoencoderDetector::conditioning().layers};
    }

    [[nodiscard]] NamedArrays weights() const override
    {
        NamedArrays arrays = AutoencoderDetector::weights();
        m_discriminator.store(arrays, weightPrefix);
        return arrays;
    }

    void load(const NamedArrays& weights) override
    {
        AutoencoderDetector::load(weights);
        m_discriminator.load(weights, weightPrefix);
    }

protected:
    void condition(Network& network, const TrainingData& data, FitSession& session) override
    {
        Trainer trainer(m_discriminator, {.network = LossCurve::Network::Discriminator}, data, session);
        while (!trainer.isDone()) {
            trainer.runRound();
        }
        session.summary.discriminatorAccuracy = trainer.finish().accuracy;

        const at::Tensor scaled = minMaxScaled(meanEmbeddings(m_discriminator, data, *session.control));
        if (session.settings->choice("discriminator_scaling") == "centred") {
            // Adam moves gamma by the rate times the sum of a condition's magnitudes, which grows with its width.
            network.setConditions(2 * (scaled - scaled.mean(0)), static_cast<double>(scaled.size(1)) / 8);
        } else {
            network.setConditions(scaled, 1);
        }
    }

private:
    PlainModel m_discriminator;
};

} // namespace

Method candeEmbedding(int embeddingWidth)
{
    const std::string width = std::to_string(embeddingWidth);
    return {.name = "cande-embed-" + width,
            .title = "CANDE embedding " + width,
            .summary = "CANDE conditioned on each context's mean embedding, " + width +
                       " wide, from a network that learns to tell the contexts apart.",
            .settings = candeEmbeddingSettings(),
            .fewestContexts = 2,
            .estimateWork =
                [embeddingWidth](const DetectorSetup& setup, std::size_t rowCount) {
                    return autoencoderWork(setup, rowCount) +
                           trainingWork(discriminatorShape(setup, embeddingWidth).multiplyAdds(),
                                        {.network = LossCurve::Network::Discriminator}, setup.settings, rowCount);
                },
            .makeDetector =
                [embeddingWidth](const DetectorSetup& setup) {
                    return std::make_unique<CandeEmbedding>(setup, embeddingWidth);
                }};
}

} // namespace oddscope
