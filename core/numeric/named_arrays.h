#pragma once

#include "core/numeric/error.h"
#include "core/numeric/message.h"

#include <cstdint>
#include <map>
#include <string>
#include <variant>
#include <vector>

namespace oddscope {

/// A dense array in row-major order.
struct Array {
    std::vector<std::int64_t> shape;
    std::variant<std::vector<float>, std::vector<std::int32_t>> values;

    bool operator==(const Array&) const = default;
};

/// How weights and scores travel between a detector and the disk.
using NamedArrays = std::map<std::string, Array>;

/// Throws Error unless `arrays` has an array of that name and element type.
template <typename T>
const std::vector<T>& valuesOf(const NamedArrays& arrays, std::string_view name)
{
    const auto found = arrays.find(std::string(name));
    if (found == arrays.end() || !std::holds_alternative<std::vector<T>>(found->second.values)) {
        throw Error(Core::tr("The array \"%1\" is missing or has the wrong type.").with(name));
    }
    return std::get<std::vector<T>>(found->second.values);
}

/// Also throws unless it has so many values.
template <typename T>
const std::vector<T>& valuesOf(const NamedArrays& arrays, std::string_view name, std::size_t count)
{
    const std::vector<T>& values = valuesOf<T>(arrays, name);
    if (values.size() != count) {
        throw Error(Core::tr("The array \"%1\" does not have the shape that the model's settings give.").with(name));
    }
    return values;
}

} // namespace oddscope
