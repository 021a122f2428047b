#include "core/detectors/methods/autoencoder.h"
#include "core/detectors/methods/methods.h"
#include "core/detectors/methods/network_settings.h"
#include "core/numeric/message.h"

namespace oddscope {

Method sharedAutoencoder()
{
    return {.name = "ae",
            .title = Core::tr("Unconditioned AE"),
            .summary = Core::tr("One autoencoder for all contexts, which is never told the context."),
            .settings = autoencoderSettings(),
            .usesContext = false,
            .estimateWork = autoencoderWork,
            .makeDetector = [](const DetectorSetup& setup) { return std::make_unique<AutoencoderDetector>(setup, 0); }};
}

} // namespace oddscope
