#include "core/detectors/methods/autoencoder.h"
#include "core/detectors/methods/methods.h"
#include "core/detectors/methods/network_settings.h"
#include "core/numeric/message.h"

#include <ATen/ATen.h>

namespace oddscope {

Method candeOneHot()
{
    return {.name = "cande-onehot",
            .title = Core::tr("CANDE one-hot"),
            .summary = Core::tr("One autoencoder whose layers are scaled and shifted by the one-hot context."),
            .settings = candeSettings(),
            .takesNewContexts = true,
            .estimateWork = autoencoderWork,
            .makeDetector = [](const DetectorSetup& setup) {
                return std::make_unique<AutoencoderDetector>(setup, static_cast<std::int64_t>(setup.contextCount));
            }};
}

} // namespace oddscope
