#pragma once

#include "core/detectors/probabilistic/likelihood_model.h"
#include "core/detectors/probabilistic/noise.h"

namespace oddscope {

/// A probabilistic autoencoder: an encoder, a decoder and a likelihood. It is a DGP autoencoder where both are
/// GpStacks, and a variational autoencoder where the encoder gives a distribution.
class LatentModel : public LikelihoodModel {
public:
    struct Parts {
        /// Null where the decoder gets the input itself.
        std::unique_ptr<Mapping> encoder;
        std::unique_ptr<Mapping> decoder;
        /// 0 without an encoder.
        std::int64_t latentWidth = 0;
        /// The encoder gives the means, then the logarithms of the deviations, of a latent with a standard normal
        /// prior.
        bool isVariational = false;
        /// As in ParameterBlock.
        double noiseHeld = 0;
    };

    /// Also reads the setting `noise`.
    LatentModel(const DetectorSetup& setup, Parts parts);

    void initialise(Random& random, std::size_t rowCount) override;
    [[nodiscard]] std::vector<ParameterBlock> blocks() const override;
    [[nodiscard]] NamedTensors namedTensors() const override;
    [[nodiscard]] std::unique_ptr<Pass> makePass(std::int64_t batchSize, PassUse use) const override;
    [[nodiscard]] std::vector<Mapping*> mappings() override;
    [[nodiscard]] bool keepsLastWeights() const override { return !m_parts.isVariational; }

    [[nodiscard]] const Parts& parts() const { return m_parts; }
    /// As Likelihood takes it.
    [[nodiscard]] const Parameter& noise() const { return m_noise; }

private:
    Parts m_parts;
    Parameter m_noise;
};

class LatentPass : public LikelihoodPass {
public:
    LatentPass(const LatentModel& model, std::int64_t batchSize, PassUse use);

    void backward() override;
    [[nodiscard]] double divergence() const override;

    /// After load(): the mean and the variance of each row's latent, both [B, L].
    std::pair<at::Tensor, at::Tensor> embed();
    /// `latents` is [B, L].
    Prediction decode(const at::Tensor& latents, ContextId context);

private:
    void evaluate(Draw draw, at::Tensor& losses) override;
    /// Decodes them for likelihood().
    void setOutputs(const at::Tensor& latents, Draw draw);
    /// Sets the mean and the deviations, and draws from them.
    at::Tensor sampleLatents(const at::Tensor& encoded, Draw draw);

    const LatentModel* m_model;
    std::unique_ptr<Flow> m_encoder;
    std::unique_ptr<Flow> m_decoder;
    /// The rest is for a variational latent.
    std::optional<Noise> m_noise;
    at::Tensor m_mean;
    at::Tensor m_logDeviation;
    at::Tensor m_deviation;
    at::Tensor m_drawnNoise;
    /// Less the logarithms of the deviations.
    GaussianLosses m_prior;
};

} // namespace oddscope
