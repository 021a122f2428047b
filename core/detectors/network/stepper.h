#pragma once

#include "core/detectors/network/evaluator.h"
#include "core/detectors/training_plan.h"
#include "core/numeric/job_control.h"

namespace oddscope {

/// Takes Adam steps on shuffled batches.
///
/// The batches and rates of many steps go to the device together, and a step finds its own through a counter there.
/// So every step is the same work on the same memory, and a GPU never waits for the host.
class Stepper {
public:
    /// The most steps that one call of take() can do.
    static constexpr std::int64_t chunkSize = 64;

    /// `model` must outlive the stepper. `source` is from Backend::rowsOf().
    Stepper(const Model& model, TrainingPlan plan, at::Tensor source, std::vector<Row> rows, const Random& random);
    Stepper(const Stepper&) = delete;
    Stepper& operator=(const Stepper&) = delete;
    ~Stepper() = default;

    /// Takes up to `count` steps, fewer once `proceed`, asked after each, returns false. Returns each one's loss.
    std::vector<float> take(std::int64_t count, const std::function<bool()>& proceed);

    /// Adam's averages.
    void store(NamedArrays& arrays) const;
    /// Before the first step: goes on as the stepper that stored `arrays` after so many.
    void resume(const NamedArrays& arrays, std::int64_t steps, JobControl& control);

    [[nodiscard]] std::int64_t stepsTaken() const { return m_stepsTaken; }
    /// Pass::divergence() after the last step.
    [[nodiscard]] double divergence() const { return m_pass->divergence(); }

private:
    /// Shuffles if an epoch is over. Returns the position in m_rows at which the batch starts.
    std::size_t nextBatch();
    /// [steps, blocks, 2], a view.
    [[nodiscard]] at::Tensor factorsIn(const at::Tensor& orders) const;
    void uploadChunk(std::int64_t count);
    void step();

    const Model* m_model;
    TrainingPlan m_plan;
    at::Tensor m_source;
    std::vector<Row> m_rows;
    std::size_t m_nextRow;
    Random m_random;
    std::unique_ptr<Pass> m_pass;
    std::vector<ParameterBlock> m_blocks;
    std::vector<AdamState> m_adam; ///< per block
    at::Tensor m_chunk; ///< [chunk, 2B + 1 + blocks]: rows, contexts, the variation, and two floats for each block
    at::Tensor m_order; ///< [1, 2B + 1 + blocks]: the step's row of that
    at::Tensor m_batch; ///< [2, B], a view of it
    std::vector<at::Tensor> m_factors; ///< per block [2], a view of it
    at::Tensor m_losses;               ///< [chunk, B]
    at::Tensor m_cursor;               ///< [1], the position in the chunk
    std::int64_t m_stepsTaken = 0;
};

} // namespace oddscope
