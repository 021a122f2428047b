#pragma once

#include "core/numeric/named_arrays.h"

#include <functional>

namespace oddscope {

/// Where a fit keeps the state of its networks, numbered as their loss curves are. A fit of the same data, settings and
/// seed that finds such states goes on from them, and ends exactly as an unbroken one.
struct Checkpoints {
    /// Empty where there is none.
    std::function<NamedArrays(std::size_t network)> load;
    std::function<void(std::size_t network, const NamedArrays& state)> save;
    /// A network is saved at a validation, once it has trained so long since its last save.
    double seconds = 3;
};

} // namespace oddscope
