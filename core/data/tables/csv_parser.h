#pragma once

#include <QByteArrayView>

#include <functional>
#include <memory>
#include <span>
#include <string>
#include <vector>

struct csv_parser; // NOLINT(readability-identifier-naming): libcsv's name.

namespace oddscope {

struct CsvDialect {
    /// A space stands for any run of spaces and tabs.
    char separator = ',';
    char quote = '"';
};

/// Cuts UTF-8 text, in blocks of any size, into rows of cells. Blank rows are passed over, and cells are trimmed.
class CsvParser {
public:
    /// The cells last only for the call. Lines count from 1.
    using RowTaker = std::function<void(std::span<const std::string_view> cells, std::size_t line)>;

    CsvParser(CsvDialect dialect, RowTaker take);

    /// Both throw what `take` throws, and Error, with the cause alone, for a quotation mark that is never closed.
    void feed(QByteArrayView bytes);
    void finish();

private:
    static void addCell(void* text, std::size_t size, void* self);
    static void endRow(int terminator, void* self);
    void passOnFailure(bool isAtEnd);

    CsvDialect m_dialect;
    RowTaker m_take;
    std::unique_ptr<csv_parser, void (*)(csv_parser*)> m_parser;
    std::string m_row;
    std::vector<std::size_t> m_ends;
    std::vector<std::string_view> m_cells;
    std::size_t m_returns = 0;
    std::size_t m_newlines = 0;
    /// An exception must not pass through libcsv, so it waits here.
    std::exception_ptr m_failure;
};

using TextRows = std::vector<std::vector<std::string>>;

/// At most `most` rows. Where a quotation mark is never closed, those before it.
TextRows firstRowsOf(QByteArrayView text, CsvDialect dialect, std::size_t most);

} // namespace oddscope
