#pragma once

#include "core/detectors/methods/model_detector.h"
#include "core/detectors/network/plain_model.h"

namespace oddscope {

/// `encoder` gives the widths down to the bottleneck. With a `conditionWidth` above 0, the layers that the `film`
/// setting names are modulated by context.
Network::Shape autoencoderShape(const DetectorSetup& setup, std::vector<std::int64_t> encoder,
                                std::int64_t conditionWidth);
std::unique_ptr<PlainModel> makeAutoencoder(const DetectorSetup& setup, const std::vector<std::int64_t>& encoder,
                                            std::int64_t conditionWidth);

/// Method::estimateWork, with the setting `layers` as the encoder or with another.
double autoencoderWork(const DetectorSetup& setup, std::size_t rowCount);
double workOfEncoder(const DetectorSetup& setup, const std::vector<std::int64_t>& encoder, std::size_t rowCount);

/// `autoencoder` must hold a PlainModel.
Points bottleneckOf(ModelScorer& autoencoder, const SampleArray& samples, std::span<const Case> cases,
                    JobControl& control);

/// One autoencoder for all contexts, which scores by mean squared error.
class AutoencoderDetector : public ModelDetector {
public:
    AutoencoderDetector(const DetectorSetup& setup, std::int64_t conditionWidth);
    AutoencoderDetector(const DetectorSetup& setup, std::unique_ptr<PlainModel> model);

    Placement embed(Space space, const SampleArray& samples, std::span<const Case> cases, JobControl& control) override;
    /// With FiLM only: it learns the new context's gammas and betas.
    void extend(const NamedArrays& weights, const TrainingData& data, JobControl& control) override;

protected:
    /// Sets the conditions of the freshly initialised network: one-hot, if it has FiLM.
    virtual void condition(Network& network, const TrainingData& data, FitSession& session);

private:
    void prepare(const TrainingData& data, FitSession& session) final;
};

} // namespace oddscope
