#pragma once

#include "core/detectors/probabilistic/likelihood.h"

namespace oddscope {

/// A model whose loss is minus a row's log-likelihood, estimated by Monte Carlo.
class LikelihoodModel : public Model {
public:
    /// Reads the settings `likelihood`, `least_noise` and `draws`.
    explicit LikelihoodModel(const DetectorSetup& setup);

    /// Call it from an override.
    void initialise(Random& random, std::size_t rowCount) override;

    [[nodiscard]] const LikelihoodLayout& likelihoodLayout() const { return m_layout; }
    [[nodiscard]] double leastVariance() const { return m_leastVariance; }
    [[nodiscard]] std::int64_t drawCount(PassUse use) const;
    /// Training goes on from this draw. Scoring starts at 0.
    [[nodiscard]] std::uint64_t firstTrainingDraw() const { return m_firstTrainingDraw; }

private:
    LikelihoodLayout m_layout;
    double m_leastVariance;
    std::int64_t m_drawCount;
    std::uint64_t m_firstTrainingDraw = 0;
};

/// In training it takes one new draw a step. Otherwise it takes the same draws for every row and batch, and the loss
/// is minus the logarithm of their mean likelihood.
class LikelihoodPass : public Pass {
public:
    LikelihoodPass(const LikelihoodModel& model, std::int64_t batchSize, PassUse use);

    [[nodiscard]] std::int64_t variationOf(std::int64_t step) const final;
    void forward() final;
    Prediction predict() final;

protected:
    /// Sets the outputs of likelihood() for one draw, and writes its losses.
    virtual void evaluate(Draw draw, at::Tensor& losses) = 0;

    [[nodiscard]] Likelihood& likelihood() { return m_likelihood; }
    [[nodiscard]] std::int64_t drawCount() const { return m_drawLosses.size(0); }
    /// Outside of training, where they are taken in order.
    [[nodiscard]] Draw drawNumbered(std::int64_t number) const;
    /// The mean and deviation of the mixture of what `setOutputs` gives likelihood() in each draw.
    Prediction mixDraws(const std::function<void(Draw)>& setOutputs);

private:
    const LikelihoodModel* m_model;

    Likelihood m_likelihood;

    at::Tensor m_drawLosses; ///< [R, B]
};

} // namespace oddscope
