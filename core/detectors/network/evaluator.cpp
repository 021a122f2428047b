#include "core/detectors/network/evaluator.h"

#include <ATen/ATen.h>

namespace oddscope {
namespace {

/// A GPU takes as long for a small batch as for a large one.
std::int64_t batchSizeOn(const Backend& backend)
{
    return backend.isGpu() ? 2048 : 256;
}

} // namespace

std::size_t countRows(const SampleArray& samples, std::span<const Case> cases)
{
    std::size_t count = 0;
    for (const Case& source : cases) {
        count += samples.rowCount(source.sample);
    }
    return count;
}

std::vector<Row> rowsOf(const SampleArray& samples, std::span<const Case> cases)
{
    return someRowsOf(samples, cases, std::numeric_limits<std::size_t>::max());
}

std::vector<Row> someRowsOf(const SampleArray& samples, std::span<const Case> cases, std::size_t most)
{
    const std::size_t count = countRows(samples, cases);
    const std::size_t stride = (count / most) + 1;
    std::vector<Row> rows;
    rows.reserve((count / stride) + cases.size());
    for (const Case& source : cases) {
        const std::size_t first = samples.firstRow(source.sample);
        const std::size_t end = first + samples.rowCount(source.sample);
        for (std::size_t row = first; row < end; row += stride) {
            rows.push_back({.index = static_cast<std::int64_t>(row),
                            .context = static_cast<std::int64_t>(source.context.index())});
        }
    }
    return rows;
}

Evaluator::Evaluator(const Network& network, Objective objective)
    : m_network(&network), m_pass(network, objective, batchSizeOn(network.backend()))
{
}

void Evaluator::run(const at::Tensor& source, std::span<const Row> rows, JobControl& control, const Visitor& visit)
{
    const auto size = static_cast<std::size_t>(m_pass.batchSize());
    std::vector<std::int64_t> batch(2 * size);
    for (std::size_t first = 0; first < rows.size(); first += size) {
        control.checkpoint();
        const std::size_t count = std::min(size, rows.size() - first);
        for (std::size_t slot = 0; slot < size; ++slot) {
            const Row& row = rows[first + std::min(slot, count - 1)];
            batch[slot] = row.index;
            batch[size + slot] = row.context;
        }
        m_pass.forward(source, m_network->backend().upload(batch).view({2, -1}));
        visit(m_pass, static_cast<std::int64_t>(first), static_cast<std::int64_t>(count));
    }
}

std::vector<float> Evaluator::losses(const at::Tensor& source, std::span<const Row> rows, JobControl& control)
{
    const at::Tensor losses = m_network->backend().zeros({std::ssize(rows)});
    run(source, rows, control, [&losses](const Pass& pass, std::int64_t first, std::int64_t count) {
        losses.narrow(0, first, count).copy_(pass.losses().narrow(0, 0, count));
    });
    return toVector(losses);
}

} // namespace oddscope
