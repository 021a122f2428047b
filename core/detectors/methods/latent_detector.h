#pragma once

#include "core/detectors/methods/model_detector.h"
#include "core/detectors/probabilistic/latent_model.h"

namespace oddscope {

/// A LatentModel as a detector, with its latent space open to view.
class LatentDetector : public ModelDetector {
public:
    LatentDetector(const DetectorSetup& setup, LatentModel::Parts parts);

    Placement embed(Space space, const SampleArray& samples, std::span<const Case> cases, JobControl& control) override;
    std::vector<Reconstruction> decode(const SampleArray& samples, std::span<const float> points,
                                       ContextId context) override;
    [[nodiscard]] Relevance relevance(const SampleArray& samples) const override;
};

} // namespace oddscope
