#pragma once

#include "core/detectors/detector.h"
#include "core/detectors/network/mapping.h"
#include "core/detectors/network/model.h"
#include "core/numeric/ids.h"
#include "core/numeric/job_control.h"
#include "core/numeric/random.h"
#include "core/numeric/sample_array.h"

#include <cstdint>
#include <memory>
#include <span>
#include <vector>

#include <ATen/ATen.h>

namespace oddscope {

/// A small convolutional network over time that learns to tell the contexts' sounds apart, with an angular margin and
/// mixup. It trains on windows of frames and embeds whole clips. Its gradients come from autograd.
///
/// Shapes: T frames, M bands, E the embedding's width.
class SoundClassifier : public Model {
public:
    static constexpr std::size_t embeddingWidth = 64;

    /// Its rows are `window` frames long.
    SoundClassifier(const DetectorSetup& setup, std::size_t window);

    /// Roughly, for one frame.
    static double multiplyAdds(std::size_t bands);

    void initialise(Random& random, std::size_t rowCount) override;
    [[nodiscard]] std::vector<ParameterBlock> blocks() const override { return {{.parameter = m_flat}}; }
    [[nodiscard]] std::unique_ptr<Pass> makePass(std::int64_t batchSize, PassUse use) const override;
    [[nodiscard]] NamedTensors namedTensors() const override;
    /// The statistics of its batch normalisation belong to the last weights.
    [[nodiscard]] bool keepsLastWeights() const override { return true; }
    [[nodiscard]] std::size_t mostValidationRows() const override { return 128; }

    /// A sample for each case, in their order: its embedding, of length 1.
    [[nodiscard]] SampleArray embed(const SampleArray& samples, std::span<const Case> cases, JobControl& control) const;
    /// For each value of a clip, the gradient of its embedding's squared distance from `goal`.
    [[nodiscard]] std::vector<float> slopeAwayFrom(std::span<const float> goal, std::span<const float> frames) const;

private:
    class WindowPass;

    /// From scaled [B, T, M] to [B, E]. `weights` has one tensor for each of m_weights.
    [[nodiscard]] at::Tensor embeddingOf(const at::Tensor& frames, const std::vector<at::Tensor>& weights,
                                         bool isTraining) const;
    [[nodiscard]] at::Tensor embeddingOfClip(const at::Tensor& frames) const;
    [[nodiscard]] at::Tensor uploaded(std::span<const float> frames) const;

    std::int64_t m_bands;
    at::ScalarType m_trainingType;
    Parameter m_flat;
    /// Views of it.
    std::vector<Parameter> m_weights;
    /// Running means and variances: [normalised layers, 2, their width].
    at::Tensor m_statistics;
    std::uint32_t m_mixingSeed = 0;
};

} // namespace oddscope
