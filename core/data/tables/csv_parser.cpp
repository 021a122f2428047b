#include "core/data/tables/csv_parser.h"

#include "core/data/failure.h"

#include <QObject>

#include <csv.h>

namespace oddscope {
namespace {

constexpr std::size_t longestCell = 1'000'000;
/// libcsv's state inside a cell, which its header does not name.
constexpr int fieldBegun = 2;

} // namespace

CsvParser::CsvParser(CsvDialect dialect, RowTaker take)
    : m_dialect(dialect), m_take(std::move(take)), m_parser(new csv_parser{}, [](csv_parser* parser) {
          csv_free(parser);
          delete parser;
      })
{
    csv_init(m_parser.get(), CSV_REPALL_NL | CSV_EMPTY_IS_NULL);
    csv_set_delim(m_parser.get(), dialect.separator);
    csv_set_quote(m_parser.get(), dialect.quote);
    csv_set_blk_size(m_parser.get(), 65'536);
}

void CsvParser::feed(QByteArrayView bytes)
{
    QByteArray spaced;
    if (m_dialect.separator == ' ') {
        bytes = spaced = bytes.toByteArray().replace('\t', ' ');
    }
    csv_parse(m_parser.get(), bytes.data(), bytes.size(), addCell, endRow, this);
    passOnFailure(false);
}

void CsvParser::finish()
{
    passOnFailure(true);
    csv_fini(m_parser.get(), addCell, endRow, this);
    passOnFailure(false);
}

void CsvParser::addCell(void* text, std::size_t size, void* self)
{
    auto& parser = *static_cast<CsvParser*>(self);
    if (text != nullptr) {
        parser.m_row.append(static_cast<const char*>(text), size);
    }
    if (text != nullptr || parser.m_dialect.separator != ' ') {
        parser.m_ends.push_back(parser.m_row.size());
    }
}

void CsvParser::endRow(int terminator, void* self)
{
    auto& parser = *static_cast<CsvParser*>(self);
    const std::string_view row = parser.m_row;
    const std::size_t line = std::max(parser.m_returns, parser.m_newlines) + 1;
    if (row.find_first_not_of(' ') != std::string_view::npos && !parser.m_failure) {
        parser.m_cells.clear();
        std::size_t start = 0;
        for (const std::size_t end : parser.m_ends) {
            std::string_view cell = row.substr(start, end - start);
            // libcsv trims only what is not quoted.
            while (!cell.empty() && (cell.front() == ' ' || cell.back() == ' ')) {
                cell = cell.substr(cell.front() == ' ' ? 1 : 0, cell.size() - 1);
            }
            parser.m_cells.push_back(cell);
            start = end;
        }
        try {
            parser.m_take(parser.m_cells, line);
        } catch (const std::exception&) {
            parser.m_failure = std::current_exception();
        }
    }
    const std::size_t within = row.contains('\n') ? std::ranges::count(row, '\n') : 0;
    parser.m_returns += within + (terminator == '\r' ? 1 : 0);
    parser.m_newlines += within + (terminator == '\n' ? 1 : 0);
    parser.m_row.clear();
    parser.m_ends.clear();
}

void CsvParser::passOnFailure(bool isAtEnd)
{
    if (m_failure) {
        std::rethrow_exception(m_failure);
    }
    const QString line = QString::number(std::max(m_returns, m_newlines) + 1);
    const bool isTooLong = m_parser->entry_pos > longestCell || m_ends.size() > longestCell;
    if ((isAtEnd || isTooLong) && m_parser->quoted != 0 && m_parser->pstate == fieldBegun) {
        fail(QObject::tr("line %1 has a quotation mark that is never closed.").arg(line));
    }
    if (isTooLong) {
        fail(QObject::tr("line %1 is too long to be a row of a table.").arg(line));
    }
}

TextRows firstRowsOf(QByteArrayView text, CsvDialect dialect, std::size_t most)
{
    constexpr qsizetype blockBytes = 16'384;
    TextRows rows;
    CsvParser parser(dialect, [&](std::span<const std::string_view> cells, std::size_t /*line*/) {
        if (rows.size() < most) {
            rows.emplace_back(cells.begin(), cells.end());
        }
    });
    try {
        for (qsizetype start = 0; start < text.size() && rows.size() < most; start += blockBytes) {
            parser.feed(text.sliced(start, std::min(blockBytes, text.size() - start)));
        }
        parser.finish();
    } catch (const Error&) {
        return rows;
    }
    return rows;
}

} // namespace oddscope
