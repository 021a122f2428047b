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

Evaluator::Evaluator(const Model& model, PassUse use)
    : m_model(&model), m_pass(model.makePass(batchSizeOn(model.backend()), use))
{
}

void Evaluator::run(const at::Tensor& source, std::span<const Row> rows, JobControl& control, const Visitor& visit)
{
    const auto size = static_cast<std::size_t>(m_pass->batchSize());
    std::vector<std::int64_t> batch(2 * size);
    for (std::size_t first = 0; first < rows.size(); first += size) {
        control.checkpoint();
        const std::size_t count = std::min(size, rows.size() - first);
        for (std::size_t slot = 0; slot < size; ++slot) {
            const Row& row = rows[first + std::min(slot, count - 1)];
            batch[slot] = row.index;
            batch[size + slot] = row.context;
        }
        m_pass->load(source, m_model->backend().upload(batch).view({2, -1}));
        m_pass->setRepeatsParameters(first > 0);
        visit(*m_pass, static_cast<std::int64_t>(first), static_cast<std::int64_t>(count));
    }
}

Points Evaluator::meansOf(const SampleArray& samples, std::span<const Case> cases, JobControl& control,
                          const std::function<at::Tensor(Pass&)>& read)
{
    // A few cases at a time, since the rows of all sounds would fill the memory.
    constexpr std::size_t block = 256;
    m_pass->forward();
    Points means{.width = static_cast<std::size_t>(read(*m_pass).size(1))};
    const std::shared_ptr<const at::Tensor> values = m_model->backend().rowsOf(samples);
    for (std::size_t start = 0; start < cases.size(); start += block) {
        const std::span<const Case> some = cases.subspan(start, std::min(block, cases.size() - start));
        std::vector<float> rows;
        run(*values, rowsOf(samples, some), control, [&](Pass& pass, std::int64_t /*first*/, std::int64_t count) {
            pass.forward();
            std::ranges::copy(toVector(read(pass).narrow(0, 0, count)), std::back_inserter(rows));
        });
        std::ranges::copy(meansPerCase(samples, some, rows, means.width), std::back_inserter(means.values));
    }
    return means;
}

at::Tensor Evaluator::contextMeansOf(const TrainingData& data, std::int64_t contextCount, JobControl& control,
                                     const std::function<at::Tensor(Pass&)>& read)
{
    constexpr std::size_t mostRows = 131'072;
    const Backend& backend = m_model->backend();
    m_pass->forward();
    const at::Tensor sums = backend.zeros({contextCount, read(*m_pass).size(1)});
    const at::Tensor counts = backend.zeros({contextCount, 1});
    run(*backend.rowsOf(data.samples), someRowsOf(data.samples, data.training, mostRows), control,
        [&](Pass& pass, std::int64_t /*first*/, std::int64_t count) {
            pass.forward();
            const at::Tensor membership =
                at::one_hot(pass.contexts().narrow(0, 0, count), contextCount).t().to(at::kFloat);
            sums.addmm_(membership, read(pass).narrow(0, 0, count));
            counts.add_(membership.sum(1, true));
        });
    return sums / counts;
}

std::vector<float> Evaluator::losses(const at::Tensor& source, std::span<const Row> rows, JobControl& control)
{
    const at::Tensor losses = m_model->backend().zeros({std::ssize(rows)});
    run(source, rows, control, [&losses](Pass& pass, std::int64_t first, std::int64_t count) {
        pass.forward();
        losses.narrow(0, first, count).copy_(pass.losses().narrow(0, 0, count));
    });
    return toVector(losses);
}

} // namespace oddscope
