#include "core/detectors/methods/network_settings.h"

#include "core/numeric/message.h"

namespace oddscope {
namespace {

using Type = SettingSpec::Type;

/// The settings that each trained network has of its own.
void addLength(std::vector<SettingSpec>& specs, const std::string& prefix, const TrainingDefaults& network)
{
    SettingSpec steps = numberSetting(Type::Integer, prefix + "steps", Core::tr("Steps"), {0, 1e9}, network.steps,
                                      Core::tr("The length of training in batches, with 16 validations on the way."));
    SettingSpec epochs =
        numberSetting(Type::Integer, prefix + "epochs", Core::tr("Epochs"), {0, 1e6}, network.epochs,
                      Core::tr("The length of training in passes over the data, with a validation after each."));
    steps.alternative = epochs.key;
    epochs.alternative = steps.key;
    specs.insert(specs.end(),
                 {steps, epochs,
                  numberSetting(Type::Integer, prefix + "batch", Core::tr("Batch size"), {1, 8192}, network.batch,
                                Core::tr("Rows per step.")),
                  numberSetting(Type::Real, prefix + "learning_rate", Core::tr("Learning rate"), {1e-8, 100},
                                network.rate, Core::tr("Adam's rate; under the one-cycle schedule, its peak."))});
}

/// Those that hold for all networks of a method.
void addSharedSettings(std::vector<SettingSpec>& specs, const TrainingDefaults& defaults)
{
    specs.push_back(choiceSetting(
        "schedule", Core::tr("Schedule"), {"one-cycle", "constant"}, defaults.schedule,
        Core::tr("One-cycle raises the learning rate over the first 15% of the steps, then lowers it to 0.")));
    specs.push_back(
        numberSetting(Type::Real, "train_share", Core::tr("Share of data"), {0.001, 1}, defaults.share,
                      Core::tr("The share of each context's training and validation samples that is used.")));
    specs.push_back(scalingSetting(defaults.scaling));
}

SettingSpec precisionSetting()
{
    return choiceSetting("precision", Core::tr("Precision"), {"mixed", "float32"}, {"mixed", "float32"},
                         Core::tr("Mixed trains with bfloat16 in the large matrix products, on processors that have "
                                  "it. Weights and scores stay float32."));
}

} // namespace

void addTrainingSettings(std::vector<SettingSpec>& specs, const TrainingDefaults& defaults)
{
    addLength(specs, "", defaults);
    addSharedSettings(specs, defaults);
}

SettingSpec scalingSetting(SettingDefaults defaults)
{
    defaults.tableStandard = "standard";
    return choiceSetting("scaling", Core::tr("Input scaling"), {"none", "standard"}, std::move(defaults),
                         Core::tr("Standard gives each band or pixel a mean of 0 and a deviation of 1 over the "
                                  "training samples. A table's numbers always get that."));
}

SettingSpec layersSetting(SettingDefaults defaults)
{
    return numberSetting(
        Type::Widths, "layers", Core::tr("Layers"), {1, 4096}, std::move(defaults),
        Core::tr(
            "The widths of the hidden layers: in an autoencoder those of the encoder, which the decoder mirrors."));
}

std::vector<SettingSpec> autoencoderSettings()
{
    std::vector<SettingSpec> specs{layersSetting({"128,64,32", "", "64,64,8", "64,64,8", "64,32,3"})};
    addTrainingSettings(specs, {.steps = {"1600", "0", "4000"},
                                .epochs = {"0", "3000", "", "100"},
                                .batch = {"256"},
                                .rate = {"0.008", "0.0001", "0.016"},
                                .schedule = {"one-cycle", "constant"},
                                .share = {"1", "0.333", "", "1"},
                                .scaling = {"none", "", "standard"}});
    specs.push_back(precisionSetting());
    return specs;
}

std::vector<SettingSpec> candeSettings()
{
    std::vector<SettingSpec> specs = autoencoderSettings();
    specs.push_back(choiceSetting("film", Core::tr("FiLM layers"), {"hidden", "inner", "all"},
                                  {"hidden", "inner", "all"},
                                  Core::tr("Which layers the context modulates: all but the output (hidden), all but "
                                           "the first and the output (inner), or all.")));
    return specs;
}

void addDiscriminatorSettings(std::vector<SettingSpec>& specs, const SettingDefaults& steps)
{
    const std::size_t first = specs.size();
    specs.push_back(numberSetting(Type::Widths, "discriminator_layers", Core::tr("Layers"), {1, 4096},
                                  {"256,128,128", "", "", "512,512,256,128,128", "64,64"},
                                  Core::tr("The discriminator's widths before its embedding layer.")));
    addLength(specs, "discriminator_",
              {.steps = steps,
               .epochs = {"0", "300", "", "50"},
               .batch = {"256", "", "", "512"},
               .rate = {"0.003", "0.0001"}});
    for (SettingSpec& spec : std::span(specs).subspan(first)) {
        spec.group = Core::tr("Context discriminator");
    }
}

std::vector<SettingSpec> discriminatorSettings()
{
    std::vector<SettingSpec> specs;
    addSharedSettings(specs, {});
    specs.push_back(precisionSetting());
    addDiscriminatorSettings(specs, {"1500", "0", "1500"});
    return specs;
}

std::vector<SettingSpec> candeEmbeddingSettings()
{
    std::vector<SettingSpec> specs = candeSettings();
    addDiscriminatorSettings(specs, {"500", "0", "1000"});
    specs.push_back(choiceSetting(
        "discriminator_scaling", Core::tr("Scaling"), {"centred", "min-max"}, {"centred", "min-max"},
        Core::tr("Min-max scales each dimension of the context embeddings to [0, 1]. Centred also subtracts the "
                 "contexts' mean and slows FiLM in proportion to the width, which keeps wide embeddings stable.")));
    specs.back().group = specs.end()[-2].group;
    return specs;
}

} // namespace oddscope
