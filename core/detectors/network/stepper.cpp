#include "core/detectors/network/stepper.h"

#include <ATen/ATen.h>

#include <cmath>
#include <utility>

namespace oddscope {

Stepper::Stepper(const Model& model, TrainingPlan plan, at::Tensor source, std::vector<Row> rows, const Random& random)
    : m_model(&model),
      m_plan(std::move(plan)),
      m_source(std::move(source)),
      m_rows(std::move(rows)),
      m_nextRow(m_rows.size()),
      m_random(random),
      m_pass(model.makePass(m_plan.batchSize, PassUse::Training)),
      m_blocks(model.blocks()),
      m_chunk(model.backend().zeros({chunkSize, (2 * m_plan.batchSize) + 1 + std::ssize(m_blocks)}, at::kLong)),
      m_order(at::zeros_like(m_chunk.narrow(0, 0, 1))),
      m_batch(m_order[0].narrow(0, 0, 2 * m_plan.batchSize).view({2, -1})),
      m_factors(factorsIn(m_order)[0].unbind()),
      m_losses(model.backend().zeros({chunkSize, m_plan.batchSize})),
      m_cursor(model.backend().zeros({1}, at::kLong))
{
    m_pass->setVariation(m_order[0].narrow(0, 2 * m_plan.batchSize, 1));
    for (const ParameterBlock& block : m_blocks) {
        m_adam.push_back({.parameters = block.parameter.value,
                          .gradients = block.parameter.gradient,
                          .mean = at::zeros_like(block.parameter.value),
                          .square = at::zeros_like(block.parameter.value)});
    }
}

std::vector<float> Stepper::take(std::int64_t count, const std::function<bool()>& proceed)
{
    uploadChunk(count);
    std::int64_t taken = 0;
    while (taken < count) {
        step();
        ++taken;
        ++m_stepsTaken;
        if (!proceed()) {
            break;
        }
    }
    return toVector(m_losses.narrow(0, 0, taken).mean(1));
}

void Stepper::store(NamedArrays& arrays) const
{
    for (std::size_t block = 0; block < m_adam.size(); ++block) {
        arrays["mean." + std::to_string(block)] = toArray(m_adam[block].mean);
        arrays["square." + std::to_string(block)] = toArray(m_adam[block].square);
    }
}

void Stepper::resume(const NamedArrays& arrays, std::int64_t steps, JobControl& control)
{
    for (std::size_t block = 0; block < m_adam.size(); ++block) {
        copyNamed(arrays, "mean." + std::to_string(block), m_adam[block].mean);
        copyNamed(arrays, "square." + std::to_string(block), m_adam[block].square);
    }
    // Shuffling again takes little time, and the order would be most of a checkpoint.
    for (; m_stepsTaken < steps; ++m_stepsTaken) {
        control.checkpoint();
        nextBatch();
    }
}

std::size_t Stepper::nextBatch()
{
    if (m_nextRow >= m_rows.size()) {
        m_random.shuffle(m_rows);
        m_nextRow = 0;
    }
    return std::exchange(m_nextRow, m_nextRow + m_plan.batchSize);
}

at::Tensor Stepper::factorsIn(const at::Tensor& orders) const
{
    return orders.slice(1, -std::ssize(m_blocks)).view(at::kFloat).unflatten(1, {-1, 2});
}

void Stepper::uploadChunk(std::int64_t count)
{
    constexpr double epsilon = 1e-8;
    const at::Tensor orders = at::empty({count, m_chunk.size(1)}, at::kLong);
    const at::Tensor factors = factorsIn(orders);
    auto orderAt = orders.accessor<std::int64_t, 2>();
    auto factorAt = factors.accessor<float, 3>();
    for (std::int64_t i = 0; i < count; ++i) {
        std::size_t next = nextBatch();
        // An epoch's last batch is filled up from its first rows, so that every batch has one shape.
        for (std::int64_t slot = 0; slot < m_plan.batchSize; ++slot) {
            const Row& row = m_rows[next++ % m_rows.size()];
            orderAt[i][slot] = row.index;
            orderAt[i][m_plan.batchSize + slot] = row.context;
        }
        orderAt[i][2 * m_plan.batchSize] = m_pass->variationOf(m_stepsTaken + i);
        const auto ordinal = static_cast<double>(m_stepsTaken + i + 1);
        const double meanCorrection = 1 - std::pow(double{AdamState::meanDecay}, ordinal);
        const double rootCorrection = std::sqrt(1 - std::pow(double{AdamState::squareDecay}, ordinal));
        const double rate = m_plan.rateAt(m_stepsTaken + i) * rootCorrection / meanCorrection;
        for (std::int64_t block = 0; block < std::ssize(m_blocks); ++block) {
            const bool isHeld = ordinal <= m_blocks[block].heldShare * static_cast<double>(m_plan.steps);
            factorAt[i][block][0] = isHeld ? 0 : static_cast<float>(rate);
            factorAt[i][block][1] = static_cast<float>(epsilon * rootCorrection);
        }
    }
    m_chunk.narrow(0, 0, count).copy_(orders);
    m_cursor.zero_();
}

void Stepper::step()
{
    at::index_select_out(m_order, m_chunk, 0, m_cursor);
    m_pass->load(m_source, m_batch);
    m_pass->forward();
    m_pass->backward();
    for (std::size_t block = 0; block < m_adam.size(); ++block) {
        m_model->backend().kernels().adam(m_adam[block], m_factors[block]);
    }
    m_losses.index_copy_(0, m_cursor, m_pass->losses().unsqueeze(0));
    m_cursor.add_(1);
}

} // namespace oddscope
