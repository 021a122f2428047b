#include "core/detectors/methods/autoencoder.h"
#include "core/detectors/methods/methods.h"
#include "core/detectors/methods/network_settings.h"

#include <ATen/ATen.h>

namespace oddscope {
namespace {

class CandeOneHot : public AutoencoderDetector {
public:
    explicit CandeOneHot(const DetectorSetup& setup)
        : AutoencoderDetector(setup, static_cast<std::int64_t>(setup.contextCount))
    {
    }

protected:
    void condition(Network& network, const TrainingData& /*data*/, FitSession& /*session*/) override
    {
        network.setConditions(at::eye(network.conditions().size(0), at::kFloat), 1);
    }
};

} // namespace

Method candeOneHot()
{
    return {.name = "cande-onehot",
            .title = "CANDE one-hot",
            .summary = "One autoencoder whose layers are scaled and shifted by the one-hot context.",
            .settings = candeSettings(),
            .estimateWork = autoencoderWork,
            .makeDetector = [](const DetectorSetup& setup) { return std::make_unique<CandeOneHot>(setup); }};
}

} // namespace oddscope
