#pragma once

#include "core/detectors/network/trainer.h"

namespace oddscope {

/// A model, and the scores and reconstructions that it gives. A sample's score is the mean loss of its rows.
class ModelScorer {
public:
    explicit ModelScorer(std::unique_ptr<Model> model);

    [[nodiscard]] Model& model() const { return *m_model; }
    [[nodiscard]] Evaluator& evaluator() { return m_evaluator; }

    std::vector<float> score(const SampleArray& samples, std::span<const Case> cases, JobControl& control);
    /// The same with fewer Monte Carlo draws.
    std::vector<float> estimate(const SampleArray& samples, std::span<const Case> cases, JobControl& control);
    /// `predict` gets the pass after forward().
    std::vector<Reconstruction> reconstruct(const SampleArray& samples, std::span<const Case> cases,
                                            PassUse use = PassUse::Scoring,
                                            const std::function<Prediction(Pass&)>& predict = &Pass::predict);
    /// The first `count` rows, one after the other, in the units of the data.
    [[nodiscard]] Reconstruction unscaled(const Prediction& prediction, std::int64_t count) const;

private:
    std::unique_ptr<Model> m_model;
    Evaluator m_evaluator;
    Evaluator m_estimator;
};

/// previewCases() among those short enough to rebuild after every round.
std::vector<Case> livePreviewCases(const TrainingData& data);

/// A detector that is one model for all contexts.
class ModelDetector : public Detector {
public:
    /// The names of its weights start with `name`. `kind` is that of its loss curve.
    ModelDetector(const DetectorSetup& setup, std::unique_ptr<Model> model, const std::string& name,
                  LossCurve::Network kind);

    FitSummary fit(const TrainingData& data, std::uint32_t seed, JobControl& control, FitMonitor& monitor) override;
    std::vector<float> score(const SampleArray& samples, std::span<const Case> cases, JobControl& control) override;
    Reconstruction reconstruct(const SampleArray& samples, Case source) override;
    [[nodiscard]] Conditioning conditioning() const override;
    void blendContexts(std::optional<ContextBlend> blend) override;
    [[nodiscard]] NamedArrays weights() const override;
    void load(const NamedArrays& weights) override;

protected:
    /// Called between initialising the model and its first step.
    virtual void prepare(const TrainingData& /*data*/, FitSession& /*session*/) {}

    [[nodiscard]] const Settings& settings() const { return m_settings; }
    [[nodiscard]] ModelScorer& scorer() { return m_scorer; }

    template <typename OwnModel>
    [[nodiscard]] OwnModel& modelAs() const
    {
        return dynamic_cast<OwnModel&>(m_scorer.model());
    }

private:
    Settings m_settings;
    std::string m_weightPrefix;
    LossCurve::Network m_kind;
    ModelScorer m_scorer;
};

} // namespace oddscope
