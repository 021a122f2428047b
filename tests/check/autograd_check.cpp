#include "core/detectors/network/plain_model.h"
#include "core/detectors/network/stepper.h"
#include "core/detectors/registry.h"
#include "core/numeric/text.h"
#include "tests/check/checks.h"

#include <ATen/ATen.h>
#include <torch/csrc/autograd/autograd.h>
#include <torch/optim/adam.h>

#include <iostream>

namespace oddscope {
namespace {

// Odd sizes, so that the vector loops' remainders are exercised.
constexpr std::int64_t rowCount = 37;
constexpr std::int64_t inputWidth = 21;
constexpr std::int64_t contextCount = 4;
constexpr std::int64_t conditionWidth = 5;
constexpr double tolerance = 1e-4;

struct Scenario {
    std::string name;
    Objective objective;
    std::vector<bool> modulated;
    bool scalesInput = false;
};

/// A network with random weights and conditions, and one batch for it in which the last context does not occur.
struct Fixture {
    Fixture(const Scenario& scenario, const Backend& backend)
        : objective(scenario.objective),
          model({inputWidth, scenario.scalesInput},
                {.widths = {inputWidth, 19, 7, objective == Objective::Context ? contextCount : inputWidth},
                 .modulated = scenario.modulated,
                 .contextCount = contextCount,
                 .conditionWidth = conditionWidth},
                objective, backend),
          network(model.network())
    {
        at::manual_seed(0);
        Random random(0, "check");
        model.initialise(random, rowCount);
        network.setConditions(2 * at::randn({contextCount, conditionWidth}), 1);
        input = at::randn({rowCount, inputWidth}).to(network.flat().value.device());
        if (scenario.scalesInput) {
            model.inputScaling().copy_(at::rand({2, inputWidth}) + 0.5);
        }
        std::vector<std::int64_t> numbers(rowCount);
        std::ranges::iota(numbers, 0);
        rows = backend.upload(numbers);
        contexts = rows % (contextCount - 1);
    }

    /// The model as the paper writes it, with gamma and beta per row, as a function of all parameters.
    [[nodiscard]] at::Tensor plainLoss(const at::Tensor& parameters) const
    {
        const auto apply = [&parameters](const Network::Linear& linear, const at::Tensor& values) {
            const auto own = [&parameters](const at::Tensor& view) {
                return parameters.narrow(0, view.storage_offset(), view.numel()).view(view.sizes());
            };
            return at::linear(values, own(linear.weight.value), own(linear.bias.value));
        };
        const at::Tensor& scaling = model.inputScaling();
        const at::Tensor scaled = scaling.defined() ? (input - scaling[0]) * scaling[1] : input;
        at::Tensor values = scaled;
        std::int64_t offset = 0;
        for (std::size_t layer = 0; layer < network.layers().size(); ++layer) {
            values = apply(network.layers()[layer], values);
            if (network.isModulated(layer)) {
                const at::Tensor film = apply(network.film(), network.conditions().index_select(0, contexts));
                const std::int64_t width = values.size(1);
                values = (film.narrow(1, offset, width) * values) + film.narrow(1, offset + width, width);
                offset += 2 * width;
            }
            values = layer + 1 < network.layers().size() ? values.relu() : values;
        }
        return objective == Objective::Context ? at::cross_entropy_loss(values, contexts)
                                               : at::mse_loss(values, scaled);
    }

    Objective objective;
    PlainModel model;
    Network& network;
    at::Tensor input;
    at::Tensor rows;
    at::Tensor contexts;
};

double relativeGap(const at::Tensor& actual, const at::Tensor& expected)
{
    return ((actual - expected).norm() / expected.norm()).item<double>();
}

/// The worst of the loss and of each parameter tensor's gradient.
double gradientGap(const Fixture& fixture)
{
    const Network& network = fixture.network;
    const at::Tensor parameters = network.flat().value.clone().requires_grad_();
    const at::Tensor loss = fixture.plainLoss(parameters);
    const at::Tensor expected = torch::autograd::grad({loss}, {parameters}).front();

    PlainPass pass(fixture.model, rowCount, PassUse::Training);
    // Twice, to catch a gradient that accumulates.
    for (int repeat = 0; repeat < 2; ++repeat) {
        pass.load(fixture.input, at::stack({fixture.rows, fixture.contexts}));
        pass.forward();
        pass.backward();
    }
    std::vector<double> gaps{relativeGap(pass.losses().mean(), loss)};
    std::vector<Network::Linear> linears = network.layers();
    if (network.hasFilm()) {
        linears.push_back(network.film());
    }
    for (const Network::Linear& linear : linears) {
        for (const at::Tensor& actual : {linear.weight.gradient, linear.bias.gradient}) {
            gaps.push_back(relativeGap(actual.flatten(), expected.narrow(0, actual.storage_offset(), actual.numel())));
        }
    }
    return at::tensor(gaps).max().item<double>();
}

/// Of the distance travelled in full-batch steps.
double adamGap(const Fixture& fixture)
{
    constexpr int steps = 8;
    const at::Tensor start = fixture.network.flat().value.clone();
    const at::Tensor parameters = start.clone().requires_grad_();
    torch::optim::Adam adam({parameters}, 0.01);
    for (int step = 0; step < steps; ++step) {
        adam.zero_grad();
        fixture.plainLoss(parameters).backward();
        adam.step();
    }

    std::vector<Row> rows;
    rows.reserve(rowCount);
    for (std::int64_t row = 0; row < rowCount; ++row) {
        rows.push_back({.index = row, .context = fixture.contexts[row].item<std::int64_t>()});
    }
    const Settings settings(methodNamed("ae").settings, Recipe::Paper, {{"learning_rate", "0.01"}});
    Stepper stepper(fixture.model, TrainingPlan(settings, "", rowCount), fixture.input, rows, Random(0, "check"));
    for (int half = 0; half < 2; ++half) {
        stepper.take(steps / 2, [] { return true; });
    }
    return relativeGap(fixture.network.flat().value - start, parameters - start);
}

bool checkBackend(const std::string& name, const Backend& backend)
{
    bool allAgree = true;
    std::cout << '\n' << name << ", against autograd and LibTorch's Adam\n";
    for (const Scenario& scenario : {Scenario{"autoencoder", Objective::Reconstruction, {}},
                                     Scenario{"FiLM on all layers", Objective::Reconstruction, {true, true, true}},
                                     Scenario{"FiLM on one layer", Objective::Reconstruction, {false, true, false}},
                                     Scenario{"scaled input", Objective::Reconstruction, {}, true},
                                     Scenario{"discriminator", Objective::Context, {}}}) {
        const Fixture fixture(scenario, backend);
        const double gradients = gradientGap(fixture);
        const double steps = adamGap(fixture);
        allAgree = reportCheck(gradients < tolerance && steps < tolerance,
                               scenario.name + ": gradients differ by " + exactText(static_cast<float>(gradients)) +
                                   ", steps by " + exactText(static_cast<float>(steps))) &&
                   allAgree;
    }
    // The second half lies exactly between two bfloat16s.
    const at::Tensor values =
        backend.zeros({2000}).copy_(at::cat({at::randn({1000}).pow(9), 1 + (at::arange(1000) / 256)}));
    at::Tensor rounded = backend.zeros({2000}, at::kBFloat16);
    at::Tensor widened = at::zeros_like(values);
    const bool roundsAlike = backend.kernels()
                                 .convert(backend.kernels().convert(values, rounded), widened)
                                 .equal(values.to(at::kBFloat16).to(at::kFloat));
    return reportCheck(roundsAlike, "rounding to bfloat16") && allAgree;
}

} // namespace

bool checkAgainstAutograd()
{
    bool allAgree = checkBackend("cpu, loop kernels", Backend(Device(), loopKernels()));
    for (const DeviceInfo& info : availableDevices()) {
        allAgree =
            checkBackend(info.device.name() + ", ATen kernels", Backend(info.device, tensorKernels())) && allAgree;
    }
    return allAgree;
}

} // namespace oddscope
