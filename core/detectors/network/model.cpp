#include "core/detectors/network/model.h"

#include <ATen/ATen.h>

namespace oddscope {

Model::Inputs::Inputs(const DetectorSetup& setup)
    : width(static_cast<std::int64_t>(setup.rowWidth)),
      areScaled(setup.kind != DataKind::Table && setup.settings.choice("scaling") == "standard"),
      layout(setup.layout),
      trainingType(trainingTypeFor(setup))
{
}

Model::Model(Inputs inputs, const Backend& backend) : m_inputs(std::move(inputs)), m_backend(backend)
{
    if (m_inputs.areScaled) {
        m_inputScaling = backend.zeros({2, m_inputs.width});
    }
}

void Model::fitScaling(const TrainingData& data, JobControl& control)
{
    if (!m_inputs.areScaled) {
        return;
    }
    const std::size_t width = data.samples.frameWidth();
    std::vector<double> sums(width);
    std::vector<double> squares(width);
    double count = 0;
    for (const Case& source : data.training) {
        control.checkpoint();
        const std::span<const float> frames = data.samples.frames(source.sample);
        for (std::size_t start = 0; start < frames.size(); start += width) {
            count += 1;
#pragma omp simd
            for (std::size_t i = 0; i < width; ++i) {
                sums[i] += frames[start + i];
                squares[i] += double{frames[start + i]} * frames[start + i];
            }
        }
    }
    const at::Tensor mean = at::tensor(sums) / count;
    const at::Tensor variance = (at::tensor(squares) / count) - mean.square();
    // What is constant in training is only shifted.
    const at::Tensor factor = at::where(variance > 1e-6, variance.rsqrt(), 1.0);
    m_inputScaling.copy_(at::stack({mean, factor}).repeat({1, static_cast<std::int64_t>(data.samples.framesPerRow())}));
}

void Model::store(NamedArrays& arrays, const std::string& prefix) const
{
    for (const auto& [name, tensor] : storedTensors()) {
        arrays[prefix + name] = toArray(tensor);
    }
}

void Model::load(const NamedArrays& arrays, const std::string& prefix)
{
    for (const auto& [name, tensor] : storedTensors()) {
        copyNamed(arrays, prefix + name, tensor);
    }
}

NamedTensors Model::storedTensors() const
{
    NamedTensors tensors = namedTensors();
    if (m_inputScaling.defined()) {
        tensors.emplace_back("input_scaling", m_inputScaling);
    }
    return tensors;
}

Pass::Pass(const Model& model, std::int64_t batchSize, PassUse use)
    : m_model(&model),
      m_isTraining(use == PassUse::Training),
      m_input(model.backend().zeros({batchSize, model.inputs().width})),
      m_contexts(model.backend().zeros({batchSize}, at::kLong)),
      m_losses(model.backend().zeros({batchSize})),
      m_variation(model.backend().zeros({1}, at::kLong))
{
}

void Pass::load(const at::Tensor& source, const at::Tensor& batch)
{
    m_model->backend().kernels().gather(source, batch[0], m_model->inputScaling(), m_input);
    m_contexts.copy_(batch[1]);
    const RowLayout& layout = m_model->inputs().layout;
    const bool hasGaps =
        m_isTraining ? layout.trainsWithGaps : layout.isOfTable && m_model->backend().kernels().hasGaps(m_input);
    m_observed = hasGaps ? m_input.view(at::kInt).bitwise_not().bitwise_and_(1).to(at::kFloat) : at::Tensor();
}

} // namespace oddscope
