#include "core/experiment/text_table.h"

#include <QMap>
#include <QRegularExpression>

#include <array>

namespace oddscope {
namespace {

QString escapeMarkdown(QString text)
{
    static const QRegularExpression special(R"(([\\`*_\[\]<>|&~$]))");
    return text.replace(special, R"(\\1)");
}

QString escapeLatex(const QString& text)
{
    static const QMap<QChar, QString> commands{{'\\', "\\textbackslash{}"},
                                               {'~', "\\textasciitilde{}"},
                                               {'^', "\\textasciicircum{}"},
                                               {'<', "\\textless{}"},
                                               {'>', "\\textgreater{}"},
                                               {'|', "\\textbar{}"},
                                               {'[', "{[}"},
                                               {'*', "{*}"},
                                               {u'±', "$\\pm$"},
                                               {'"', "''"}};
    QString escaped;
    for (const QChar character : text) {
        if (QStringView(u"&%$#_{}").contains(character)) {
            escaped += '\\';
        }
        escaped += commands.value(character, character);
    }
    return escaped;
}

/// Each row's cells, escaped and joined, with the best ones put through the `bold` pattern.
template <typename Escape>
QStringList joinCells(const TextTable& table, const Escape& escape, const QString& bold, const QString& separator)
{
    QStringList lines;
    for (const auto& row : table.rows) {
        QStringList cells;
        for (const TextTable::Cell& cell : row) {
            const QString text = escape(cell.text.simplified());
            cells << (cell.best ? bold.arg(text) : text);
        }
        lines << cells.join(separator);
    }
    return lines;
}

} // namespace

QString toAlignedText(const TextTable& table)
{
    std::vector<qsizetype> widths(table.rows.front().size());
    for (const auto& row : table.rows) {
        for (std::size_t column = 0; column < row.size(); ++column) {
            widths[column] = std::max(widths[column], row[column].text.size());
        }
    }
    QString text;
    for (const auto& row : table.rows) {
        text += row.front().text.leftJustified(widths.front());
        for (std::size_t column = 1; column < row.size(); ++column) {
            text += row[column].text.rightJustified(widths[column] + 2);
        }
        text += '\n';
    }
    return text;
}

QString toCsv(const TextTable& table)
{
    return joinCells(table, csvField, "%1", ",").join('\n') + '\n';
}

QString toHtml(const TextTable& table)
{
    const QString next = R"(</td><td align="right">)";
    QStringList lines = joinCells(
        table, [](const QString& text) { return text.toHtmlEscaped().replace(" ± ", "&nbsp;±&nbsp;"); }, "<b>%1</b>",
        next);
    const QString heading = lines.takeFirst().replace(next, R"(</th><th align="right">)");
    return R"(<table cellspacing="0"><thead><tr><th align="left">)" + heading + "</th></tr></thead>\n" +
           (lines.isEmpty() ? QString() : "<tr><td>" + lines.join("</td></tr>\n<tr><td>") + "</td></tr>") +
           "</table>\n";
}

QString toMarkdown(const TextTable& table)
{
    QStringList lines = joinCells(table, escapeMarkdown, "**%1**", " | ");
    lines.insert(1, "---" + QString(" | ---:").repeated(std::ssize(table.rows.front()) - 1));
    return "| " + lines.join(" |\n| ") + " |\n";
}

QString toLatex(const TextTable& table)
{
    QStringList lines = joinCells(table, escapeLatex, "\\textbf{%1}", " & ");
    for (QString& line : lines) {
        line += " \\\\";
    }
    lines.insert(1, "\\midrule");
    return "\\begin{tabular}{l" + QString(std::ssize(table.rows.front()) - 1, 'r') + "}\n\\toprule\n" +
           lines.join('\n') + "\n\\bottomrule\n\\end{tabular}\n";
}

QByteArray forSpreadsheets(const QByteArray& csv)
{
    return "\xef\xbb\xbf" + csv;
}

const char* novelField(Role role)
{
    return std::array{"n/a", "0", "1"}.at(static_cast<std::size_t>(role));
}

QString csvField(QString text)
{
    // A name such as "-6_dB/fan/1.wav" is no formula, and should match the file's. Nor is a plain number.
    static const QRegularExpression formula(R"(^\s*(?!-\d+[_ ]dB[\w/.# ]*$|-\d+(\.\d+)?$)[=+\-@])");
    static const QRegularExpression needsQuotes("[\",;\t\r\n]");
    if (text.contains(formula)) {
        text.prepend('\'');
    }
    return text.contains(needsQuotes) ? '"' + text.replace('"', "\"\"") + '"' : text;
}

} // namespace oddscope
