#include "core/detectors/methods/sound_classifier.h"

#include "core/detectors/network/backend.h"
#include "core/numeric/points.h"

#include <algorithm>
#include <cmath>

#include <ATen/ATen.h>
#include <numbers>

namespace oddscope {
namespace {

constexpr std::int64_t hiddenWidth = 96;
constexpr std::int64_t pooledWidth = 128;
/// In radians. A clip must be this much closer to its own context's direction than to any other.
constexpr double margin = 0.5;
constexpr double logitScale = 30;
/// A mixing share of 1, as a step's variation.
constexpr double wholeShare = 0x1p48;

/// Positions in the list of weights.
enum Weight : std::uint8_t {
    Filters1,
    Scale1,
    Shift1,
    Filters2,
    Scale2,
    Shift2,
    Filters3,
    Shift3,
    Head,
    HeadShift,
    Directions
};

at::Tensor unitRows(const at::Tensor& rows)
{
    return rows / rows.norm(2, 1, true).clamp_min(1e-12);
}

} // namespace

class SoundClassifier::WindowPass : public Pass {
public:
    WindowPass(const SoundClassifier& model, std::int64_t batchSize, PassUse use)
        : Pass(model, batchSize, use), m_model(&model)
    {
    }

    /// Each window is mixed with the one before it, by a share from the arcsine distribution.
    [[nodiscard]] std::int64_t variationOf(std::int64_t step) const override
    {
        Random random(m_model->m_mixingSeed + static_cast<std::uint32_t>(step), "mixup");
        return std::llround(wholeShare * std::pow(std::sin(random.uniform(0, std::numbers::pi_v<float>)), 2));
    }

    void forward() override
    {
        m_weights.clear();
        for (const Parameter& weight : m_model->m_weights) {
            m_weights.push_back(weight.value.detach().requires_grad_(isTraining()));
        }
        const at::Tensor share =
            isTraining() ? variation().to(at::kFloat) / wholeShare : at::ones({1}, input().options());
        const at::Tensor windows =
            at::lerp(input().roll(1, 0), input(), share).view({batchSize(), -1, m_model->m_bands});
        m_cosines = m_model->embeddingOf(windows, m_weights, isTraining()).mm(unitRows(m_weights[Directions]).t());

        const at::Tensor own = contexts().unsqueeze(1);
        const at::Tensor widened = (m_cosines.gather(1, own).clamp(-0.999, 0.999).acos() + margin).cos();
        const at::Tensor logChances = (logitScale * m_cosines.scatter(1, own, widened)).log_softmax(1);
        m_losses = -at::lerp(logChances.gather(1, own.roll(1, 0)), logChances.gather(1, own), share).squeeze(1);
        losses().copy_(m_losses.detach());
    }

    void backward() override
    {
        m_losses.mean().backward();
        for (std::size_t index = 0; index < m_weights.size(); ++index) {
            m_model->m_weights[index].gradient.copy_(m_weights[index].grad());
        }
    }

    Prediction predict() override { return {.mean = m_cosines.detach()}; }

private:
    const SoundClassifier* m_model;

    std::vector<at::Tensor> m_weights;
    at::Tensor m_cosines;
    at::Tensor m_losses;
};

SoundClassifier::SoundClassifier(const DetectorSetup& setup, std::size_t window)
    : Model({static_cast<std::int64_t>(window * setup.rowWidth / setup.framesPerRow), true}, Backend(setup.device)),
      m_bands(static_cast<std::int64_t>(setup.rowWidth / setup.framesPerRow)),
      m_trainingType(trainingTypeFor(setup)),
      m_statistics(backend().zeros({2, 2, hiddenWidth}))
{
    constexpr auto width = static_cast<std::int64_t>(embeddingWidth);
    const std::vector<std::vector<std::int64_t>> shapes{{hiddenWidth, m_bands, 5},
                                                        {hiddenWidth},
                                                        {hiddenWidth},
                                                        {hiddenWidth, hiddenWidth, 3},
                                                        {hiddenWidth},
                                                        {hiddenWidth},
                                                        {pooledWidth, hiddenWidth, 3},
                                                        {pooledWidth},
                                                        {width, 2 * pooledWidth},
                                                        {width},
                                                        {static_cast<std::int64_t>(setup.contextCount), width}};
    std::vector<std::int64_t> starts{0};
    for (const std::vector<std::int64_t>& shape : shapes) {
        starts.push_back(starts.back() + c10::multiply_integers(shape));
    }
    m_flat = Parameter::zeros(backend(), {starts.back()});
    for (const std::vector<std::int64_t>& shape : shapes) {
        m_weights.push_back(m_flat.part(starts[m_weights.size()], shape));
    }
}

double SoundClassifier::multiplyAdds(std::size_t bands)
{
    return hiddenWidth * ((5.0 * static_cast<double>(bands) / 2) + (3.0 * (hiddenWidth + pooledWidth) / 4));
}

void SoundClassifier::initialise(Random& random, std::size_t /*rowCount*/)
{
    for (const Weight which : {Filters1, Filters2, Filters3, Head, Directions}) {
        const at::Tensor& target = m_weights[which].value;
        const float bound = which == Directions ? 1.7F : 1 / std::sqrt(static_cast<float>(target[0].numel()));
        std::vector<float> values(target.numel());
        std::ranges::generate(values, [&] { return random.uniform(-bound, bound); });
        target.copy_(at::tensor(values).view_as(target));
    }
    for (const at::Tensor& ones : {m_weights[Scale1].value, m_weights[Scale2].value, m_statistics.select(1, 1)}) {
        ones.fill_(1);
    }
    m_mixingSeed = static_cast<std::uint32_t>(random.below(1U << 31U));
}

std::unique_ptr<Pass> SoundClassifier::makePass(std::int64_t batchSize, PassUse use) const
{
    return std::make_unique<WindowPass>(*this, batchSize, use);
}

NamedTensors SoundClassifier::namedTensors() const
{
    NamedTensors tensors{{"statistics", m_statistics}};
    for (const char* name :
         {"layers.0.weight", "layers.0.scale", "layers.0.bias", "layers.1.weight", "layers.1.scale", "layers.1.bias",
          "layers.2.weight", "layers.2.bias", "head.weight", "head.bias", "directions"}) {
        tensors.emplace_back(name, m_weights[tensors.size() - 1].value);
    }
    return tensors;
}

SampleArray SoundClassifier::embed(const SampleArray& samples, std::span<const Case> cases, JobControl& control) const
{
    std::vector<float> values;
    for (const Case& source : cases) {
        control.checkpoint();
        std::ranges::copy(toVector(embeddingOfClip(uploaded(samples.frames(source.sample)))),
                          std::back_inserter(values));
    }
    return {std::move(values), embeddingWidth};
}

std::vector<float> SoundClassifier::slopeAwayFrom(std::span<const float> goal, std::span<const float> frames) const
{
    const at::Tensor clip = uploaded(frames).requires_grad_();
    (embeddingOfClip(clip) - backend().upload(Points{.width = goal.size(), .values = {goal.begin(), goal.end()}}))
        .square()
        .sum()
        .backward();
    return toVector(clip.grad());
}

at::Tensor SoundClassifier::embeddingOf(const at::Tensor& frames, const std::vector<at::Tensor>& weights,
                                        bool isTraining) const
{
    // As matrix products over [B, T, width]: LibTorch's own convolution is slow for such small ones.
    const at::ScalarType type = isTraining ? m_trainingType : at::kFloat;
    const auto convolved = [type](const at::Tensor& input, const at::Tensor& filters, std::int64_t stride) {
        const std::int64_t length = filters.size(2);
        const at::Tensor padded = at::constant_pad_nd(input.to(type), {0, 0, length / 2, length / 2});
        std::vector<at::Tensor> taps;
        taps.reserve(length);
        for (std::int64_t tap = 0; tap < length; ++tap) {
            taps.push_back(padded.slice(1, tap, tap + input.size(1), stride));
        }
        return at::cat(taps, 2).matmul(filters.transpose(1, 2).flatten(1).to(type).t()).to(at::kFloat);
    };
    at::Tensor hidden = frames;
    for (const Weight filters : {Filters1, Filters2}) {
        const at::Tensor sums = convolved(hidden, weights[filters], 2);
        const at::Tensor running = m_statistics[filters == Filters1 ? 0 : 1];
        hidden = at::batch_norm(sums.flatten(0, 1), weights[filters + 1], weights[filters + 2], running[0], running[1],
                                isTraining, 0.1, 1e-5, false)
                     .relu()
                     .view_as(sums);
    }
    hidden = (convolved(hidden, weights[Filters3], 1) + weights[Shift3]).relu();
    return unitRows(
        at::linear(at::cat({hidden.mean(1), std::get<0>(hidden.max(1))}, 1), weights[Head], weights[HeadShift]));
}

at::Tensor SoundClassifier::embeddingOfClip(const at::Tensor& frames) const
{
    std::vector<at::Tensor> weights;
    std::ranges::transform(m_weights, std::back_inserter(weights), &Parameter::value);
    const at::Tensor scaling = inputScaling().narrow(1, 0, m_bands);
    return embeddingOf(((frames - scaling[0]) * scaling[1]).unsqueeze(0), weights, false);
}

at::Tensor SoundClassifier::uploaded(std::span<const float> frames) const
{
    return backend().upload(
        Points{.width = static_cast<std::size_t>(m_bands), .values = {frames.begin(), frames.end()}});
}

} // namespace oddscope
