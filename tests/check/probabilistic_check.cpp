#include "core/detectors/network/network.h"
#include "core/detectors/probabilistic/gp_flow.h"
#include "core/detectors/probabilistic/latent_model.h"
#include "core/detectors/probabilistic/nade_model.h"
#include "core/detectors/registry.h"
#include "tests/check/checks.h"

#include <ATen/ATen.h>

#include "core/detectors/algebra/neighbour_search.h"
#include "core/numeric/text.h"
#include <iostream>
#include <numbers>

namespace oddscope {
namespace {

constexpr std::int64_t rowCount = 23;
constexpr std::int64_t contextCount = 3;
/// Three numbers, two flags, and categories of three and four.
constexpr std::int64_t rowWidth = 12;

/// Prints a line per gap, and remembers whether all were small.
struct Verdicts {
    void judge(const std::string& what, double gap, double tolerance)
    {
        allPass = reportCheck(gap < tolerance, what + ": off by " + exactText(static_cast<float>(gap))) && allPass;
    }

    bool allPass = true;
};

double largestGap(const at::Tensor& one, const at::Tensor& other)
{
    return (one - other).abs().max().item<double>();
}

double kernelGap(GpStack::Kernel kernel, std::int64_t frequencies, const Backend& backend)
{
    Random random(0, "kernel");
    GpStack stack({.widths = {4, 1}, .frequencies = frequencies, .kernel = kernel}, backend, "check");
    stack.initialise(random, 1);
    const at::Tensor logLengths = stack.layers().front().logLengths.value.add_(normalTensor(backend, {4}, random), 0.3);
    const at::Tensor variance = (2 * stack.layers().front().logAmplitude.value.fill_(-0.2)).exp();
    const at::Tensor rows = normalTensor(backend, {rowCount, 4}, random);
    GpFlow flow(stack, backend.zeros({rowCount}, at::kLong));
    flow.forward(rows, {});

    const at::Tensor scaled = rows / logLengths.exp();
    const at::Tensor norms = at::outer(scaled.norm(2, 1), scaled.norm(2, 1));
    const at::Tensor angles = (at::mm(scaled, scaled.t()) / norms).clamp(-1, 1).acos();
    const at::Tensor exact =
        kernel == GpStack::Kernel::Rbf
            ? (at::cdist(scaled, scaled).square() / -2).exp()
            : norms / std::numbers::pi * (angles.sin() + ((std::numbers::pi - angles) * angles.cos()));
    return largestGap(at::mm(flow.firstFeatures(), flow.firstFeatures().t()), variance * exact) /
           exact.max().item<double>();
}

double divergenceGap(const Backend& backend)
{
    constexpr std::int64_t count = 40;
    constexpr std::uint64_t draws = 4000;
    Random random(0, "divergence");
    const GaussianWeights weights(backend, count);
    weights.flat.value.copy_(normalTensor(backend, {2 * count}, random) / 2);
    const Noise noise(backend, "check", count);
    WeightSample sample(weights);
    const at::Tensor sum = backend.zeros({}, at::kDouble);
    for (std::uint64_t draw = 0; draw < draws; ++draw) {
        sample.draw(noise.of({draw}));
        const at::Tensor& drawn = sample.drawn().value;
        const at::Tensor logPosterior =
            -weights.logDeviation.value -
            (((drawn - weights.mean.value) / weights.logDeviation.value.exp()).square() / 2);
        sum.add_((logPosterior + (drawn.square() / 2)).sum());
    }
    return std::abs((sum.item<double>() / draws / weights.divergence()) - 1);
}

/// Rows of every kind of value, with some missing.
at::Tensor mixedRows(const Backend& backend, bool withGaps)
{
    Random random(0, "rows");
    const at::Tensor noise = normalTensor(backend, {rowCount, rowWidth}, random);
    const auto oneHot = [&](std::int64_t start, std::int64_t width) {
        return at::one_hot(noise.narrow(1, start, width).argmax(1), width);
    };
    at::Tensor rows = at::cat({noise.narrow(1, 0, 3), noise.narrow(1, 3, 2) > 0, oneHot(5, 3), oneHot(8, 4)}, 1);
    if (withGaps) {
        const at::Tensor bits = rows.view(at::kInt).bitwise_and_(-2);
        for (const at::Tensor& gap : {bits[1][0], bits[2][4], bits[3].narrow(0, 5, 3)}) {
            gap.bitwise_or_(1);
        }
    }
    return rows;
}

double likelihoodGap(const Backend& backend)
{
    Random random(0, "likelihood");
    const at::Tensor rows = mixedRows(backend, false);
    const at::Tensor outputs = 3 * normalTensor(backend, rows.sizes(), random);
    const at::Tensor noise = normalTensor(backend, {3}, random);
    Likelihood likelihood({3, 2, {3, 4}}, 0.25, backend);
    at::Tensor losses = backend.zeros({rowCount});
    likelihood.setNoise(noise);
    likelihood.setOutputs(outputs);
    likelihood.evaluate(rows, {}, losses);

    const std::vector<at::Tensor> given = outputs.split_with_sizes({3, 2, 3, 4}, 1);
    const std::vector<at::Tensor> wanted = rows.split_with_sizes({3, 2, 3, 4}, 1);
    const at::Tensor variance = noise.exp() + 0.25;
    return largestGap(
        losses, ((((given[0] - wanted[0]).square() / variance) + (2 * std::numbers::pi * variance).log()).sum(1) / 2) +
                    at::binary_cross_entropy_with_logits(given[1], wanted[1], {}, {}, at::Reduction::None).sum(1) -
                    (given[2].log_softmax(1) * wanted[2]).sum(1) - (given[3].log_softmax(1) * wanted[3]).sum(1));
}

DetectorSetup setupOf(const std::string& method, const SettingValues& changes, Device device)
{
    return {.settings = Settings(methodNamed(method).settings, Recipe::Default, changes, DataKind::Table),
            .rowWidth = rowWidth,
            .contextCount = contextCount,
            .device = device,
            .kind = DataKind::Table,
            .layout = {.binaryCount = 2, .groupWidths = {3, 4}, .isOfTable = true, .trainsWithGaps = true}};
}

at::Tensor batchOf(const Backend& backend, std::int64_t count)
{
    const at::Tensor rows = backend.zeros({count}, at::kLong).copy_(at::arange(count));
    return at::stack({rows, rows % contextCount});
}

/// The worst, over the model's tensors, of how the gradient's length differs from the objective's slope along it.
double gradientGap(Model& model)
{
    Random random(0, "gradients");
    model.initialise(random, 50);
    for (const ParameterBlock& block : model.blocks()) {
        block.parameter.value.add_(normalTensor(model.backend(), block.parameter.value.sizes(), random), 0.1);
    }
    const at::Tensor rows = mixedRows(model.backend(), true);
    // A new pass takes the same first draw.
    const auto objective = [&](bool goesBack) {
        const std::unique_ptr<Pass> pass = model.makePass(rowCount, PassUse::Training);
        pass->load(rows, batchOf(model.backend(), rowCount));
        pass->forward();
        if (goesBack) {
            pass->backward();
        }
        return pass->losses().to(at::kDouble).mean().item<double>() + pass->divergence();
    };
    objective(true);
    std::vector<double> gaps;
    for (const auto& [name, tensor] : model.namedTensors()) {
        for (const ParameterBlock& block : model.blocks()) {
            if (!tensor.is_alias_of(block.parameter.value)) {
                continue;
            }
            const at::Tensor gradient = block.parameter.part(tensor.storage_offset(), tensor.sizes()).gradient.clone();
            // Half along the gradient and half at random, which would show a part that the gradient lacks.
            const at::Tensor noise = normalTensor(model.backend(), tensor.sizes(), random);
            const at::Tensor step = 2e-3 * ((gradient / gradient.norm()) + (noise / noise.norm() / 2));
            tensor.add_(step);
            const double above = objective(false);
            tensor.sub_(step, 2);
            const double slope = (above - objective(false)) / 2;
            tensor.add_(step);
            const auto expected = (gradient * step).sum().item<double>();
            gaps.push_back(std::abs(slope - expected) / (std::abs(expected) + 1e-4));
        }
    }
    return at::tensor(gaps).max().item<double>();
}

void checkGradients(Verdicts& verdicts, Device device)
{
    constexpr double tolerance = 0.04;
    const Backend backend(device);
    const auto stack = [&](std::vector<std::int64_t> widths, GpStack::Shape shape) {
        shape.widths = std::move(widths);
        shape.frequencies = 17;
        shape.deviation = 0.5;
        return std::make_unique<GpStack>(shape, backend, "check");
    };
    const auto network = [&](std::vector<std::int64_t> widths) {
        return std::make_unique<Network>(Network::Shape{.widths = std::move(widths)}, backend);
    };
    const auto judge = [&](const std::string& what, const SettingValues& changes, LatentModel::Parts parts) {
        LatentModel model(setupOf("dgp-gs2", changes, device), std::move(parts));
        verdicts.judge("gradients of " + what, gradientGap(model), tolerance);
    };
    const GpStack::Shape plain{.widths = {}};
    const GpStack::Shape arcs{.widths = {}, .kernel = GpStack::Kernel::ArcCosine, .redrawsOmega = true};
    const GpStack::Shape conditioned{.widths = {}, .contextCount = contextCount};
    judge("one layer", {{"likelihood", "gaussian"}, {"noise", "shared"}},
          {nullptr, stack({rowWidth, rowWidth}, plain)});
    judge("five layers with FiLM", {{"noise", "separate"}},
          {stack({rowWidth, 2, 2, 2}, plain), stack({2, 2, rowWidth}, conditioned), 2});
    judge("arc-cosine layers", {}, {stack({rowWidth, 2}, arcs), stack({2, rowWidth}, arcs), 2});
    judge("a VAE", {}, {network({rowWidth, 9, 4}), network({2, 9, rowWidth}), 2, true});
    judge("a VAE-DGP", {}, {network({rowWidth, 9, 4}), stack({2, 2, rowWidth}, plain), 2, true});
    NadeModel nade(setupOf("nade-2", {{"layers", "9,7"}}, device));
    verdicts.judge("gradients of NADE", gradientGap(nade), tolerance);
}

/// Over all rows of two flags and a category of three.
double nadeTotalGap(const std::string& stages, Device device)
{
    DetectorSetup setup = setupOf("nade-2", {{"stages", stages}}, device);
    setup.rowWidth = 5;
    setup.layout = {.binaryCount = 2, .groupWidths = {3}};
    NadeModel model(setup);
    Random random(0, "total");
    model.initialise(random, 1);
    model.blocks().front().parameter.value.mul_(4);
    const at::Tensor batch = batchOf(model.backend(), 12);
    const at::Tensor rows =
        at::cat({(batch[0] % 2).unsqueeze(1), (batch[0] >= 6).unsqueeze(1), at::one_hot(batch[0] % 3)}, 1)
            .to(at::kFloat);
    const std::unique_ptr<Pass> pass = model.makePass(12, PassUse::Scoring);
    pass->load(rows, batch);
    pass->forward();
    return std::abs((-pass->losses()).exp().sum().item<double>() - 1);
}

double searchGap(std::int64_t referenceCount, std::int64_t count)
{
    Random random(0, "search");
    const Backend backend{Device()};
    const at::Tensor references = normalTensor(backend, {referenceCount, 5}, random) + 100;
    const at::Tensor places = normalTensor(backend, {rowCount, 5}, random) + 100;
    const at::Tensor all = (references - places.unsqueeze(1)).norm(2, 2);
    return largestGap((NeighbourSearch(references).near(places, count) - places.unsqueeze(1)).norm(2, 2),
                      std::get<0>(all.sort(1)).slice(1, 0, count));
}

double productGap()
{
    Random random(0, "product");
    const Backend backend{Device()};
    const at::Tensor left = normalTensor(backend, {rowCount, 40}, random).narrow(1, 3, 35);
    const at::Tensor right = normalTensor(backend, {35, 150}, random).narrow(1, 1, 131);
    at::Tensor product = at::full({rowCount, 131}, NAN, at::kFloat);
    return largestGap(loopKernels().multiply(left, right, product), left.mm(right));
}

double cosineGap()
{
    const at::Tensor phases = at::linspace(-20, 20, 37L * 101, at::kFloat).view({37, 101});
    at::Tensor byLoops = at::empty({37, 202}, at::kFloat);
    at::Tensor byTensors = at::empty_like(byLoops);
    loopKernels().cosinesAndSines(phases, byLoops);
    tensorKernels().cosinesAndSines(phases, byTensors);
    return largestGap(byLoops, byTensors);
}

} // namespace

bool checkProbabilisticModels()
{
    Verdicts verdicts;
    for (const DeviceInfo& info : availableDevices()) {
        std::cout << '\n' << info.device.name() << ", probabilistic models\n";
        const Backend backend(info.device);
        // One feature's estimate deviates by up to the root of 1/2, or of 5, times the kernel's largest value.
        for (const auto& [name, kernel, variance] :
             {std::tuple("RBF", GpStack::Kernel::Rbf, 0.5), {"arc-cosine", GpStack::Kernel::ArcCosine, 5.0}}) {
            for (const std::int64_t frequencies : {100, 10'000, 250'000}) {
                verdicts.judge(std::to_string(frequencies) + ' ' + name + " features against their kernel",
                               kernelGap(kernel, frequencies, backend),
                               3.5 * std::sqrt(variance / static_cast<double>(frequencies)));
            }
        }
        verdicts.judge("the KL divergence against a Monte Carlo estimate", divergenceGap(backend), 0.02);
        verdicts.judge("the likelihoods against ATen's", likelihoodGap(backend), 1e-4);
        verdicts.judge("the same with the ATen kernels", likelihoodGap(Backend(info.device, tensorKernels())), 1e-4);
        checkGradients(verdicts, info.device);
        for (const std::string stages : {"2", "3"}) {
            verdicts.judge("NADE's probabilities in " + stages + " stages against a total of 1",
                           nadeTotalGap(stages, info.device), 1e-5);
        }
    }
    verdicts.judge("the loops' cosines and sines against ATen's", cosineGap(), 5e-6);
    verdicts.judge("oneDNN's product against ATen's", productGap(), 1e-4);
    for (const auto& [references, count] : {std::pair(1, 3), {40, 33}, {1001, 7}}) {
        verdicts.judge("the nearest of " + std::to_string(references) + " against sorting them",
                       searchGap(references, count), 1e-4);
    }
    for (const bool withGaps : {false, true}) {
        const at::Tensor rows = mixedRows(Backend(Device()), withGaps).narrow(1, 3, 9).contiguous();
        const bool areFound = loopKernels().hasGaps(rows) == withGaps && tensorKernels().hasGaps(rows) == withGaps;
        verdicts.judge(withGaps ? "finding gaps" : "finding no gaps", areFound ? 0 : 1, 0.5);
    }
    return verdicts.allPass;
}

} // namespace oddscope
