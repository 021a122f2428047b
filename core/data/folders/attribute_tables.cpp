#include "core/data/folders/attribute_tables.h"

#include "core/data/failure.h"
#include "core/data/tables/csv_parser.h"

#include <QMultiHash>
#include <QRegularExpression>
#include <QStringDecoder>

namespace oddscope {
namespace {

using Rows = QList<QStringList>;

/// Without blank rows, and with spaces and accents in one form.
Rows parseCsv(const QByteArray& utf8, char separator)
{
    Rows rows;
    for (const std::vector<std::string>& cells : firstRowsOf(utf8, {.separator = separator}, utf8.size())) {
        std::ranges::transform(cells, std::back_inserter(rows.emplace_back()), [](const std::string& cell) {
            return QString::fromStdString(cell).simplified().normalized(QString::NormalizationForm_C);
        });
    }
    return rows;
}

QString comparable(const QString& path)
{
    return path.simplified().normalized(QString::NormalizationForm_C).toLower();
}

/// Finds the files that a cell names, by as much of their path as it gives.
class FileIndex {
public:
    FileIndex(std::span<const SourceFile> files, const SourceFile& table, bool withExtensions)
        : m_files(files),
          m_tableFolder(table.name.left(table.name.lastIndexOf('/') + 1)),
          m_withExtensions(withExtensions)
    {
        for (std::size_t index = 0; index < files.size(); ++index) {
            if (files[index].name.startsWith(m_tableFolder)) {
                m_byName.insert(spelling(files[index].name.section('/', -1)), index);
            }
        }
    }

    [[nodiscard]] QList<std::size_t> find(QString cell) const
    {
        static const QRegularExpression start("^(\\.?/)*");
        cell = comparable(cell).replace('\\', '/').replace(start, "/");
        QList<std::size_t> found = m_byName.values(cell.section('/', -1));
        found.removeIf([&](std::size_t index) {
            const SourceFile& file = m_files[index];
            return !spelling(file.member.isEmpty() ? file.path : '/' + file.name).endsWith(cell) &&
                   !cell.endsWith(spelling('/' + file.name));
        });
        return found;
    }

    /// Without extensions any number could pass for a name, so the heading has to say that it is one.
    [[nodiscard]] bool acceptsHeading(const QString& heading) const
    {
        static const QRegularExpression naming("file|name|path|clip|record|image|sample",
                                               QRegularExpression::CaseInsensitiveOption);
        return m_withExtensions || heading.contains(naming);
    }

private:
    [[nodiscard]] QString spelling(const QString& path) const
    {
        return comparable(m_withExtensions ? path : path.left(path.lastIndexOf('.')));
    }

    std::span<const SourceFile> m_files;
    QString m_tableFolder;
    bool m_withExtensions;
    QMultiHash<QString, std::size_t> m_byName;
};

/// DCASE's tables hold pairs of columns: d1p names an attribute and d1v gives its value.
void addRow(FileFacts& facts, std::size_t file, const QStringList& heading, const QStringList& row, qsizetype keyColumn)
{
    static const QStringList fromPaths{"type", "id", "section", "domain", "snr", "part"};
    static const QRegularExpression pair("^d\\d+([pv])$");
    for (qsizetype column = 0; column < std::min(heading.size(), row.size()); ++column) {
        const QString kind = pair.match(heading[column]).captured(1);
        const QString name = (kind == "v" ? row.value(column - 1) : heading[column]).toLower();
        if (column != keyColumn && kind != "p" && !name.isEmpty() && !row[column].isEmpty()) {
            const bool isTaken = facts.layout != Layout::Folders && fromPaths.contains(name);
            facts.values[file][isTaken ? "table_" + name : name] = row[column];
        }
    }
}

qsizetype filledCount(const QStringList& row)
{
    return row.size() - row.count(QString());
}

/// Returns whether any row names a file.
bool applyRows(FileFacts& facts, const FileIndex& index, const Rows& rows)
{
    QStringList heading;
    qsizetype keyColumn = -1;
    for (const QStringList& row : rows) {
        if (keyColumn < 0) {
            const auto key = std::ranges::find_if(row, [&](const QString& cell) {
                return index.acceptsHeading(heading.value(&cell - row.data())) && !index.find(cell).isEmpty();
            });
            if (key == row.end() || row.size() < 2) {
                heading = filledCount(row) > filledCount(heading) ? row : heading;
                continue;
            }
            keyColumn = key - row.begin();
            if (heading.size() < 2) {
                fail(QObject::tr("names files but has no heading line, so its columns are not used."));
            }
        }
        const QList<std::size_t> found = index.find(row.value(keyColumn));
        if (found.size() > 1) {
            fail(QObject::tr("is not used: \"%1\" could be any of %2 files. Write their folders too.")
                     .arg(row[keyColumn], QString::number(found.size())));
        }
        if (found.size() == 1) {
            addRow(facts, found.front(), heading, row, keyColumn);
        }
    }
    return keyColumn >= 0;
}

} // namespace

void addAttributeTable(FileFacts& facts, std::span<const SourceFile> files, const SourceFile& table,
                       const QByteArray& bytes)
{
    const QString text = QStringDecoder(QStringDecoder::encodingForData(bytes).value_or(QStringDecoder::Utf8))(bytes);
    for (const bool withExtensions : {true, false}) {
        const FileIndex index(files, table, withExtensions);
        for (const char separator : {',', ';', '\t', '|'}) {
            // A table that fails half way must leave nothing behind.
            FileFacts extended = facts;
            if (applyRows(extended, index, parseCsv(text.toUtf8(), separator))) {
                if (text.contains(QChar::ReplacementCharacter)) {
                    fail(QObject::tr("is not used: it is not UTF-8 text. Save it as CSV UTF-8."));
                }
                facts = std::move(extended);
                return;
            }
        }
    }
}

} // namespace oddscope
