#include "core/data/tables/text_layout.h"

#include "core/data/failure.h"
#include "core/data/tables/written_number.h"
#include "core/numeric/message.h"

#include <QObject>
#include <QRegularExpression>

#include <set>

namespace oddscope {
namespace {

using Row = std::vector<std::string>;
using Rows = std::span<const Row>;

constexpr std::size_t rowsForSeparator = 200;
constexpr std::size_t rowsForColumns = 2000;
constexpr std::size_t longestPreamble = 20;
/// No text has it, so each line is one cell.
constexpr char noSeparator = '\x1f';

const std::map<std::string, char>& separatorsByName()
{
    static const std::map<std::string, char> separators{
        {"comma", ','}, {"semicolon", ';'}, {"tab", '\t'}, {"bar", '|'}, {"space", ' '}};
    return separators;
}

bool isNumber(const std::string& cell)
{
    return readNumber(cell, '.').has_value();
}

bool isWord(const std::string& cell)
{
    return !meansMissing(cell) && !isNumber(cell);
}

/// The commonest number of cells, and how many rows have it. Of two as common, that of the later rows.
std::pair<std::size_t, std::size_t> usualWidth(Rows rows)
{
    std::map<std::size_t, std::size_t> counts;
    std::pair<std::size_t, std::size_t> best{0, 0};
    for (const Row& row : rows) {
        if (++counts[row.size()] >= best.second) {
            best = {row.size(), counts[row.size()]};
        }
    }
    return best;
}

/// The cells of one column that are there.
std::vector<std::string> cellsOf(Rows rows, std::size_t column, std::size_t width)
{
    std::vector<std::string> cells;
    for (const Row& row : rows) {
        if (row.size() >= width && !meansMissing(row[column])) {
            cells.push_back(row[column]);
        }
    }
    return cells;
}

/// What the rows from some point on hold in each column.
struct Body {
    Body(Rows rows, std::size_t width)
    {
        for (std::size_t column = 0; column < width; ++column) {
            const std::vector<std::string> cells =
                cellsOf(rows.first(std::min(rows.size(), rowsForSeparator * 5)), column, width);
            values.emplace_back(cells.begin(), cells.end());
            isNumeric.push_back(std::cmp_greater(2 * std::ranges::count_if(cells, isNumber), cells.size()));
            repeats.push_back(2 * values.back().size() <= cells.size());
            auto& [low, high] = ranges.emplace_back(HUGE_VAL, -HUGE_VAL);
            for (const std::string& cell : cells) {
                low = std::min(low, readNumber(cell, '.').value_or(low));
                high = std::max(high, readNumber(cell, '.').value_or(high));
            }
            filledColumns += cells.empty() ? 0 : 1;
        }
    }

    /// The row has words above most columns of numbers, or it shares no value with any column.
    [[nodiscard]] bool standsUnder(const Row& row) const
    {
        std::size_t words = 0;
        std::size_t numbers = 0;
        std::size_t strangers = 0;
        std::size_t members = 0;
        for (std::size_t column = 0; column < std::min(row.size(), values.size()); ++column) {
            if (isNumeric[column]) {
                words += isWord(row[column]) ? 1 : 0;
                numbers += isNumber(row[column]) ? 1 : 0;
            }
            if (repeats[column] && !meansMissing(row[column]) && (!isNumeric[column] || isWord(row[column]))) {
                ++(values[column].contains(row[column]) ? members : strangers);
            }
        }
        const bool isDistinct = std::set(row.begin(), row.end()).size() == row.size();
        return (words > numbers && members <= strangers) ||
               (members == 0 && isDistinct && (numbers == 0 || namesByNumbers(row)));
    }

    /// As years or wavelengths do: they run one way, and most are far from their columns' values.
    [[nodiscard]] bool namesByNumbers(const Row& row) const
    {
        std::vector<double> numbers;
        std::size_t far = 0;
        for (std::size_t column = 0; column < std::min(row.size(), values.size()); ++column) {
            const auto [low, high] = ranges[column];
            if (const std::optional<double> number = readNumber(row[column], '.');
                number && values[column].size() > 5) {
                numbers.push_back(*number);
                far += *number > high + (high - low) || *number < low - (high - low) ? 1 : 0;
            }
        }
        return numbers.size() > 1 && 2 * far > numbers.size() &&
               (std::ranges::is_sorted(numbers) || std::ranges::is_sorted(numbers, std::greater()));
    }

    std::vector<std::set<std::string>> values;
    std::vector<bool> isNumeric;
    std::vector<bool> repeats;
    std::vector<std::pair<double, double>> ranges;
    std::size_t filledColumns = 0;
};

/// pandas heads a table that has no names with 0, 1, 2 and so on, after an empty cell if it writes the index.
bool countsColumns(const Row& row)
{
    const std::size_t first = row.front().empty() ? 1 : 0;
    for (std::size_t column = first; column < row.size(); ++column) {
        if (row[column] != std::to_string(column - first)) {
            return false;
        }
    }
    return row.size() > 2;
}

/// A title or a note: it has another number of cells, or is a word followed mostly by empty ones.
bool isPreamble(const Row& row, const Body& body)
{
    const std::size_t width = body.values.size();
    const auto filled = row.size() - std::ranges::count(row, "");
    const auto first = std::ranges::find_if_not(row, &std::string::empty);
    if (first == row.end()) {
        return true;
    }
    const std::size_t column = first - row.begin();
    const bool startsAsData =
        column < width && (!isWord(*first) || (!body.isNumeric[column] && body.repeats[column] &&
                                               body.values[column].contains(*first) && filled > 1));
    return row.size() + 1 < width || filled > width ||
           (!startsAsData &&
            (2 * filled <= body.filledColumns ||
             (row.size() >= width && filled < std::min<std::size_t>(3, body.filledColumns) && !row.front().empty())));
}

/// NumPy writes its header as a comment.
Row withoutCommentMark(Row row, std::size_t width)
{
    if (row.front() == "#" && row.size() > width) {
        row.erase(row.begin());
    } else if (row.front().starts_with('#') && row.front().size() > 1) {
        row.front().erase(0, row.front().find_first_not_of("# "));
    }
    return row;
}

bool isAllNames(const Row& row)
{
    const auto isName = [](const std::string& cell) {
        return isWord(cell) && std::ranges::any_of(cell, [](char byte) { return byte < 0 || byte >= 'A'; });
    };
    return std::ranges::all_of(row, isName) && std::set(row.begin(), row.end()).size() == row.size();
}

bool looksLikeUnits(const Row& row)
{
    const auto isUnit = [](const std::string& cell) {
        return cell.size() <= 4 || cell.find_first_of("/[(%") != std::string::npos;
    };
    return std::cmp_greater_equal(2 * std::ranges::count_if(row, isUnit), row.size());
}

/// That of a header which names more columns than most rows fill, as when a last column of comments is left out.
std::size_t widthByHeader(Rows rows, std::size_t usual)
{
    const auto firstUsual = std::ranges::find(rows, usual, &Row::size);
    for (auto row = rows.begin(); row != firstUsual && !isAllNames(*firstUsual); ++row) {
        if (row->size() > usual && isAllNames(*row) && !row->front().starts_with('#')) {
            return row->size();
        }
    }
    return usual;
}

/// How many rows come before the header, or before the data if there is none.
std::size_t countLeadingRows(Rows rows, std::size_t width)
{
    const Body late(rows.subspan(std::min(rows.size() / 2, rowsForSeparator / 4)), width);
    std::size_t first = 0;
    const auto isTitleAbove = [&](std::size_t index) {
        const Row row = withoutCommentMark(rows[index], width);
        // A title of several words can pass for a header. The real one follows it, and unlike units it has no gaps.
        const Row& next = rows[index + 1];
        const bool isUneven =
            row.size() != width && next.size() == width && std::ranges::all_of(next, isWord) && late.standsUnder(next);
        return isPreamble(row, late) || isUneven ||
               (rows[index].front().starts_with('#') && next.front().starts_with('#') && isWord(next.back()));
    };
    while (first + 1 < rows.size() && isTitleAbove(first)) {
        ++first;
    }
    // A preamble can be as wide as the table. A later row of names then shows where it ends.
    for (std::size_t index = first + 1; index < std::min(first + longestPreamble, rows.size() - 1); ++index) {
        const Row& row = rows[index];
        const bool isOfNames = row.size() == width && row != rows[first] && isAllNames(row) &&
                               std::ranges::contains(late.isNumeric, true) && late.standsUnder(row);
        const bool isOfUnits = isOfNames && index == first + 1 && isAllNames(rows[first]) && looksLikeUnits(row);
        first = isOfNames && !isOfUnits ? index : first;
    }
    return first;
}

void findHeader(TextLayout& layout, Rows rows, std::size_t width, const std::string& wanted)
{
    const std::size_t first = countLeadingRows(rows, width);
    layout.leadingRows = first;
    Row header = withoutCommentMark(rows[first], width);
    // Files that were joined repeat their header.
    TextRows others;
    std::ranges::remove_copy(rows.subspan(first + 1), std::back_inserter(others), isAllNames(header) ? header : Row());
    const Body body(others, width);
    if (header.size() + 1 == width && !std::ranges::all_of(body.values.back(), &std::string::empty)) {
        header.insert(header.begin(), ""); // R leaves out the name of its row names.
    }
    const bool looksLikeOne = first + 1 < rows.size() ? countsColumns(header) || body.standsUnder(header)
                                                      : std::ranges::all_of(header, isWord);
    if (wanted == "auto" ? !looksLikeOne : wanted == "no") {
        return;
    }
    layout.header = rows[layout.leadingRows++];
    for (std::size_t column = 0; column < std::min(width, header.size()); ++column) {
        layout.headings[column].name = QString::fromStdString(header[column]);
    }
    if (layout.leadingRows + 1 < rows.size()) {
        const Row& units = rows[layout.leadingRows];
        bool hasWord = false;
        for (std::size_t column = 0; column < std::min(width, units.size()); ++column) {
            hasWord = hasWord || (body.isNumeric[column] && isWord(units[column]));
        }
        layout.leadingRows += hasWord && std::ranges::none_of(units, isNumber) ? 1 : 0;
    }
}

/// What some cells show of their decimal mark.
struct MarkEvidence {
    void add(const std::string& cell)
    {
        const std::size_t last = cell.find_last_of(".,");
        const std::optional<double> pointed = last == std::string::npos ? std::nullopt : readNumber(cell, '.');
        if (!pointed) {
            return;
        }
        if (pointed != readNumber(cell, ',')) {
            undecided = cell;
        } else {
            // A mark that comes twice groups thousands.
            ++((cell[last] == ',') == (cell.find(cell[last]) == last) ? commas : points);
        }
    }

    [[nodiscard]] std::optional<char> mark() const
    {
        return commas == points ? std::nullopt : std::optional(commas > points ? ',' : '.');
    }

    std::size_t commas = 0;
    std::size_t points = 0;
    std::string undecided;
};

void findCellForms(TextLayout& layout, Rows rows, const std::string& wanted)
{
    static const QRegularExpression idName("^(.*[_ .-])?(uu)?id$", QRegularExpression::CaseInsensitiveOption);
    const std::size_t width = layout.headings.size();
    std::vector<MarkEvidence> ofColumn(width);
    MarkEvidence ofFile;
    for (std::size_t column = 0; column < width; ++column) {
        bool hasMarks = false;
        for (const std::string& cell : cellsOf(rows, column, width)) {
            ofColumn[column].add(cell);
            hasMarks = hasMarks || cell.find_first_of(".,") != std::string::npos;
        }
        ofFile.commas += ofColumn[column].commas;
        ofFile.points += ofColumn[column].points;
        layout.cells.push_back({.areText = !hasMarks && layout.headings[column].name.contains(idName)});
    }
    for (std::size_t column = 0; column < width; ++column) {
        const std::string& undecided = ofColumn[column].undecided;
        std::optional<char> mark = ofColumn[column].mark() ? ofColumn[column].mark() : ofFile.mark();
        if (wanted != "auto") {
            mark = wanted == "comma" ? ',' : '.';
        } else if (!mark && undecided.contains(',')) {
            if (layout.dialect.separator != ';') {
                fail(QObject::tr(
                         "in column %1, \"%2\" can have a decimal comma or a thousands separator. Save it without "
                         "thousands separators, or pass --set decimal=comma or --set decimal=point.")
                         .arg(QString::number(column + 1), QString::fromStdString(undecided)));
            }
            mark = ',';
        }
        layout.cells[column].decimalMark = mark.value_or('.');
    }
}

} // namespace

std::vector<SettingSpec> tableSpecs()
{
    return {choiceSetting("separator", Core::tr("Separator"), {"auto", "comma", "semicolon", "tab", "bar", "space"},
                          {"auto"}, Core::tr("What stands between a table's cells.")),
            choiceSetting("decimal", Core::tr("Decimal mark"), {"auto", "point", "comma"}, {"auto"},
                          Core::tr("How to read a number such as 1,234.")),
            choiceSetting("header", Core::tr("Header"), {"auto", "yes", "no"}, {"auto"},
                          Core::tr("Whether a table's first row names its columns."))};
}

Settings tableSettings(const SettingValues& changes)
{
    for (const auto& [key, value] : changes) {
        if (!std::ranges::contains(tableSpecs(), key, &SettingSpec::key)) {
            throw UsageError(
                Core::tr("Unknown table setting \"%1\". The settings are separator, decimal and header.").with(key));
        }
    }
    return {tableSpecs(), Recipe::Default, changes};
}

char findSeparator(QByteArrayView start, char quote)
{
    char best = noSeparator;
    double bestMerit = 0;
    for (const char separator : {'\t', ';', '|', ',', ' '}) {
        const TextRows rows = firstRowsOf(start, {.separator = separator, .quote = quote}, rowsForSeparator);
        const auto [width, regular] = usualWidth(rows);
        if (width < 2) {
            continue;
        }
        // Decimal commas cut as regularly as the semicolons beside them, but leave cells that are not numbers.
        double numbers = 0;
        for (const Row& row : Rows(rows).last(std::min<std::size_t>(rows.size(), 20))) {
            numbers += static_cast<double>(std::ranges::count_if(row, isNumber)) / static_cast<double>(row.size());
        }
        const double share = static_cast<double>(regular) / static_cast<double>(rows.size());
        // Spaces also stand between words, so they have to do clearly better.
        const double merit = share + (numbers / static_cast<double>(std::min<std::size_t>(rows.size(), 20)) / 4) -
                             (separator == ' ' ? 0.02 : 0);
        if (merit > bestMerit + 1e-9) {
            best = separator;
            bestMerit = merit;
        }
    }
    return best;
}

TextLayout findLayout(QByteArrayView start, const Settings& settings)
{
    TextLayout layout;
    const std::string& separator = settings.choice("separator");
    layout.dialect.separator = separator == "auto" ? findSeparator(start, '"') : separatorsByName().at(separator);
    TextRows rows = firstRowsOf(start, layout.dialect, rowsForColumns);
    if (rows.empty()) {
        fail(QObject::tr("holds no rows of data."));
    }
    const std::size_t usual = usualWidth(rows).first;
    const std::size_t width = layout.dialect.separator == ' ' ? usual : widthByHeader(rows, usual);
    layout.optionalCells = width - usual;
    for (Row& row : rows) {
        row.resize(row.size() >= usual ? std::max(row.size(), width) : row.size());
    }
    TableBuilder::checkSize(1, static_cast<double>(width));
    layout.headings.resize(width);
    findHeader(layout, rows, width, settings.choice("header"));
    findCellForms(layout, Rows(rows).subspan(layout.leadingRows), settings.choice("decimal"));
    return layout;
}

} // namespace oddscope
