#pragma once

#include "core/detectors/network/pass.h"
#include "core/numeric/job_control.h"

#include <functional>

namespace oddscope {

/// One input of a network: a row of a SampleArray and the context that it is seen in.
struct Row {
    std::int64_t index = 0;
    std::int64_t context = 0;
};

/// Every row of every case, in order.
std::vector<Row> rowsOf(const SampleArray& samples, std::span<const Case> cases);

/// The same, but of each case only every so many rows, so that about `most` remain. No case is left without one.
std::vector<Row> someRowsOf(const SampleArray& samples, std::span<const Case> cases, std::size_t most);
std::size_t countRows(const SampleArray& samples, std::span<const Case> cases);

/// Runs a network on rows without training it. Every batch is filled up to one size, so the arithmetic for a row is
/// the same whichever rows come with it.
class Evaluator {
public:
    /// Gets each finished pass with the position and the number of the real rows at its start.
    using Visitor = std::function<void(const Pass& pass, std::int64_t first, std::int64_t count)>;

    /// `network` must outlive the evaluator.
    Evaluator(const Network& network, Objective objective);

    void run(const at::Tensor& source, std::span<const Row> rows, JobControl& control, const Visitor& visit);
    /// The loss of each row.
    std::vector<float> losses(const at::Tensor& source, std::span<const Row> rows, JobControl& control);

private:
    const Network* m_network;
    Pass m_pass;
};

} // namespace oddscope
