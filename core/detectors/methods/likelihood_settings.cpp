#include "core/detectors/methods/likelihood_settings.h"

#include "core/numeric/message.h"

namespace oddscope {
namespace {

using Type = SettingSpec::Type;

void addGroup(std::vector<SettingSpec>& specs, const std::string& group, std::vector<SettingSpec> more)
{
    for (SettingSpec& spec : more) {
        spec.group = group;
        specs.push_back(std::move(spec));
    }
}

} // namespace

void addLikelihoodSettings(std::vector<SettingSpec>& specs, bool isMixed, SettingDefaults draws,
                           SettingDefaults leastNoise)
{
    addGroup(
        specs, Core::tr("Probabilistic model"),
        {choiceSetting("likelihood", Core::tr("Likelihood"), {"gaussian", "mixed"}, {isMixed ? "mixed" : "gaussian"},
                       Core::tr("Mixed is Gaussian for numbers, Bernoulli for pixels and two-valued columns, and "
                                "softmax for other categories. Gaussian takes categories as one-hot numbers.")),
         numberSetting(Type::Real, "least_noise", Core::tr("Least noise"), {0.001, 10}, std::move(leastNoise),
                       Core::tr("The smallest deviation that a Gaussian likelihood may have, after scaling.")),
         numberSetting(Type::Integer, "draws", Core::tr("Draws"), {1, 1000}, std::move(draws),
                       Core::tr("Monte Carlo draws for a score. Training takes one a step."))});
}

void addLatentSettings(std::vector<SettingSpec>& specs, SettingDefaults width, SettingDefaults noise)
{
    addGroup(specs, Core::tr("Probabilistic model"),
             {choiceSetting("noise", Core::tr("Noise"), {"shared", "separate"}, std::move(noise),
                            Core::tr("Whether all Gaussian values have one learned variance, or each its own.")),
              numberSetting(
                  Type::Integer, "latent", Core::tr("Latent width"), {1, 256}, std::move(width),
                  Core::tr("The dimensions of the latent space, and the Gaussian processes in each hidden layer."))});
}

void addGpSettings(std::vector<SettingSpec>& specs, SettingDefaults lengthScale, SettingDefaults frequencies,
                   SettingDefaults omegaHeld)
{
    addGroup(
        specs, Core::tr("Gaussian processes"),
        {choiceSetting("kernel", Core::tr("Kernel"), {"rbf", "arc-cosine"}, {"rbf"},
                       Core::tr("RBF has cosines and sines as its random features, and arc-cosine has ReLUs.")),
         numberSetting(Type::Integer, "frequencies", Core::tr("Features"), {1, 4096}, std::move(frequencies),
                       Core::tr("Random frequencies per layer. RBF makes two features of each.")),
         numberSetting(
             Type::Real, "length_scale", Core::tr("Length scale"), {0.001, 1000}, std::move(lengthScale),
             Core::tr("The first length scales, in roots of a layer's number of inputs. Each is then learned.")),
         numberSetting(Type::Real, "first_deviation", Core::tr("First deviation"), {0.001, 1}, {"0.1", "1"},
                       Core::tr("The deviation that the posterior over the weights starts with; 1 is the prior's.")),
         choiceSetting(
             "omega", Core::tr("Omega noise"), {"fixed", "redrawn"}, {"fixed"},
             Core::tr(
                 "Whether the noise of the frequencies is drawn once, or in every draw as that of the weights is.")),
         numberSetting(
             Type::Real, "hold_omega", Core::tr("Hold Omega"), {0, 1}, std::move(omegaHeld),
             Core::tr("The share of the steps for which the posterior over the frequencies stays as it began.")),
         numberSetting(
             Type::Real, "hold_kernel", Core::tr("Hold kernel"), {0, 1}, {"0.5"},
             Core::tr("The share of the steps for which length scales, variances and noise stay as they began."))});
}

GpStack::Shape gpShape(const Settings& settings, std::vector<std::int64_t> widths)
{
    return {.widths = std::move(widths),
            .frequencies = settings.integer("frequencies"),
            .kernel = settings.choice("kernel") == "rbf" ? GpStack::Kernel::Rbf : GpStack::Kernel::ArcCosine,
            .redrawsOmega = settings.choice("omega") == "redrawn",
            .lengthScale = settings.real("length_scale"),
            .deviation = settings.real("first_deviation"),
            .omegaHeld = settings.real("hold_omega"),
            .kernelHeld = settings.real("hold_kernel")};
}

} // namespace oddscope
