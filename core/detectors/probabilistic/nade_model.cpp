#include "core/detectors/probabilistic/nade_model.h"

#include "core/detectors/network/network_flow.h"
#include "core/detectors/probabilistic/noise.h"

#include <ATen/ATen.h>

namespace oddscope {
namespace {

/// Keeps a wild input from overflowing a variance.
constexpr double largestLogNoise = 20;

/// For each value of a row, its column. A category's one-hot values are seen and predicted together.
std::vector<std::int64_t> columnsOf(const Model::Inputs& inputs)
{
    const std::vector<std::int64_t>& groups = inputs.layout.groupWidths;
    std::vector<std::int64_t> columns(inputs.width - std::reduce(groups.begin(), groups.end()));
    std::ranges::iota(columns, 0);
    std::int64_t next = std::ssize(columns);
    for (const std::int64_t width : groups) {
        columns.insert(columns.end(), width, next++);
    }
    return columns;
}

} // namespace

class NadeModel::NadePass : public LikelihoodPass {
public:
    NadePass(const NadeModel& model, std::int64_t batchSize, PassUse use)
        : LikelihoodPass(model, batchSize, use),
          m_columnOfValue(model.backend().upload(columnsOf(model.inputs()))),
          m_columnCount(columnsOf(model.inputs()).back() + 1),
          m_stageCount(std::min(m_columnCount, model.m_mostStages)),
          m_noise(model.backend(), "order", (isTraining() ? batchSize : 1) * (m_columnCount + 1)),
          m_flow(model.m_network, contexts(), use)
    {
    }

    void backward() override
    {
        at::Tensor outputDelta = m_flow.delta().narrow(1, 0, input().size(1));
        at::Tensor noiseDelta = m_flow.delta().slice(1, input().size(1));
        likelihood().backward(outputDelta, noiseDelta);
        m_flow.backward(nullptr);
    }

private:
    void evaluate(Draw draw, at::Tensor& losses) override
    {
        const at::Tensor noise = m_noise.of(draw).view({-1, m_columnCount + 1});
        const at::Tensor priorities = noise.narrow(1, 0, m_columnCount);
        at::Tensor outputs;
        at::Tensor weights = observed();
        if (isTraining()) {
            // The last number's rank among them all is uniform, and so is the number of columns that are seen.
            const at::Tensor unseen = priorities.ge(noise.narrow(1, m_columnCount, 1)).to(at::kFloat);
            outputs = m_flow.forward(shown().mul_((1 - unseen.index_select(1, m_columnOfValue)).repeat({1, 2})), {});
            weights =
                (unseen * (m_columnCount + 1) / unseen.sum(1, true).clamp_min_(1)).index_select(1, m_columnOfValue);
            weights = observed().defined() ? weights * observed() : weights;
        } else {
            const at::Tensor ranks = priorities.argsort().argsort();
            outputs = outputsInStages(
                at::floor_divide(ranks * m_stageCount, m_columnCount).index_select(1, m_columnOfValue), draw);
        }
        likelihood().setNoise(outputs.slice(1, input().size(1)).clamp_max(largestLogNoise));
        likelihood().setOutputs(outputs.narrow(1, 0, input().size(1)));
        likelihood().evaluate(input(), weights, losses);
    }

    /// What the network gets if it sees all: the values, and 1 for each that is there.
    [[nodiscard]] at::Tensor shown() const
    {
        return observed().defined() ? at::cat({input() * observed(), observed()}, 1)
                                    : at::constant_pad_nd(input(), {0, input().size(1)}, 1);
    }

    /// Each value's outputs, from the values of the stages before its own. `stages` is [1, values].
    at::Tensor outputsInStages(const at::Tensor& stages, Draw draw)
    {
        const at::Tensor all = shown();
        at::Tensor seen = at::empty_like(all);
        const at::Tensor outputs = at::zeros_like(m_flow.delta());
        // [stages, 2 values]: how many stages lie between each and the value's own.
        const at::Tensor ahead = stages.repeat({1, 2}) - at::arange(m_stageCount, stages.options()).unsqueeze(1);
        const at::Tensor isSeen = ahead.lt(0).to(at::kFloat);
        const at::Tensor isDue = ahead.narrow(1, 0, outputs.size(1)).eq(0).to(at::kFloat);
        for (std::int64_t stage = 0; stage < m_stageCount; ++stage) {
            outputs.addcmul_(m_flow.forward(at::mul_out(seen, all, isSeen[stage]),
                                            {.repeatsParameters = draw.repeatsParameters || stage > 0}),
                             isDue[stage]);
        }
        return outputs;
    }

    at::Tensor m_columnOfValue;
    std::int64_t m_columnCount;
    std::int64_t m_stageCount;
    Noise m_noise;
    NetworkFlow m_flow;
};

NadeModel::NadeModel(const DetectorSetup& setup)
    : LikelihoodModel(setup), m_network(shapeFor(setup), backend()), m_mostStages(setup.settings.integer("stages"))
{
}

Network::Shape NadeModel::shapeFor(const DetectorSetup& setup)
{
    const auto width = static_cast<std::int64_t>(setup.rowWidth);
    std::vector<std::int64_t> widths = setup.settings.widths("layers");
    widths.insert(widths.begin(), 2 * width);
    // A Gaussian's variance depends on what has been seen, so it is an output too.
    widths.push_back(width + LikelihoodLayout(setup).gaussians);
    return {.widths = widths};
}

void NadeModel::initialise(Random& random, std::size_t rowCount)
{
    LikelihoodModel::initialise(random, rowCount);
    m_network.initialise(random, rowCount);
}

std::unique_ptr<Pass> NadeModel::makePass(std::int64_t batchSize, PassUse use) const
{
    return std::make_unique<NadePass>(*this, batchSize, use);
}

} // namespace oddscope
