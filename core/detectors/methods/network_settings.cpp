#include "core/detectors/methods/network_settings.h"

namespace oddscope {
namespace {

using Type = SettingSpec::Type;

/// The settings that each trained network has of its own.
struct NetworkDefaults {
    std::string keyPrefix;
    std::string layersHelp;
    SettingDefaults layers;
    SettingDefaults steps;
    SettingDefaults epochs;
    SettingDefaults batch;
    SettingDefaults rate;
};

void addNetwork(std::vector<SettingSpec>& specs, const NetworkDefaults& network)
{
    const std::string& prefix = network.keyPrefix;
    SettingSpec steps = numberSetting(Type::Integer, prefix + "steps", "Steps", {0, 1e9}, network.steps,
                                      "The length of training in batches, with 16 validations on the way.");
    SettingSpec epochs = numberSetting(Type::Integer, prefix + "epochs", "Epochs", {0, 1e6}, network.epochs,
                                       "The length of training in passes over the data, with a validation after each.");
    steps.alternative = epochs.key;
    epochs.alternative = steps.key;
    specs.insert(
        specs.end(),
        {numberSetting(Type::Widths, prefix + "layers", "Layers", {1, 4096}, network.layers, network.layersHelp), steps,
         epochs,
         numberSetting(Type::Integer, prefix + "batch", "Batch size", {1, 8192}, network.batch, "Rows per step."),
         numberSetting(Type::Real, prefix + "learning_rate", "Learning rate", {1e-8, 100}, network.rate,
                       "Adam's rate; under the one-cycle schedule, its peak.")});
}

} // namespace

std::vector<SettingSpec> autoencoderSettings()
{
    std::vector<SettingSpec> specs;
    addNetwork(specs, {.keyPrefix = "",
                       .layersHelp = "The encoder's widths, down to the bottleneck. The decoder mirrors them.",
                       .layers = {"128,64,32", "", "64,64,8", "64,64,8"},
                       .steps = {"1600", "0", "4000"},
                       .epochs = {"0", "3000", "", "100"},
                       .batch = {"256"},
                       .rate = {"0.008", "0.0001", "0.016"}});
    specs.push_back(
        choiceSetting("schedule", "Schedule", {"one-cycle", "constant"}, {"one-cycle", "constant"},
                      "One-cycle raises the learning rate over the first 15% of the steps, then lowers it to 0."));
    specs.push_back(numberSetting(Type::Real, "train_share", "Share of data", {0.001, 1}, {"1", "0.333", "", "1"},
                                  "The share of each context's training and validation samples that is used."));
    specs.push_back(
        choiceSetting("scaling", "Input scaling", {"none", "standard"}, {"none", "", "standard"},
                      "Standard gives each band or pixel a mean of 0 and a deviation of 1 over the training samples."));
    return specs;
}

std::vector<SettingSpec> candeSettings()
{
    std::vector<SettingSpec> specs = autoencoderSettings();
    specs.push_back(
        choiceSetting("film", "FiLM layers", {"hidden", "inner", "all"}, {"hidden", "inner", "all"},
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
                       .layers = {"256,128,128", "", "", "512,512,256,128,128"},
                       .steps = {"500", "0", "1000"},
                       .epochs = {"0", "300", "", "50"},
                       .batch = {"256", "", "", "512"},
                       .rate = {"0.003", "0.0001"}});
    specs.push_back(
        choiceSetting("discriminator_scaling", "Scaling", {"centred", "min-max"}, {"centred", "min-max"},
                      "Min-max scales each dimension of the context embeddings to [0, 1]. Centred also subtracts "
                      "the contexts' mean and slows FiLM in proportion to the width, which keeps wide embeddings "
                      "stable."));
    for (SettingSpec& spec : std::span(specs).subspan(first)) {
        spec.group = "Context discriminator";
    }
    return specs;
}

} // namespace oddscope
