#pragma once

#include "core/numeric/named_arrays.h"

#include <span>

namespace oddscope {

/// Stands in for a row's missing values with what the others suggest: their conditional mean under a Gaussian that is
/// fitted to some rows. A plain mean would contradict the other values, and so make every row with a gap look novel.
class GapFiller {
public:
    /// Past this width the covariance is too large to keep, and gaps get the plain mean.
    static constexpr std::size_t widestCovariance = 1024;

    GapFiller() = default;
    /// `rows` has NaN for what is missing.
    GapFiller(std::span<const float> rows, std::size_t width);
    /// From what store() wrote. Throws Error if that has another width.
    GapFiller(const NamedArrays& arrays, std::size_t width);

    void store(NamedArrays& arrays) const;
    [[nodiscard]] const std::vector<float>& means() const { return m_means; }

    /// Replaces the values at the positions `gaps`.
    void fill(std::span<float> row, std::span<const std::size_t> gaps) const;

private:
    std::vector<float> m_means;
    std::vector<float> m_precision;
};

} // namespace oddscope
