#include "core/detectors/methods/autoencoder.h"

#include "core/detectors/methods/network_settings.h"
#include "core/detectors/network/stepper.h"
#include "core/numeric/message.h"

#include <numeric>

#include <ATen/ATen.h>

namespace oddscope {

Network::Shape autoencoderShape(const DetectorSetup& setup, std::vector<std::int64_t> encoder,
                                std::int64_t conditionWidth)
{
    if (setup.kind == DataKind::Table) {
        // Tables can be narrower than any default, and through a bottleneck as wide as its input everything passes.
        encoder.back() = std::min(encoder.back(), static_cast<std::int64_t>((setup.rowWidth + 1) / 2));
    }
    encoder.insert(encoder.begin(), static_cast<std::int64_t>(setup.rowWidth));
    Network::Shape shape{.widths = encoder,
                         .contextCount = static_cast<std::int64_t>(setup.contextCount),
                         .conditionWidth = conditionWidth,
                         .addedContextCount = static_cast<std::int64_t>(setup.addedContextCount)};
    shape.widths.insert(shape.widths.end(), encoder.rbegin() + 1, encoder.rend());
    if (conditionWidth > 0) {
        const std::string& film = setup.settings.choice("film");
        shape.modulated.assign(shape.widths.size() - 1, true);
        shape.modulated.front() = film != "inner";
        shape.modulated.back() = film == "all";
        if (!std::ranges::contains(shape.modulated, true)) {
            throw Error(
                Core::tr("An autoencoder with one hidden layer has no inner layer for FiLM. Set film to hidden."));
        }
    }
    return shape;
}

std::unique_ptr<PlainModel> makeAutoencoder(const DetectorSetup& setup, const std::vector<std::int64_t>& encoder,
                                            std::int64_t conditionWidth)
{
    return std::make_unique<PlainModel>(Model::Inputs(setup), autoencoderShape(setup, encoder, conditionWidth),
                                        Objective::Reconstruction, Backend(setup.device));
}

Points bottleneckOf(ModelScorer& autoencoder, const SampleArray& samples, std::span<const Case> cases,
                    JobControl& control)
{
    return autoencoder.evaluator().meansOf(
        samples, cases, control, [](Pass& pass) { return dynamic_cast<PlainPass&>(pass).flow().bottleneck(); });
}

double autoencoderWork(const DetectorSetup& setup, std::size_t rowCount)
{
    return workOfEncoder(setup, setup.settings.widths("layers"), rowCount);
}

double workOfEncoder(const DetectorSetup& setup, const std::vector<std::int64_t>& encoder, std::size_t rowCount)
{
    return trainingWork(autoencoderShape(setup, encoder, 0).multiplyAdds(), {}, setup.settings, rowCount);
}

AutoencoderDetector::AutoencoderDetector(const DetectorSetup& setup, std::int64_t conditionWidth)
    : AutoencoderDetector(setup, makeAutoencoder(setup, setup.settings.widths("layers"), conditionWidth))
{
}

AutoencoderDetector::AutoencoderDetector(const DetectorSetup& setup, std::unique_ptr<PlainModel> model)
    : ModelDetector(setup, std::move(model), "autoencoder", LossCurve::Network::Autoencoder)
{
}

Placement AutoencoderDetector::embed(Space space, const SampleArray& samples, std::span<const Case> cases,
                                     JobControl& control)
{
    return space == Space::Bottleneck ? Placement{.means = bottleneckOf(scorer(), samples, cases, control)}
                                      : ModelDetector::embed(space, samples, cases, control);
}

void AutoencoderDetector::extend(const NamedArrays& weights, const TrainingData& data, JobControl& control)
{
    auto& model = modelAs<PlainModel>();
    const at::Tensor& added = model.network().addedFilm().value;
    NamedArrays grown = weights;
    Array& rows = grown["autoencoder.added_film"];
    rows.shape = added.sizes().vec();
    std::get<std::vector<float>>(rows.values).resize(added.numel());
    load(grown);

    // It starts as the context that rebuilds its samples best.
    const std::shared_ptr<const at::Tensor> source = model.backend().rowsOf(data.samples);
    const at::Tensor table = model.network().filmTable();
    std::vector<Row> some = someRowsOf(data.samples, data.training, 256);
    std::vector<double> losses;
    for (std::int64_t context = 0; context + 1 < table.size(0); ++context) {
        std::ranges::for_each(some, [context](Row& row) { row.context = context; });
        const std::vector<float> own = scorer().evaluator().losses(*source, some, control);
        losses.push_back(std::reduce(own.begin(), own.end(), 0.0));
    }
    added[-1].copy_(table[std::ranges::min_element(losses) - losses.begin()]);

    std::vector<SettingSpec> specs;
    addTrainingSettings(specs, {.steps = {"512"}, .batch = {"128"}, .rate = {"0.05"}});
    const TrainingPlan plan(Settings(specs, Recipe::Default, {}), "", countRows(data.samples, data.training));
    Stepper stepper(model, plan, *source, rowsOf(data.samples, data.training), Random(0, "added context"));
    while (stepper.stepsTaken() < plan.steps) {
        control.checkpoint();
        stepper.take(Stepper::chunkSize, [] { return true; });
    }
}

void AutoencoderDetector::condition(Network& network, const TrainingData& /*data*/, FitSession& /*session*/)
{
    if (network.hasFilm()) {
        network.setConditions(at::eye(network.conditions().size(0), at::kFloat), 1);
    }
}

void AutoencoderDetector::prepare(const TrainingData& data, FitSession& session)
{
    condition(modelAs<PlainModel>().network(), data, session);
}

} // namespace oddscope
