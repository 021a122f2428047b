#pragma once

#include "core/detectors/network/trainer.h"

namespace oddscope {

/// An autoencoder that scores a sample by its mean squared reconstruction error.
class Autoencoder {
public:
    /// With a `conditionWidth` above 0, the layers that the `film` setting names are modulated by context.
    Autoencoder(const DetectorSetup& setup, std::int64_t conditionWidth);
    Autoencoder(const Autoencoder&) = delete;
    Autoencoder& operator=(const Autoencoder&) = delete;
    ~Autoencoder() = default;

    [[nodiscard]] Network& network() { return m_network; }
    [[nodiscard]] const Network& network() const { return m_network; }

    std::vector<float> score(const SampleArray& samples, std::span<const Case> cases, JobControl& control);
    /// Each case's frames. A frame that lies in several rows is the mean of their outputs.
    std::vector<Reconstruction> reconstruct(const SampleArray& samples, std::span<const Case> cases);

private:
    Network m_network;
    Evaluator m_evaluator;
};

double autoencoderWork(const DetectorSetup& setup, std::size_t rowCount);

/// previewCases() among those short enough to rebuild after every round.
std::vector<Case> livePreviewCases(const TrainingData& data);

/// A detector that is one autoencoder for all contexts. Subclasses say how it is conditioned.
class AutoencoderDetector : public Detector {
public:
    AutoencoderDetector(const DetectorSetup& setup, std::int64_t conditionWidth);

    FitSummary fit(const TrainingData& data, std::uint32_t seed, JobControl& control, FitMonitor& monitor) override;
    std::vector<float> score(const SampleArray& samples, std::span<const Case> cases, JobControl& control) override;
    Reconstruction reconstruct(const SampleArray& samples, Case source) override;
    [[nodiscard]] NamedArrays weights() const override;
    void load(const NamedArrays& weights) override;

protected:
    /// Sets the conditions of the freshly initialised network.
    virtual void condition(Network& /*network*/, const TrainingData& /*data*/, FitSession& /*session*/) {}

private:
    Settings m_settings;
    Autoencoder m_autoencoder;
};

} // namespace oddscope
