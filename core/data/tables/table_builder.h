#pragma once

#include "core/data/dataset.h"

#include <limits>
#include <span>
#include <unordered_map>
#include <unordered_set>

namespace oddscope {

/// The most different values in a column of categories, labels or contexts.
constexpr std::size_t mostCategories = 256;

/// For words such as "?" and "NA", in any letter case, and for empty text.
bool meansMissing(std::string_view text);

/// Collects a table cell by cell, row after row, and finds out what its columns are.
class TableBuilder {
public:
    static constexpr std::size_t mostColumns = 20'000;
    static constexpr std::size_t mostCells = 1'000'000'000;

    struct Heading {
        /// Empty for "columnN".
        QString name;
        /// Where the file says so.
        bool isCategorical = false;
    };

    /// Throws Error, with the cause alone, here and below, if the table is past a limit.
    TableBuilder(const std::vector<Heading>& headings, std::size_t expectedRows);
    static void checkSize(double rows, double columns);

    void addNumber(double number);
    void addNumbers(std::span<const double> numbers);
    void addText(std::string_view text);
    [[nodiscard]] std::size_t rowCount() const { return m_cells.size() / m_columns.size(); }

    /// A dataset that lacks only its title and path. With `labelMayBeLast`, a last column of few values is taken for
    /// the label where none is named so.
    Dataset finish(bool labelMayBeLast);

private:
    struct TextHash : std::hash<std::string_view> {
        using is_transparent = void; // NOLINT(readability-identifier-naming): the standard's name.
    };

    /// What is known of a column so far.
    struct Tally {
        void count(double number)
        {
            ++numberCount;
            lowest = std::min(lowest, number);
            highest = std::max(highest, number);
        }

        bool isCategorical = false;
        bool hasName = false;
        std::size_t numberCount = 0;
        std::size_t textCount = 0;
        double lowest = std::numeric_limits<double>::infinity();
        double highest = -std::numeric_limits<double>::infinity();
        double sum = 0;
        bool isWhole = true;
        bool isRising = true;
        /// Both stop growing once there are too many for categories.
        std::unordered_set<float> numbers;
        std::unordered_map<std::string, float, TextHash, std::equal_to<>> cellOfText;
    };

    /// For columns among the first m_measuredCount. Adds nothing, and returns false, unless all are finite.
    bool addMeasurements(std::span<const double> numbers);
    void add(float cell);
    void advance(std::size_t count);
    /// For the current column, whose numbers have turned out not to lie close together.
    void dropOffset();
    /// Sets the column's type and categories, and returns the final cell for each of its texts, by number.
    std::vector<float> settleType(std::size_t index, Dataset& dataset);
    void suggestUse(std::size_t index);

    std::vector<TableColumn> m_columns;
    std::vector<Tally> m_tallies;
    std::vector<float> m_cells;
    std::size_t m_next = 0;
    /// So many of the first columns are known to hold plain measurements, of which only the range is still of interest.
    std::size_t m_measuredCount = 0;
};

} // namespace oddscope
