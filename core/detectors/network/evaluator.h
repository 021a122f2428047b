#pragma once

#include "core/detectors/network/model.h"
#include "core/detectors/rows.h"
#include "core/numeric/job_control.h"

#include <functional>

namespace oddscope {

/// Runs a model on rows without training it. Every batch is filled up to one size, so a row's loss does not depend
/// on the rows that come with it; its place in the batch can change the last bits.
class Evaluator {
public:
    /// Gets the pass, loaded with each batch in turn, with the position and the number of the real rows at its start.
    using Visitor = std::function<void(Pass& pass, std::int64_t first, std::int64_t count)>;

    /// `model` must outlive the evaluator.
    Evaluator(const Model& model, PassUse use);

    void run(const at::Tensor& source, std::span<const Row> rows, JobControl& control, const Visitor& visit);
    /// The loss of each row.
    std::vector<float> losses(const at::Tensor& source, std::span<const Row> rows, JobControl& control);

    /// For each case, the mean over its rows of what `read` takes from the pass after forward(): [B, width].
    Points meansOf(const SampleArray& samples, std::span<const Case> cases, JobControl& control,
                   const std::function<at::Tensor(Pass&)>& read);

    /// The same over some of the training rows of each context: [C, width].
    at::Tensor contextMeansOf(const TrainingData& data, std::int64_t contextCount, JobControl& control,
                              const std::function<at::Tensor(Pass&)>& read);

private:
    const Model* m_model;
    std::unique_ptr<Pass> m_pass;
};

} // namespace oddscope
