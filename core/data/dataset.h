#pragma once

#include "core/numeric/sample_array.h"

#include <QSize>
#include <QStringList>

namespace oddscope {

enum class DataKind : std::uint8_t { Images };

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
};

/// Something in the data that was left out, and why.
struct Problem {
    QString where;
    QString cause;
};

/// Loaded data. It is shared as `std::shared_ptr<const Dataset>` and never changes.
struct Dataset {
    DataKind kind = DataKind::Images;
    QString title;
    /// What to open to get this data again; absolute.
    QString path;
    /// The same for the same contents, however they are stored.
    QString fingerprint;
    SampleArray samples;
    QSize imageSize;
    /// Per sample, a unique name.
    QStringList names;
    std::vector<Part> parts;
    /// Per sample, one that stands for all with the same source, such as copies of an image. No split separates them.
    std::vector<SampleId> origins;
    std::vector<Column> columns;
    std::vector<Problem> problems;

    [[nodiscard]] std::size_t size() const { return samples.sampleCount(); }
    [[nodiscard]] std::size_t count(Part part) const;
    [[nodiscard]] const QString& nameOf(SampleId sample) const
    {
        return names.at(static_cast<qsizetype>(sample.index()));
    }
    /// Null if there is none.
    [[nodiscard]] const Column* findColumn(const QString& name) const;
};

/// Marks each training sample that shares its origin with a test sample as left out, and lists it as a problem.
void leaveOutTrainingCopiesOfTests(Dataset& dataset);

QString kindName(DataKind kind);

} // namespace oddscope
