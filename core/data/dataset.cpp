#include "core/data/dataset.h"

#include <QObject>
#include <QRegularExpression>

#include <algorithm>
#include <optional>

namespace oddscope {
namespace {

constexpr QLatin1StringView normalWords("normal ok good healthy benign pass inlier");
constexpr QLatin1StringView novelWords(
    "abnormal anomaly anomalous novel fault faulty bad broken defect defective nok ng attack fail outlier fraud");

/// One of `words`, or the negation of one of `opposites`.
bool isAmong(const QString& word, const QString& words, const QString& opposites)
{
    static const QRegularExpression negation("^(?:not|non|no)[ _-](.+)");
    return words.split(' ').contains(word.endsWith('.') ? word.chopped(1) : word) ||
           opposites.split(' ').contains(negation.match(word).captured(1));
}

} // namespace

QString SourceFile::wholePath() const
{
    return (member.isEmpty() ? path : path.chopped(4) + '/' + QString(member).replace('\\', '/'))
        .normalized(QString::NormalizationForm_C);
}

std::vector<int> Column::counts() const
{
    std::vector<int> counts(values.size());
    for (const int code : codes) {
        ++counts[code];
    }
    return counts;
}

QString Column::valueLike(const QString& typed) const
{
    const QString bare = QString(typed).remove('\'').remove('"');
    bool isNumber = false;
    const QString number = QString::number(bare.toDouble(&isNumber), 'g', 15);
    for (const QString& spelling : {typed, typed + " dB", bare, isNumber ? number : bare}) {
        for (const Qt::CaseSensitivity sensitivity : {Qt::CaseSensitive, Qt::CaseInsensitive}) {
            for (const QString& value : values) {
                if (value.compare(spelling, sensitivity) == 0) {
                    return value;
                }
            }
        }
    }
    return typed;
}

std::size_t Dataset::count(Part part) const
{
    return std::ranges::count(parts, part);
}

std::size_t Dataset::missingCellCount() const
{
    return std::transform_reduce(table.begin(), table.end(), std::size_t{0}, std::plus(),
                                 std::mem_fn(&TableColumn::missingCount));
}

QString Dataset::nameOf(SampleId sample) const
{
    return names.isEmpty() ? "row " + QString::number(sample.index() + 1)
                           : names.at(static_cast<qsizetype>(sample.index()));
}

const Column* Dataset::findColumn(const QString& name) const
{
    const auto found = std::ranges::find(columns, name, &Column::name);
    return found == columns.end() ? nullptr : &*found;
}

void leaveOutTrainingCopiesOfTests(Dataset& dataset)
{
    std::vector<std::optional<SampleId>> testOfOrigin(dataset.size());
    for (std::size_t index = 0; index < dataset.size(); ++index) {
        if (dataset.parts[index] == Part::Test) {
            testOfOrigin[dataset.origins[index].index()] = SampleId(index);
        }
    }
    for (std::size_t index = 0; index < dataset.size(); ++index) {
        const std::optional<SampleId> twin = testOfOrigin[dataset.origins[index].index()];
        if (twin && dataset.parts[index] == Part::Training) {
            dataset.parts[index] = Part::LeftOut;
            dataset.problems.push_back(
                {.where = dataset.nameOf(SampleId(index)),
                 .cause = QObject::tr("is the same as %1, so it is kept out of training.").arg(dataset.nameOf(*twin))});
        }
    }
}

QStringList columnNamesOf(const Dataset& dataset)
{
    QStringList names;
    if (dataset.kind == DataKind::Table) {
        std::ranges::transform(dataset.table, std::back_inserter(names), &TableColumn::name);
    } else {
        std::ranges::transform(dataset.columns, std::back_inserter(names), &Column::name);
    }
    return names;
}

QString kindName(DataKind kind)
{
    return QStringList{"images", "audio", "table"}.at(static_cast<int>(kind));
}

bool isWordForNormal(const QString& word)
{
    return isAmong(word, normalWords, novelWords);
}

bool isWordForNovel(const QString& word)
{
    return isAmong(word, novelWords, normalWords);
}

} // namespace oddscope
