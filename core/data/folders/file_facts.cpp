#include "core/data/folders/file_facts.h"

#include <QCollator>
#include <QHash>
#include <QSet>

#include <numeric>

namespace oddscope {
namespace {

/// A column with more values than this only numbers the files.
constexpr qsizetype mostValues = 256;

QString valueOf(const QMap<QString, QString>& values, const QString& column)
{
    const bool isUnlabelledTraining = column == "label" && values.value(column).isEmpty() &&
                                      values.value("part").startsWith("train", Qt::CaseInsensitive);
    return isUnlabelledTraining ? "normal" : values.value(column);
}

/// Spellings that differ only in case are one value.
std::optional<Column> makeColumn(const QString& name, const FileFacts& facts, std::span<const std::size_t> fileOfSample)
{
    QHash<QString, QString> spellingOf;
    QStringList folded;
    for (const std::size_t file : fileOfSample) {
        const QString value = valueOf(facts.values[file], name);
        folded << value.toCaseFolded();
        if (!spellingOf.contains(folded.back())) {
            spellingOf[folded.back()] = value;
        }
        if (spellingOf.size() > mostValues) {
            return std::nullopt;
        }
    }
    Column column;
    column.name = name;
    column.values = spellingOf.values();
    QCollator natural(QLocale::English);
    natural.setNumericMode(true);
    std::ranges::sort(column.values, natural);
    QHash<QString, int> codeOf;
    for (const QString& value : std::as_const(column.values)) {
        codeOf.insert(value.toCaseFolded(), static_cast<int>(codeOf.size()));
        column.captions << (value.isEmpty() ? QObject::tr("(none)") : value);
    }
    for (const QString& value : std::as_const(folded)) {
        column.codes.push_back(codeOf[value]);
    }
    return column;
}

void addColumns(Dataset& dataset, const FileFacts& facts, std::span<const std::size_t> fileOfSample)
{
    QSet<QString> all;
    for (const auto& values : facts.values) {
        std::for_each(values.keyBegin(), values.keyEnd(), [&all](const QString& name) { all << name; });
    }
    if (all.contains("part")) {
        all << "label";
    }
    QStringList names = all.values();
    names.sort();
    for (const QString first : {"section", "id", "type", "label"}) {
        if (names.removeAll(first) > 0) {
            names.prepend(first);
        }
    }
    for (const QString& name : std::as_const(names)) {
        if (std::optional<Column> column = makeColumn(name, facts, fileOfSample)) {
            dataset.columns.push_back(std::move(*column));
        }
    }
    if (dataset.findColumn("label") == nullptr) {
        dataset.columns.insert(
            dataset.columns.begin(),
            {.name = "label", .values = {"normal"}, .captions = {}, .codes = std::vector<int>(fileOfSample.size())});
    }
}

QStringList suggestContextColumns(const Dataset& dataset)
{
    if (dataset.layout != Layout::Folders) {
        return {"type", dataset.findColumn("id") != nullptr ? "id" : "section"};
    }
    // Folders whose every value has several samples.
    QStringList names;
    for (const Column& column : dataset.columns) {
        if (column.name.startsWith("folder") && column.values.size() > 1 && !column.values.contains("") &&
            std::ranges::min(column.counts()) > 2 && names.isEmpty()) {
            names << column.name;
        }
    }
    return names;
}

/// Sets of samples, each named by its first.
class OriginSets {
public:
    explicit OriginSets(std::size_t count) : m_parent(count) { std::ranges::iota(m_parent, 0); }

    std::size_t find(std::size_t sample)
    {
        while (m_parent[sample] != sample) {
            sample = m_parent[sample] = m_parent[m_parent[sample]];
        }
        return sample;
    }

    /// Joins the sample with the first that had this key, and returns that one.
    std::size_t joinBy(const QByteArray& key, std::size_t sample)
    {
        const std::size_t first = m_firstOfKey.value(key, sample);
        m_firstOfKey[key] = first;
        const std::size_t one = find(first);
        const std::size_t other = find(sample);
        m_parent[std::max(one, other)] = std::min(one, other);
        return first;
    }

private:
    std::vector<std::size_t> m_parent;
    QHash<QByteArray, std::size_t> m_firstOfKey;
};

} // namespace

void applyFacts(Dataset& dataset, const FileFacts& facts, std::span<const std::size_t> fileOfSample,
                const QByteArrayList& contentOfFile)
{
    dataset.layout = facts.layout;
    addColumns(dataset, facts, fileOfSample);
    dataset.contextColumns = suggestContextColumns(dataset);

    OriginSets sets(fileOfSample.size());
    for (std::size_t sample = 0; sample < fileOfSample.size(); ++sample) {
        const auto file = static_cast<qsizetype>(fileOfSample[sample]);
        dataset.parts.push_back(facts.values[file].value("part").toLower() == "test" ? Part::Test : Part::Training);
        const std::size_t twin = sets.joinBy(contentOfFile[file], sample);
        if (!facts.recordingKeys[file].isEmpty()) {
            sets.joinBy(facts.recordingKeys[file].toUtf8(), sample);
        }
        if (fileOfSample[twin] != fileOfSample[sample] && dataset.parts[twin] == dataset.parts[sample]) {
            dataset.problems.push_back(
                {dataset.nameOf(SampleId(sample)),
                 QObject::tr("is the same as %1, so no split separates the two.").arg(dataset.nameOf(SampleId(twin)))});
        }
    }
    for (std::size_t sample = 0; sample < fileOfSample.size(); ++sample) {
        dataset.origins.emplace_back(sets.find(sample));
    }
    leaveOutTrainingCopiesOfTests(dataset);
}

} // namespace oddscope
