#pragma once

#include "core/detectors/registry.h"

namespace oddscope {

/// All of those below, in the order in which tables list them.
std::vector<Method> makeMethods();

Method individualAutoencoders();
Method sharedAutoencoder();
Method candeOneHot();
Method candeEmbedding(int embeddingWidth);

/// `isMixed` gives each column its own kind of likelihood.
Method dgpAutoencoder(bool isMixed, int depth);
Method dgpFilm();
Method variationalDgp();
/// These take the number of hidden layers.
Method proportionalAutoencoder(int depth);
Method variationalAutoencoder(int depth);
Method nade();
Method robustKernelDensity();
Method isolationForest();
Method automatic();
Method nearest();
Method discriminator();
Method candeContrast();
Method candeInterpolate();

} // namespace oddscope
