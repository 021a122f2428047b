#include "core/detectors/conditioning.h"
#include "core/detectors/detector.h"
#include "core/detectors/methods/autoencoder.h"
#include "core/detectors/methods/context_discriminator.h"
#include "core/detectors/methods/discriminating_autoencoder.h"
#include "core/detectors/methods/methods.h"
#include "core/detectors/methods/network_settings.h"
#include "core/detectors/network/backend.h"
#include "core/detectors/network/network.h"
#include "core/detectors/network/plain_model.h"
#include "core/detectors/network/trainer.h"
#include "core/detectors/registry.h"
#include "core/numeric/message.h"

#include <limits>

#include <ATen/ATen.h>

namespace oddscope {
namespace {

/// Each column to [0, 1]; a constant column becomes 0.
at::Tensor minMaxScaled(const at::Tensor& embeddings)
{
    const at::Tensor raised = embeddings - embeddings.amin(0);
    return raised / raised.amax(0).clamp_min(std::numeric_limits<float>::min());
}

class CandeEmbedding : public DiscriminatingAutoencoder {
public:
    CandeEmbedding(const DetectorSetup& setup, std::int64_t embeddingWidth)
        : DiscriminatingAutoencoder(setup, makeAutoencoder(setup, setup.settings.widths("layers"), embeddingWidth),
                                    embeddingWidth)
    {
    }

    [[nodiscard]] Conditioning conditioning() const override
    {
        return {.embeddings = toPoints(modelAs<PlainModel>().network().conditions()),
                .layers = AutoencoderDetector::conditioning().layers};
    }

protected:
    void condition(Network& network, const TrainingData& data, FitSession& session) override
    {
        discriminator().fit(data, session);
        const at::Tensor scaled = minMaxScaled(discriminator().meanEmbeddings(data, *session.control));
        if (session.settings->choice("discriminator_scaling") == "centred") {
            // Adam moves gamma by the rate times the sum of a condition's magnitudes, which grows with its width.
            network.setConditions(2 * (scaled - scaled.mean(0)), static_cast<double>(scaled.size(1)) / 8);
        } else {
            network.setConditions(scaled, 1);
        }
    }
};

} // namespace

Method candeEmbedding(int embeddingWidth)
{
    const std::string width = std::to_string(embeddingWidth);
    return {.name = "cande-embed-" + width,
            .title = Core::tr("CANDE embedding %1").with(width),
            .summary = Core::tr("CANDE conditioned on each context's mean embedding, %1 wide, from a network that "
                                "learns to tell the contexts apart.")
                           .with(width),
            .settings = candeEmbeddingSettings(),
            .fewestContexts = 2,
            .takesNewContexts = true,
            .estimateWork =
                [embeddingWidth](const DetectorSetup& setup, std::size_t rowCount) {
                    return autoencoderWork(setup, rowCount) +
                           ContextDiscriminator::work(setup, embeddingWidth, rowCount);
                },
            .makeDetector =
                [embeddingWidth](const DetectorSetup& setup) {
                    return std::make_unique<CandeEmbedding>(setup, embeddingWidth);
                }};
}

} // namespace oddscope
