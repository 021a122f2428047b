#include "core/detectors/methods/methods.h"
#include "core/detectors/methods/model_detector.h"
#include "core/detectors/methods/network_settings.h"
#include "core/numeric/message.h"

#include <ATen/ATen.h>

#include <numbers>

namespace oddscope {
namespace {

constexpr int mostIterations = 50;
constexpr double tolerance = 1e-3;
constexpr float leastWeight = 1e-30F;

/// [rows, references]
at::Tensor squaredDistances(const at::Tensor& rows, const at::Tensor& references, const at::Tensor& referenceSquares)
{
    return at::mm(rows, references.t()).mul_(-2).add_(referenceSquares).add_(rows.square().sum(1, true)).clamp_min_(0);
}

/// Kim and Scott's kernelised iteratively reweighted least squares. `weigh` turns each sample's distance from the
/// estimate, in the kernel's space, into its next weight. Returns the last distances.
at::Tensor reweigh(const at::Tensor& kernel, at::Tensor& weights,
                   const std::function<at::Tensor(const at::Tensor&)>& weigh, JobControl& control)
{
    at::Tensor distances;
    for (int iteration = 0; iteration < mostIterations; ++iteration) {
        control.checkpoint();
        const at::Tensor products = at::mv(kernel, weights);
        distances = (1 - (2 * products) + at::dot(weights, products)).clamp_min_(1e-12).sqrt_();
        const at::Tensor next = weigh(distances).clamp_min(leastWeight);
        const at::Tensor before = std::exchange(weights, next / next.sum());
        if ((weights - before).abs().sum().item<double>() < tolerance) {
            break;
        }
    }
    return distances;
}

/// Hampel's loss, with its corners at quantiles of the distances under the absolute loss.
at::Tensor robustWeights(const at::Tensor& kernel, JobControl& control)
{
    at::Tensor weights = at::full({kernel.size(0)}, 1 / static_cast<double>(kernel.size(0)), kernel.options());
    const at::Tensor distances =
        reweigh(kernel, weights, [](const at::Tensor& each) { return each.reciprocal(); }, control);
    const at::Tensor full = distances.quantile(0.5);
    const at::Tensor falling = distances.quantile(0.95);
    const at::Tensor none = distances.max();
    reweigh(
        kernel, weights,
        [&](const at::Tensor& each) {
            return (full / each).clamp_max_(1) * ((none - each) / (none - falling).clamp_min(1e-9)).clamp_(0, 1);
        },
        control);
    return weights;
}

/// A weighted sum of Gaussians of one width, on some training rows. Places that no row fills have no weight.
class KernelDensity : public Model {
public:
    explicit KernelDensity(const DetectorSetup& setup)
        : Model(Inputs(setup), Backend(setup.device)),
          references(backend().zeros({setup.settings.integer("references"), inputs().width})),
          weights(backend().zeros({references.size(0)})),
          variance(backend().zeros({1}))
    {
    }

    void initialise(Random& /*random*/, std::size_t /*rowCount*/) override { weights.zero_(); }
    [[nodiscard]] std::vector<ParameterBlock> blocks() const override { return {}; }
    [[nodiscard]] std::unique_ptr<Pass> makePass(std::int64_t batchSize, PassUse use) const override;
    [[nodiscard]] NamedTensors namedTensors() const override
    {
        return {{"references", references}, {"weights", weights}, {"variance", variance}};
    }

    at::Tensor references;
    at::Tensor weights;
    at::Tensor variance;
};

class DensityPass : public Pass {
public:
    DensityPass(const KernelDensity& model, std::int64_t batchSize, PassUse use)
        : Pass(model, batchSize, use), m_model(&model)
    {
    }

    void forward() override
    {
        const auto used = m_model->weights.count_nonzero().item<std::int64_t>();
        m_references = m_model->references.narrow(0, 0, used);
        m_logTerms = squaredDistances(input(), m_references, m_references.square().sum(1))
                         .mul_(-0.5 / m_model->variance)
                         .add_(m_model->weights.narrow(0, 0, used).log());
        at::sub_out(losses(), (2 * std::numbers::pi * m_model->variance).log() * input().size(1) / 2,
                    m_logTerms.logsumexp(1));
    }

    void backward() override { throw std::logic_error("A kernel density has no gradient."); }

    /// The references, each weighted by its part in the row's density.
    Prediction predict() override
    {
        const at::Tensor shares = m_logTerms.softmax(1);
        const at::Tensor mean = at::mm(shares, m_references);
        const at::Tensor spread = (at::mm(shares, m_references.square()) - mean.square()).clamp_min_(0);
        const at::Tensor errors = ((input() - mean).square() + spread) / (2 * m_model->variance);
        return {.mean = mean, .deviation = (spread + m_model->variance).sqrt_(), .errors = errors};
    }

private:
    const KernelDensity* m_model;
    at::Tensor m_references;
    at::Tensor m_logTerms;
};

std::unique_ptr<Pass> KernelDensity::makePass(std::int64_t batchSize, PassUse use) const
{
    return std::make_unique<DensityPass>(*this, batchSize, use);
}

class RobustKernelDensity : public ModelDetector {
public:
    explicit RobustKernelDensity(const DetectorSetup& setup)
        : ModelDetector(setup, std::make_unique<KernelDensity>(setup), "density", LossCurve::Network::Likelihood)
    {
    }

    FitSummary fit(const TrainingData& data, std::uint32_t seed, JobControl& control, FitMonitor& /*monitor*/) override
    {
        auto& model = modelAs<KernelDensity>();
        Random random(seed, "references");
        std::vector<Row> rows = someRowsOf(data.samples, data.training, 64 * model.references.size(0));
        model.initialise(random, rows.size());
        model.fitScaling(data, control);
        random.shuffle(rows);
        rows.resize(std::min<std::size_t>(rows.size(), model.references.size(0)));
        scorer().evaluator().run(*model.backend().rowsOf(data.samples), rows, control,
                                 [&model](Pass& pass, std::int64_t first, std::int64_t count) {
                                     model.references.narrow(0, first, count).copy_(pass.input().narrow(0, 0, count));
                                 });

        const at::Tensor used = model.references.narrow(0, 0, std::ssize(rows));
        const at::Tensor squares = used.square().sum(1);
        at::Tensor kernel = squaredDistances(used, used, squares);
        // A row and its copies are at a distance of mere rounding, and are not each other's neighbours.
        const at::Tensor nearest =
            kernel.masked_fill(kernel <= (1e-5 * squares).unsqueeze(1) + 1e-9, HUGE_VALF).amin(1);
        model.variance.copy_(nearest.nan_to_num(1, 1).median() * std::pow(settings().real("bandwidth"), 2));
        control.setProgress(0.5);
        model.weights.narrow(0, 0, used.size(0))
            .copy_(robustWeights(kernel.mul_(-0.5 / model.variance).exp_(), control));
        control.setProgress(1);
        return {};
    }
};

} // namespace

Method robustKernelDensity()
{
    using Type = SettingSpec::Type;
    std::vector<SettingSpec> specs{
        scalingSetting(),
        numberSetting(Type::Integer, "references", Core::tr("References"), {2, 16'384}, {"2048", "", "", "", "4096"},
                      Core::tr("The most training rows that carry a kernel, drawn by seed. The fit takes their square "
                               "in time and memory.")),
        numberSetting(Type::Real, "bandwidth", Core::tr("Bandwidth"), {0.01, 100}, {"1"},
                      Core::tr("The kernel's deviation, in median distances from a row to its nearest neighbour."))};
    specs[1].group = specs[2].group = Core::tr("Kernel density");
    return {.name = "rkde",
            .title = "RKDE",
            .summary =
                Core::tr("A kernel density that gives outlying training samples less weight, after Kim and Scott."),
            .settings = specs,
            .usesContext = false,
            .givesLikelihood = true,
            .estimateWork =
                [](const DetectorSetup& setup, std::size_t rowCount) {
                    const double count = std::min(setup.settings.real("references"), static_cast<double>(rowCount));
                    return count * count * static_cast<double>(setup.rowWidth + 500) / 3;
                },
            .makeDetector = [](const DetectorSetup& setup) { return std::make_unique<RobustKernelDensity>(setup); }};
}

} // namespace oddscope
