#pragma once

#include "core/data/tables/table_column.h"
#include "core/numeric/sample_array.h"
#include "core/numeric/settings.h"

#include <QMap>
#include <QSize>
#include <QStringList>

namespace oddscope {

/// How the data was laid out on disk, which decides its default protocol.
enum class Layout : std::uint8_t { Idx, Mimii, Dcase, Folders, Table };

/// A file on disk or in a zip archive.
struct SourceFile {
    /// Absolute; the archive's, for a member.
    QString path;
    QString member{};
    /// From the folder that was opened.
    QString name;
    qint64 bytes = 0;
    /// Changes whenever the file does.
    qint64 stamp = 0;

    /// Absolute, with an archive as a folder of its name, and accents in one form.
    [[nodiscard]] QString wholePath() const;
};

/// Where a sample's sound is.
struct Clip {
    SourceFile file;
    /// Among the clips that the file is cut into.
    qint64 number = 0;
};

/// Where the data itself puts a sample.
enum class Part : std::uint8_t {
    Training,
    Test,
    LeftOut, ///< never trained on or tested; Dataset::problems says why
};

/// A fact about every sample, such as its class.
struct Column {
    QString name;
    /// The distinct values, in natural order.
    QStringList values;
    /// Per value, a name for people, where the value itself is a code. Otherwise empty.
    QStringList captions;
    /// Per sample, the position of its value.
    std::vector<int> codes;

    [[nodiscard]] int codeOf(SampleId sample) const { return codes.at(sample.index()); }
    [[nodiscard]] const QString& caption(int code) const { return (captions.isEmpty() ? values : captions).at(code); }
    /// Per value, how many samples have it.
    [[nodiscard]] std::vector<int> counts() const;
    /// The value that a user means by `typed`, in whatever letter case or quotes; `typed` itself if there is none.
    [[nodiscard]] QString valueLike(const QString& typed) const;
};

/// Something in the data that was left out, and why.
struct Problem {
    QString where;
    QString cause;

    [[nodiscard]] QString text() const { return where + ' ' + cause; }
};

/// Loaded data. It is shared as `std::shared_ptr<const Dataset>` and never changes.
struct Dataset {
    DataKind kind = DataKind::Images;
    Layout layout = Layout::Idx;
    QString title;
    /// What to open to get this data again; absolute.
    QString path;
    /// The same for the same contents, however they are stored.
    QString fingerprint;
    /// By name, for the columns that `fingerprint` leaves out because they matter only where a protocol uses them.
    QMap<QString, QString> columnFingerprints;
    SampleArray samples;
    /// The values that colour scales span.
    std::pair<float, float> valueRange{0, 1};
    /// Images only.
    QSize imageSize;
    /// The settings that a sound's frames were made with, or that a table's text was read with.
    Settings features;
    /// Per sample, its sound. Empty for all but sound files.
    std::vector<Clip> clips;
    /// Tables only: what each value of a sample is.
    std::vector<TableColumn> table;
    /// Per sample, a unique name. Empty where the samples are rows, which have only their numbers.
    QStringList names;
    std::vector<Part> parts;
    /// Per sample, one that stands for all with the same source, such as copies of an image. No split separates them.
    std::vector<SampleId> origins;
    /// The first is the one to take labels from by default. An empty value means that a sample has none.
    std::vector<Column> columns;
    /// The columns to take contexts from by default.
    QStringList contextColumns;
    std::vector<Problem> problems;

    [[nodiscard]] std::size_t size() const { return samples.sampleCount(); }
    [[nodiscard]] std::size_t count(Part part) const;
    [[nodiscard]] QString nameOf(SampleId sample) const;
    [[nodiscard]] bool hasSound() const { return !clips.empty(); }
    /// Tables only.
    [[nodiscard]] std::size_t missingCellCount() const;
    [[nodiscard]] QString cellText(SampleId sample, std::size_t column) const
    {
        return table[column].textOf(samples.frames(sample)[column]);
    }
    /// Null if there is none.
    [[nodiscard]] const Column* findColumn(const QString& name) const;
};

/// Marks each training sample that shares its origin with a test sample as left out, and lists it as a problem.
void leaveOutTrainingCopiesOfTests(Dataset& dataset);

/// Of a table's columns, or else of Dataset::columns.
QStringList columnNamesOf(const Dataset& dataset);

QString kindName(DataKind kind);

/// For words in lower case, such as "ok", "abnormal" and "not_ok".
bool isWordForNormal(const QString& word);
bool isWordForNovel(const QString& word);

} // namespace oddscope
