#include "core/data/folders/attribute_tables.h"

#include "core/data/failure.h"
#include "core/data/source_file.h"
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
    FileIndex(std::span<const SourceFile> files, bool withExtensions) : m_files(files), m_withExtensions(withExtensions)
    {
        for (std::size_t index = 0; index < files.size(); ++index) {
            m_byName[spelling(files[index].name.section('/', -1))] << index;
        }
    }

    /// From now on, only the files in and below the table's folder are found.
    void setTable(const SourceFile& table) { m_tableFolder = table.name.left(table.name.lastIndexOf('/') + 1); }

    [[nodiscard]] QList<std::size_t> find(QString cell) const
    {
        static const QRegularExpression start("^(\\.?/)*");
        cell = comparable(cell).replace('\\', '/').replace(start, "/");
        const QList<std::size_t> namesakes = m_byName.value(cell.section('/', -1));
        const auto inFolder = std::ranges::equal_range(namesakes, m_tableFolder, {}, [this](std::size_t index) {
            return m_files[index].name.left(m_tableFolder.size());
        });
        QList<std::size_t> found(inFolder.begin(), inFolder.end());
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
    QHash<QString, QList<std::size_t>> m_byName;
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

struct NamedRows {
    QStringList heading;
    /// Negative if no row names a file.
    qsizetype keyColumn = -1;
    std::vector<std::pair<std::size_t, QStringList>> byFile;
};

NamedRows rowsThatNameFiles(const FileIndex& index, const Rows& rows)
{
    NamedRows named;
    QStringList& heading = named.heading;
    qsizetype& keyColumn = named.keyColumn;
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
            named.byFile.emplace_back(found.front(), row);
        }
    }
    return named;
}

void addTable(FileFacts& facts, std::span<FileIndex> indices, const SourceFile& table, const QByteArray& bytes)
{
    const QString text = QStringDecoder(QStringDecoder::encodingForData(bytes).value_or(QStringDecoder::Utf8))(bytes);
    for (FileIndex& index : indices) {
        index.setTable(table);
        for (const char separator : {',', ';', '\t', '|'}) {
            const NamedRows named = rowsThatNameFiles(index, parseCsv(text.toUtf8(), separator));
            if (named.keyColumn < 0) {
                continue;
            }
            if (text.contains(QChar::ReplacementCharacter)) {
                fail(QObject::tr("is not used: it is not UTF-8 text. Save it as CSV UTF-8."));
            }
            for (const auto& [file, row] : named.byFile) {
                addRow(facts, file, named.heading, row, named.keyColumn);
            }
            return;
        }
    }
}

} // namespace

std::vector<Problem> addAttributeTables(FileFacts& facts, std::span<const SourceFile> files,
                                        std::span<const SourceFile> tables, JobControl& control)
{
    constexpr qint64 largestTable = 100'000'000;
    if (tables.empty()) {
        return {};
    }
    std::array indices{FileIndex(files, true), FileIndex(files, false)};
    FileOpener opener;
    std::vector<Problem> problems;
    for (const SourceFile& table : tables) {
        control.checkpoint();
        try {
            addTable(facts, indices, table, opener.contentsOf(table, largestTable));
        } catch (const Error& error) {
            problems.push_back({table.name, error.what()});
        }
    }
    return problems;
}

} // namespace oddscope
