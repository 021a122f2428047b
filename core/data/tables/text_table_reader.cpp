#include "core/data/tables/text_table_reader.h"

#include "core/data/failure.h"
#include "core/data/tables/arff_header.h"
#include "core/data/tables/written_number.h"

#include <QIODevice>
#include <QRegularExpression>
#include <QStringDecoder>

#include <future>

namespace oddscope {
namespace {

constexpr qint64 blockBytes = 2'000'000;
constexpr std::size_t mostListedRows = 100;

/// A file's text as UTF-8, a block at a time.
class TextBlocks {
public:
    explicit TextBlocks(QIODevice& file)
        : m_file(&file), m_decoder(QStringDecoder::encodingForData(file.peek(4)).value_or(QStringDecoder::Utf8))
    {
    }

    /// Empty at the end.
    QByteArray next()
    {
        const QString text = m_decoder(m_file->read(blockBytes));
        if (m_decoder.hasError() || text.contains(QChar::Null)) {
            fail(QObject::tr("is not UTF-8 text. If it is a table, save it as CSV UTF-8."));
        }
        return text.toUtf8();
    }

private:
    QIODevice* m_file;
    QStringDecoder m_decoder;
};

/// Passes the rows of data on to a builder, and lists those that are something else.
class RowSorter {
public:
    RowSorter(const TextLayout& layout, std::size_t expectedRows)
        : builder(layout.headings, expectedRows), m_layout(&layout)
    {
    }

    void take(std::span<const std::string_view> cells, std::size_t line)
    {
        const std::size_t width = m_layout->cells.size();
        if (m_seen++ < m_layout->leadingRows || std::ranges::equal(cells, m_layout->header)) {
            return;
        }
        while (cells.size() > width && cells.back().empty()) {
            cells = cells.first(cells.size() - 1);
        }
        const auto isNumber = [](std::string_view cell) { return readNumber(cell, '.').has_value(); };
        const bool isMarked = cells.front().starts_with('#') || cells.front().starts_with('%');
        if (isMarked &&
            (cells.size() != width || (cells.front().starts_with("# ") && std::ranges::none_of(cells, isNumber)))) {
            return;
        }
        if (cells.size() < width && cells.size() + m_layout->optionalCells >= width) {
            m_padded.assign(cells.begin(), cells.end());
            m_padded.resize(width);
            cells = m_padded;
        }
        if (cells.size() != width) {
            ++m_uneven;
            leaveOut(line, QObject::tr("has %1 cells where the others have %2").arg(cells.size()).arg(width));
        } else if (isSummary(cells)) {
            leaveOut(line, QObject::tr("is a total or a note"));
        } else {
            add(cells);
        }
    }

    /// Throws Error if so many rows are uneven that the text is no table, or has been misunderstood.
    [[nodiscard]] std::vector<Problem> problems() const
    {
        if (m_uneven > 3 && m_uneven * 10 > builder.rowCount()) {
            fail(QObject::tr("is not a regular table: %1 of its rows are uneven. For one, %2 %3")
                     .arg(QString::number(m_uneven), m_problems.front().where, m_problems.front().cause));
        }
        std::vector<Problem> problems = m_problems;
        if (m_leftOut > problems.size()) {
            problems.push_back(
                {QObject::tr("%1 more lines").arg(m_leftOut - problems.size()), QObject::tr("are left out too.")});
        }
        return problems;
    }

    TableBuilder builder;

private:
    void add(std::span<const std::string_view> cells)
    {
        for (std::size_t column = 0; column < cells.size(); ++column) {
            const TextLayout::Cells& form = m_layout->cells[column];
            if (const std::optional<double> number =
                    form.areText ? std::nullopt : readNumber(cells[column], form.decimalMark)) {
                builder.addNumber(*number);
            } else {
                builder.addText(cells[column]);
            }
        }
    }

    /// A line of sums under the data, or a remark that a spreadsheet has padded with separators.
    [[nodiscard]] bool isSummary(std::span<const std::string_view> cells)
    {
        static const QRegularExpression total("^(?:((?:grand )?totals?|summe|gesamt)|sum|average|mean):?$",
                                              QRegularExpression::CaseInsensitiveOption);
        const std::string_view first = cells.front();
        const bool startsWithWord = !meansMissing(first) && !readNumber(first, '.');
        const bool isOdd = startsWithWord && (m_startsWithWords == 0 || std::ranges::contains(cells, ""));
        m_startsWithWords += startsWithWord ? 1 : 0;
        if (!isOdd || builder.rowCount() == 0) {
            return false;
        }
        const bool standsAlone = cells.size() > 2 && std::ranges::all_of(cells.subspan(1), &std::string_view::empty);
        // Among other words, "mean" or "sum" can be a category.
        const QRegularExpressionMatch match = total.match(QString::fromUtf8(QByteArrayView(first)));
        return standsAlone || (match.hasMatch() && (m_startsWithWords == 1 || match.hasCaptured(1)));
    }

    void leaveOut(std::size_t line, const QString& cause)
    {
        if (m_leftOut++ < mostListedRows) {
            m_problems.push_back({QObject::tr("line %1").arg(line), QObject::tr("%1, so it is left out.").arg(cause)});
        }
    }

    const TextLayout* m_layout;
    std::vector<std::string_view> m_padded;
    std::size_t m_seen = 0;
    std::size_t m_startsWithWords = 0;
    std::size_t m_uneven = 0;
    std::size_t m_leftOut = 0;
    std::vector<Problem> m_problems;
};

/// The rows of a block of text, kept so that one thread can cut the next block while another takes these in.
class CutRows {
public:
    void add(std::span<const std::string_view> cells, std::size_t line)
    {
        for (const std::string_view cell : cells) {
            m_cellEnds.push_back(m_text.append(cell).size());
        }
        m_rows.emplace_back(cells.size(), line);
    }

    /// Leaves this empty.
    void passTo(RowSorter& sorter)
    {
        std::vector<std::string_view> cells;
        auto end = m_cellEnds.begin();
        std::size_t start = 0;
        for (const auto& [count, line] : m_rows) {
            cells.resize(count);
            for (std::string_view& cell : cells) {
                cell = {m_text.data() + start, *end - start};
                start = *end++;
            }
            sorter.take(cells, line);
        }
        m_text.clear();
        m_cellEnds.clear();
        m_rows.clear();
    }

private:
    std::string m_text;
    std::vector<std::size_t> m_cellEnds;
    /// Each one's number of cells, and its line.
    std::vector<std::pair<std::size_t, std::size_t>> m_rows;
};

} // namespace

Dataset readTextTable(QIODevice& file, const Settings& settings, JobControl& control)
{
    static const QRegularExpression webPage("^\\s*<(!doctype|html|\\?xml)", QRegularExpression::CaseInsensitiveOption);
    TextBlocks blocks(file);
    QByteArray block = blocks.next();
    if (QString::fromUtf8(block.left(100)).contains(webPage)) {
        fail(QObject::tr("is a web page or XML, not a table."));
    }
    const qsizetype wholeLines =
        file.atEnd() ? block.size() : std::max(block.lastIndexOf('\n'), block.lastIndexOf('\r'));
    if (wholeLines < 0) {
        fail(QObject::tr("has a first line that is too long to be a row of a table."));
    }
    const TextLayout layout =
        isArff(block) ? takeArffHeader(block) : findLayout(QByteArrayView(block).first(wholeLines), settings);

    const double blockCount = static_cast<double>(file.size()) / static_cast<double>(std::max<qint64>(1, file.pos()));
    const double expectedRows = blockCount * static_cast<double>(std::max(block.count('\n'), block.count('\r')) + 1);
    // Half, because it is only an estimate; the builder counts exactly.
    TableBuilder::checkSize(expectedRows / 2, static_cast<double>(layout.cells.size()));
    RowSorter rows(layout, static_cast<std::size_t>(expectedRows * 1.25));
    CutRows cutting;
    CsvParser parser(layout.dialect, [&cutting](std::span<const std::string_view> cells, std::size_t line) {
        cutting.add(cells, line);
    });
    CutRows cut;
    std::future<void> taking = std::async(std::launch::deferred, [] {});
    for (; !block.isEmpty(); block = blocks.next()) {
        control.checkpoint();
        control.setProgress(static_cast<double>(file.pos()) / static_cast<double>(file.size()));
        parser.feed(block);
        taking.get();
        std::swap(cut, cutting);
        taking = std::async(std::launch::async, [&] { cut.passTo(rows); });
    }
    taking.get();
    if (!file.atEnd()) {
        fail(QObject::tr("cannot be read (%1).").arg(file.errorString()));
    }
    parser.finish();
    cutting.passTo(rows);
    const std::vector<Problem> problems = rows.problems();
    Dataset dataset = rows.builder.finish(true);
    dataset.problems.append_range(problems);
    return dataset;
}

} // namespace oddscope
