#pragma once

#include <cstddef>

namespace oddscope {

/// A column of a table that a detector learns from.
struct Field {
    std::size_t column = 0;
    /// Its numbers only name categories.
    bool isCategorical = false;
};

} // namespace oddscope
