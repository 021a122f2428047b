#pragma once

#include "core/data/context_scheme.h"

#include <QStringList>

#include <vector>

namespace oddscope {

/// A table of finished text, with a heading row first and row names in the first column.
struct TextTable {
    struct Cell {
        QString text;
        bool best = false;
        /// What a heading means, for a tool tip.
        QString help{};
    };

    std::vector<std::vector<Cell>> rows;
};

QString toAlignedText(const TextTable& table);
QString toCsv(const TextTable& table);
/// Best cells are bold in these three.
QString toHtml(const TextTable& table);
QString toMarkdown(const TextTable& table);
/// A tabular for the booktabs package.
QString toLatex(const TextTable& table);

/// Quotes where needed, and puts an apostrophe before text that a spreadsheet would run as a formula.
QString csvField(QString text);
/// With a byte-order mark, without which spreadsheets garble all that is not English.
QByteArray forSpreadsheets(const QByteArray& csv);
/// For a CSV file's column `novel`: 0, 1, or n/a without a label.
const char* novelField(Role role);

} // namespace oddscope
