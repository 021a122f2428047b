#pragma once

#include "core/numeric/sample_array.h"

namespace oddscope {

/// One input of a model: a row of a SampleArray and the context that it is seen in.
struct Row {
    std::int64_t index = 0;
    std::int64_t context = 0;
};

/// Every row of every case, in order.
std::vector<Row> rowsOf(const SampleArray& samples, std::span<const Case> cases);
/// The same, but of each case only every so many rows, so that about `most` remain. No case is left without one.
std::vector<Row> someRowsOf(const SampleArray& samples, std::span<const Case> cases, std::size_t most);
std::size_t countRows(const SampleArray& samples, std::span<const Case> cases);

/// From `width` values for each of rowsOf(), to their means for each case.
std::vector<float> meansPerCase(const SampleArray& samples, std::span<const Case> cases, std::span<const float> values,
                                std::size_t width = 1);

/// The inverse of cutting one sample's frames into overlapping rows. A frame that lies in several is their mean.
/// NaN counts as no value.
std::vector<float> joinRows(std::span<const float> rows, const SampleArray& samples);

} // namespace oddscope
