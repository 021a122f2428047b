#include "core/detectors/methods/network_settings.h"

namespace oddscope {
namespace {

using Type = SettingSpec::Type;

struct Defaults {
    std::string standard;
    std::string paper;
};

/// The settings that each trained network has of its own.
struct NetworkDefaults {
    std::string keyPrefix;
    std::string layersHelp;
    std::string layers;
    std::string steps;
    std::string paperEpochs;
    Defaults rate;
};

SettingSpec number(Type type, std::string key, std::string label, std::pair<double, double> range, Defaults values,
                   std::string help)
{
    return {.key = std::move(key),
            .label = std::move(label),
            .type = type,
            .minimum = range.first,
            .maximum = range.second,
            .defaultValue = std::move(values.standard),
            .paperValue = std::move(values.paper),
            .help = std::move(help)};
}

SettingSpec choice(std::string key, std::string label, std::vector<std::string> choices, Defaults values,
                   std::string help)
{
    SettingSpec spec = number(Type::Choice, std::move(key), std::move(label), {}, std::move(values), std::move(help));
    spec.choices = std::move(choices);
    return spec;
}

void addNetwork(std::vector<SettingSpec>& specs, const NetworkDefaults& network)
{
    const std::string& prefix = network.keyPrefix;
    SettingSpec steps = number(Type::Integer, prefix + "steps", "Steps", {0, 1e9}, {network.steps, "0"},
                               "The length of training in batches, with 16 validations on the way.");
    SettingSpec epochs = number(Type::Integer, prefix + "epochs", "Epochs", {0, 1e6}, {"0", network.paperEpochs},
                                "The length of training in passes over the data, with a validation after each.");
    steps.alternative = epochs.key;
    epochs.alternative = steps.key;
    specs.insert(specs.end(),
                 {number(Type::Widths, prefix + "layers", "Layers", {1, 4096}, {network.layers, network.layers},
                         network.layersHelp),
                  steps, epochs,
                  number(Type::Integer, prefix + "batch", "Batch size", {1, 8192}, {"256", "256"}, "Rows per step."),
                  number(Type::Real, prefix + "learning_rate", "Learning rate", {1e-8, 100}, network.rate,
                         "Adam's rate; under the one-cycle schedule, its peak.")});
}

} // namespace

std::vector<SettingSpec> autoencoderSettings()
{
    std::vector<SettingSpec> specs;
    addNetwork(specs, {.keyPrefix = "",
                       .layersHelp = "The encoder's widths, down to the bottleneck. The decoder mirrors them.",
                       .layers = "128,64,32",
                       .steps = "1600",
                       .paperEpochs = "3000",
                       .rate = {"0.008", "0.0001"}});
    specs.push_back(choice("schedule", "Schedule", {"one-cycle", "constant"}, {"one-cycle", "constant"},
                           "One-cycle raises the learning rate over the first 15% of the steps, then lowers it to 0."));
    specs.push_back(number(Type::Real, "train_share", "Share of data", {0.001, 1}, {"1", "0.333"},
                           "The share of each context's training and validation samples that is used."));
    return specs;
}

std::vector<SettingSpec> candeSettings()
{
    std::vector<SettingSpec> specs = autoencoderSettings();
    specs.push_back(choice("film", "FiLM layers", {"hidden", "inner", "all"}, {"hidden", "inner"},
                           "Which layers the context modulates: all but the output (hidden), all but the first and "
                           "the output (inner), or all."));
    return specs;
}

std::vector<SettingSpec> candeEmbeddingSettings()
{
    std::vector<SettingSpec> specs = candeSettings();
    const std::size_t first = specs.size();
    addNetwork(specs, {.keyPrefix = "discriminator_",
                       .layersHelp = "The discriminator's widths before its embedding layer.",
                       .layers = "256,128,128",
                       .steps = "500",
                       .paperEpochs = "300",
                       .rate = {"0.003", "0.0001"}});
    specs.push_back(choice("discriminator_scaling", "Scaling", {"centred", "min-max"}, {"centred", "min-max"},
                           "Min-max scales each dimension of the context embeddings to [0, 1]. Centred also subtracts "
                           "the contexts' mean and slows FiLM in proportion to the width, which keeps wide embeddings "
                           "stable."));
    for (SettingSpec& spec : std::span(specs).subspan(first)) {
        spec.group = "Context discriminator";
    }
    return specs;
}

} // namespace oddscope
