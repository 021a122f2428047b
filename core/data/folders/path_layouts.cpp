#include "core/data/folders/file_facts.h"

#include <QRegularExpression>

#include <functional>
#include <ranges>

namespace oddscope {
namespace {

using Values = QMap<QString, QString>;

/// In lower case, and without the extension.
QString comparablePath(const SourceFile& file)
{
    const QString path = file.wholePath();
    return path.left(path.lastIndexOf('.')).toLower();
}

std::optional<Values> mimiiValues(const QString& path)
{
    static const QRegularExpression layout("/([^/]+)/(id_\\d+)/(normal|abnormal)/[^/]+$");
    // The last one in the path.
    static const QRegularExpression ratio(R"(^(.*\D)(\d+)[_ ]?db(?![a-z0-9]))");
    static const QRegularExpression minus("(-|(?<![a-z])m|min|minus|neg)_?$");
    const QRegularExpressionMatch match = layout.match(path);
    if (!match.hasMatch()) {
        return std::nullopt;
    }
    Values values{{"type", match.captured(1)}, {"id", match.captured(2)}, {"label", match.captured(3)}};
    if (const QRegularExpressionMatch snr = ratio.match(path.left(match.capturedStart(2))); snr.hasMatch()) {
        values["snr"] = QString::number(snr.captured(2).toInt() * (snr.captured(1).contains(minus) ? -1 : 1)) + " dB";
    }
    return values;
}

std::optional<Values> dcaseValues(const QString& path)
{
    static const QRegularExpression layout(
        "/(?<type>[^/]+)/(?:source_|target_)?(?<part>train|test)/(?:(?:(?<label>normal|anomaly)_)?(?<id>id_\\d+)_\\d+$|"
        "(?<section>section_\\d+)_(?:(?<domain>source|target)_(?:train|test)_)?(?:(?<state>normal|anomaly)_)?\\d+(?:_(?"
        "<attributes>[^/]*))?$)");
    const QRegularExpressionMatch match = layout.match(path);
    if (!match.hasMatch()) {
        return std::nullopt;
    }
    Values values{{"label", match.captured("label") + match.captured("state")}};
    for (const QString column : {"type", "part", "id", "section", "domain", "attributes"}) {
        if (!match.captured(column).isEmpty()) {
            values[column] = match.captured(column);
        }
    }
    return values;
}

bool isLabelWord(const QString& word)
{
    return isWordForNormal(word) || isWordForNovel(word);
}

bool isTrainingWord(const QString& word)
{
    return word == "train" || word == "training";
}

/// The folder levels of a file, and the parts of its name between underscores.
struct PathWords {
    explicit PathWords(const SourceFile& file)
        : folders(file.name.left(file.name.lastIndexOf('.')).normalized(QString::NormalizationForm_C).split('/'))
    {
        for (const QString& part : folders.takeLast().split('_')) {
            // "not_ok" is one word.
            if (!names.isEmpty() && isLabelWord((names.back() + '_' + part).toLower())) {
                names.back() += '_' + part;
            } else {
                names << part;
            }
        }
    }

    /// Removes the first such word and returns it in lower case. Empty if there is none.
    QString take(const std::function<bool(const QString&)>& isWanted, bool fromNames = true)
    {
        for (QStringList* words : {&folders, &names, &sharedFolders}) {
            for (qsizetype i = 0; i < words->size() && (fromNames || words != &names); ++i) {
                if (isWanted(words->at(i).toLower())) {
                    return words->takeAt(i).toLower();
                }
            }
        }
        return {};
    }

    /// Those that all files lie in, such as an archive called "test". They count only where nothing else does.
    QStringList sharedFolders;
    QStringList folders;
    QStringList names;
};

void setSharedFoldersApart(std::vector<PathWords>& paths)
{
    const auto startsAlike = [&paths](const PathWords& words) {
        return !words.folders.isEmpty() && words.folders.front() == paths.front().folders.front();
    };
    while (!paths.empty() && std::ranges::all_of(paths, startsAlike)) {
        for (PathWords& words : paths) {
            words.sharedFolders << words.folders.takeFirst();
        }
    }
}

std::vector<Values> plainValues(std::span<const SourceFile> files)
{
    std::vector<PathWords> paths(files.begin(), files.end());
    setSharedFoldersApart(paths);
    // Where nothing is marked for training, "test" in a file's name is just a word.
    const bool marksTraining = std::ranges::any_of(paths, [](const PathWords& words) {
        return std::ranges::any_of(words.folders + words.names, isTrainingWord,
                                   [](const QString& word) { return word.toLower(); });
    });
    std::vector<Values> all;
    for (PathWords& words : paths) {
        Values& values = all.emplace_back(
            Values{{"label", words.take(isLabelWord)},
                   {"part", words.take([](const QString& word) { return isTrainingWord(word) || word == "test"; },
                                       marksTraining)}});
        values.removeIf([](const Values::iterator& entry) { return entry.value().isEmpty(); });
        for (const auto& [prefix, list] :
             {std::pair("folder", words.sharedFolders + words.folders), {"name", words.names}}) {
            for (qsizetype i = 0; i < list.size(); ++i) {
                values[prefix + QString::number(i + 1)] = list[i];
            }
        }
    }
    return all;
}

QStringList wholePaths(std::span<const SourceFile> files)
{
    static const QRegularExpression doubleHyphen(R"(.*--\d+[_ ]?db.*)");
    static const QRegularExpression joiningHyphen(R"((?<=[a-z])-(?=-?\d+[_ ]?db))");
    auto paths = files | std::views::transform(comparablePath) | std::ranges::to<QStringList>();
    // Beside "fan--6dB", the hyphen of "fan-6dB" is no minus.
    if (paths.indexOf(doubleHyphen) >= 0) {
        paths.replaceInStrings(joiningHyphen, "_");
    }
    return paths;
}

} // namespace

FileFacts factsFromNames(std::span<const SourceFile> files)
{
    const QStringList paths = wholePaths(files);
    for (const auto& [layout, valuesOf] : {std::pair(Layout::Mimii, &mimiiValues), {Layout::Dcase, &dcaseValues}}) {
        FileFacts facts{.layout = layout, .values = {}, .recordingKeys = {}};
        for (const QString& path : paths) {
            const std::optional<Values> values = valuesOf(path);
            if (!values) {
                facts.strays.push_back(facts.values.size());
            }
            facts.values.push_back(values.value_or(Values()));
            facts.recordingKeys << (values && layout == Layout::Mimii ? path.section('/', -4) : QString());
        }
        if (facts.strays.size() * 10 <= files.size()) {
            return facts;
        }
    }
    return {.layout = Layout::Folders, .values = plainValues(files), .recordingKeys = QStringList(std::ssize(files))};
}

} // namespace oddscope
