#pragma once

#include "core/detectors/detector.h"
#include "core/detectors/network/stepper.h"
#include "core/detectors/network/training_history.h"

namespace oddscope {

/// What the networks of one fit share.
struct FitSession {
    const Settings* settings = nullptr;
    std::uint32_t seed = 0;
    JobControl* control = nullptr;
    FitMonitor* monitor = nullptr;
    /// Steps times parameters, over all networks: what progress is measured in.
    double plannedWork = 0;
    double finishedWork = 0;
    FitSummary summary{};
};

/// The training data with the `train_share` setting applied: that share of each context's samples, chosen by seed.
TrainingData shareOf(const TrainingData& data, const FitSession& session);

/// A model's part of Method::estimateWork. `curve` says which model it is, as for Trainer.
double trainingWork(double multiplyAddsPerRow, const LossCurve& curve, const Settings& settings, std::size_t rowCount);

/// Trains one model in rounds, validates it after each, and keeps its best weights.
class Trainer {
public:
    /// Initialises the model and adds its work to the session's plan. Both must outlive the trainer.
    /// `curve` says which model this is; a discriminator reads the settings that start with `discriminator_`.
    Trainer(Model& model, const LossCurve& curve, const TrainingData& data, FitSession& session);

    /// True at the planned length, or after a stop request once a first round has given usable weights.
    [[nodiscard]] bool isDone() const;
    [[nodiscard]] std::int64_t stepsTaken() const { return m_stepper.stepsTaken(); }
    /// Throws Error if the loss explodes. Where there is a checkpoint, the first round is to take that up.
    void runRound();
    /// Restores the weights of least validation loss (for a discriminator: of best accuracy; or else the
    /// last, if the model says so) and returns their point.
    LossPoint finish();

private:
    /// Returns whether it got to the round's planned end.
    bool trainRound();
    /// Returns whether the point is the best so far.
    bool record(const LossPoint& point);
    void keepWeights();
    void save(const Checkpoints& checkpoints);
    void resume(const NamedArrays& state);
    [[nodiscard]] bool shouldStop() const;
    [[nodiscard]] LossPoint validate();
    void checkForDivergence(double loss);

    Model* m_model;
    FitSession* m_session;
    LossCurve::Network m_kind;
    std::shared_ptr<const at::Tensor> m_source;
    std::vector<Row> m_validation;
    TrainingPlan m_plan;
    Stepper m_stepper;
    Evaluator m_evaluator;
    std::size_t m_curve;
    TrainingHistory m_history;
    /// The value of m_history.seconds from which a checkpoint is due.
    double m_nextSave = 0;
    LossPoint m_best;
    std::vector<at::Tensor> m_bestWeights; ///< per block
    double m_parameterCount = 0;
};

} // namespace oddscope
