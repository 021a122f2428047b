#pragma once

#include "core/data/tables/csv_parser.h"
#include "core/data/tables/table_builder.h"

namespace oddscope {

/// How a table's text is written, where the user has to say it: separator, decimal and header. Each defaults to auto.
std::vector<SettingSpec> tableSpecs();
/// Throws UsageError for another key or a wrong value.
Settings tableSettings(const SettingValues& changes);

/// How a file of separated text is laid out.
struct TextLayout {
    struct Cells {
        char decimalMark = '.';
        /// They are names, however much they look like numbers.
        bool areText = false;
    };

    CsvDialect dialect;
    std::vector<TableBuilder::Heading> headings;
    std::vector<Cells> cells;
    /// A row may leave out so many of its last cells.
    std::size_t optionalCells = 0;
    /// Rows of title, header and units, before the data.
    std::size_t leadingRows = 0;
    /// Empty where there is none.
    std::vector<std::string> header;
};

/// From `start`, the file's first whole lines. Throws Error, with the cause alone, where they are no table or can be
/// read in two ways.
TextLayout findLayout(QByteArrayView start, const Settings& settings);

/// The separator that cuts `start` into the most regular rows.
char findSeparator(QByteArrayView start, char quote);

} // namespace oddscope
