#pragma once

#include "core/detectors/registry.h"

namespace oddscope {

Method individualAutoencoders();
Method sharedAutoencoder();
Method candeOneHot();
Method candeEmbedding(int embeddingWidth);

} // namespace oddscope
