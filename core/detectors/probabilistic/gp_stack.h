#pragma once

#include "core/detectors/probabilistic/gaussian_weights.h"
#include "core/detectors/probabilistic/noise.h"

// Shapes in this folder, beside those of network/: I inputs of a layer, N random frequencies, F features (2N for the
// RBF kernel and N for the arc-cosine), O outputs, L latent dimensions, R Monte Carlo draws.

namespace oddscope {

/// Gaussian processes one after the other, each approximated by random features: output = Phi(input Omega) W.
///
/// Omega is kept multiplied by the length scales, so that its prior is standard normal like W's; the family of
/// posteriors and the ELBO stay the same. Each layer after the first also gets the stack's input.
class GpStack : public Mapping {
public:
    enum class Kernel : std::uint8_t { Rbf, ArcCosine };

    struct Shape {
        /// The input's, then each layer's.
        std::vector<std::int64_t> widths;
        std::int64_t frequencies = 100;
        Kernel kernel = Kernel::Rbf;
        /// Otherwise Omega's noise is drawn once, for good.
        bool redrawsOmega = false;
        /// The first length scales, in roots of a layer's number of inputs.
        double lengthScale = 1;
        /// The first deviation of W's posterior.
        double deviation = 1;
        /// The shares of training for which Omega's posterior, and the kernel's parameters, are held.
        double omegaHeld = 0;
        double kernelHeld = 0;
        /// Above 0, each context scales a layer's inputs and shifts its phases: FiLM.
        std::int64_t contextCount = 0;

        [[nodiscard]] std::int64_t featureCount() const
        {
            return kernel == Kernel::Rbf ? 2 * frequencies : frequencies;
        }
        /// With the stack's input and the one-hot context, which gives the shift.
        [[nodiscard]] std::int64_t inputsOf(std::size_t layer) const;
        /// For one row.
        [[nodiscard]] double multiplyAdds() const;
    };

    struct Layer {
        std::int64_t inputs = 0;
        std::int64_t outputs = 0;
        /// Where its [I, N] and [F, O] start in omega() and weights().
        std::int64_t omegaStart = 0;
        std::int64_t weightStart = 0;
        Parameter logLengths{};   ///< [I]
        Parameter logAmplitude{}; ///< [1]; the kernel's variance is the amplitude's square
        Parameter logGamma{};     ///< [C, I]; undefined without contexts
    };

    /// Stacks of one model need different names, for their noise to differ.
    GpStack(Shape shape, const Backend& backend, const std::string& name);

    void initialise(Random& random, std::size_t rowCount) override;
    [[nodiscard]] std::vector<ParameterBlock> blocks() const override;
    [[nodiscard]] NamedTensors namedTensors() const override;
    [[nodiscard]] std::unique_ptr<Flow> makeFlow(const at::Tensor& contexts, PassUse use) const override;
    [[nodiscard]] double divergence() const override;
    [[nodiscard]] std::vector<float> relevance() const override;
    /// Gamma scales a layer's inputs, and beta shifts its phases.
    [[nodiscard]] std::vector<FilmLayer> filmLayers() const override;

    [[nodiscard]] const Shape& shape() const { return m_shape; }
    [[nodiscard]] const Backend& backend() const { return m_backend; }
    [[nodiscard]] const std::vector<Layer>& layers() const { return m_layers; }
    [[nodiscard]] const GaussianWeights& omega() const { return m_omega; }
    [[nodiscard]] const GaussianWeights& weights() const { return m_weights; }
    [[nodiscard]] at::Tensor omegaNoise(Draw draw) const;
    [[nodiscard]] at::Tensor weightNoise(Draw draw) const;
    [[nodiscard]] double priorWeight() const { return m_priorWeight; }

private:
    Shape m_shape;
    Backend m_backend;
    std::vector<Layer> m_layers;
    GaussianWeights m_omega;
    GaussianWeights m_weights;
    Parameter m_kernel;
    Parameter m_film;
    at::Tensor m_fixedOmegaNoise;
    Noise m_noise;
    double m_priorWeight = 1;
};

} // namespace oddscope
