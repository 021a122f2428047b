#pragma once

#include "core/detectors/detector.h"
#include "core/detectors/table/gap_filler.h"

namespace oddscope {

/// How a table's rows become a detector's, as the training rows alone decide it.
///
/// Numbers are standardised. A category is one value of 0 or 1 where training saw two of its kind, and one-hot where
/// it saw more. A column that was constant gets no value. Missing cells and unseen categories are gaps, which
/// get stand-ins.
class TableEncoding {
public:
    /// Throws Error if no column varies.
    TableEncoding(const std::vector<Field>& fields, const SampleArray& table, std::span<const Case> training);
    /// From what store() wrote. Throws Error if that does not fit the fields.
    TableEncoding(const std::vector<Field>& fields, const NamedArrays& arrays);

    void store(NamedArrays& arrays) const;

    [[nodiscard]] std::size_t width() const { return m_filler.means().size(); }
    [[nodiscard]] const RowLayout& layout() const { return m_layout; }

    /// Throws Error if the result would be too large.
    [[nodiscard]] SampleArray encode(const SampleArray& table) const;
    /// The columns of a row that hold a category which training never saw, or depart from a constant.
    [[nodiscard]] std::vector<std::size_t> unseenIn(std::span<const float> row) const;
    /// Back to a row of `tableWidth` columns, with the likeliest categories. Columns that are no field become NaN.
    [[nodiscard]] Reconstruction decode(const Reconstruction& encoded, std::size_t tableWidth) const;
    /// From one relevance per encoded value to one per column, each weighted by how much its value varies.
    [[nodiscard]] std::vector<float> relevanceByColumn(std::span<const float> relevance, std::size_t tableWidth) const;

private:
    struct Coding {
        std::size_t column = 0;
        /// Above 0 for a column of numbers.
        float deviation = 0;
        float mean = 0;
        /// For any other, its values in training, in the order of their first rows.
        std::vector<float> categories{};
        std::size_t start = 0;

        [[nodiscard]] std::size_t width() const;
    };

    /// Sets each coding's start, and the layout. Returns the width.
    std::size_t arrange();
    /// With NaN in the gaps.
    void encodeRow(std::span<const float> row, std::span<float> encoded) const;
    /// Fills them, and marks them as RowLayout says.
    void fillGaps(std::span<float> encoded) const;

    std::vector<Coding> m_codings;
    /// The positions of those that are not of numbers.
    std::vector<std::size_t> m_discrete;
    RowLayout m_layout{.isOfTable = true};
    GapFiller m_filler;
};

} // namespace oddscope
