#pragma once

#include "core/numeric/ids.h"
#include "core/numeric/points.h"

#include <string>
#include <vector>

namespace oddscope {

/// What one layer does with the context: a point for each.
struct FilmLayer {
    std::string name;
    Points gamma;
    Points beta;
};

/// How a model tells contexts apart. Empty where it does not use FiLM.
struct Conditioning {
    /// For each context, the discriminator's embedding as FiLM gets it. Empty where that is one-hot.
    Points embeddings{};
    std::vector<FilmLayer> layers{};
};

/// A context between two others.
struct ContextBlend {
    ContextId from;
    ContextId to;
    /// From 0, for `from` itself, to 1.
    float share = 0;
};

} // namespace oddscope
