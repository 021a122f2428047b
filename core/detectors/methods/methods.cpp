#include "core/detectors/methods/methods.h"

#include "core/detectors/table/table_detector.h"

namespace oddscope {
namespace {

std::vector<Method> withTables(std::vector<Method> methods)
{
    for (Method& method : methods) {
        method.makeDetector = [make = method.makeDetector](const DetectorSetup& setup) {
            return setup.kind == DataKind::Table ? makeTableDetector(setup, make) : make(setup);
        };
    }
    return methods;
}

} // namespace

std::vector<Method> makeMethods()
{
    return withTables({
        automatic(),
        individualAutoencoders(),
        sharedAutoencoder(),
        candeOneHot(),
        candeEmbedding(32),
        candeEmbedding(64),
        candeEmbedding(128),
        candeEmbedding(256),
        dgpAutoencoder(false, 1),
        dgpAutoencoder(false, 2),
        dgpAutoencoder(true, 1),
        dgpAutoencoder(true, 2),
        dgpFilm(),
        variationalDgp(),
        proportionalAutoencoder(1),
        proportionalAutoencoder(5),
        variationalAutoencoder(1),
        variationalAutoencoder(2),
        nade(),
        robustKernelDensity(),
        isolationForest(),
        candeContrast(),
        candeInterpolate(),
        discriminator(),
        nearest(),
    });
}

} // namespace oddscope
