#include "core/data/folders/file_facts.h"

#include <QRegularExpression>

#include <functional>

namespace oddscope {
namespace {

using Values = QMap<QString, QString>;

/// In lower case, with an archive as a folder level, and without the extension.
QString wholePath(const SourceFile& file)
{
    const QString path = file.member.isEmpty() ? file.path : file.path.chopped(4) + '/' + file.member;
    return path.left(path.lastIndexOf('.')).toLower();
}

std::optional<Values> mimiiValues(const QString& path)
{
    static const QRegularExpression layout("/([^/]+)/(id_\\d+)/(normal|abnormal)/[^/]+$");
    // The last one in the path, and not a hyphen that only joins two words.
    static const QRegularExpression ratio(
        "^.*(?<![a-z0-9-])(minus_?|min_?|m|-)?(\\d+)[_ ]?db|^.*[a-z]-()(\\d+)[_ ]?db");
    const QRegularExpressionMatch match = layout.match(path);
    if (!match.hasMatch()) {
        return std::nullopt;
    }
    Values values{{"type", match.captured(1)}, {"id", match.captured(2)}, {"label", match.captured(3)}};
    if (const QRegularExpressionMatch snr = ratio.match(path.left(match.capturedStart(2))); snr.hasMatch()) {
        values["snr"] = (snr.captured(1).isEmpty() ? "" : "-") + snr.captured(2) + snr.captured(4) + " dB";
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

Values plainValues(const SourceFile& file)
{
    const QStringList levels =
        file.name.left(file.name.lastIndexOf('.')).normalized(QString::NormalizationForm_C).split('/');
    Values values;
    for (qsizetype level = 0; level + 1 < levels.size(); ++level) {
        values["folder" + QString::number(level + 1)] = levels[level];
    }
    int number = 0;
    for (const QString& part : levels.back().split('_')) {
        values["name" + QString::number(++number)] = part;
    }
    return values;
}

/// Files at any depth may have such a word; it moves to the column `name`. Files without one get none.
void gatherWords(std::vector<Values>& files, const QString& name, const std::function<bool(const QString&)>& isWord)
{
    for (Values& values : files) {
        const auto found = std::ranges::find_if(values.begin(), values.end(),
                                                [&](const QString& value) { return isWord(value.toLower()); });
        if (found != values.end()) {
            const QString word = found.value().toLower();
            values.erase(found);
            values[name] = word;
        }
    }
}

} // namespace

FileFacts factsFromNames(std::span<const SourceFile> files)
{
    for (const auto& [layout, valuesOf] : {std::pair(Layout::Mimii, &mimiiValues), {Layout::Dcase, &dcaseValues}}) {
        FileFacts facts{.layout = layout, .values = {}, .recordingKeys = {}};
        std::size_t strays = 0;
        for (const SourceFile& file : files) {
            const QString path = wholePath(file);
            const std::optional<Values> values = valuesOf(path);
            strays += values ? 0 : 1;
            facts.values.push_back(values.value_or(Values()));
            facts.recordingKeys << (values && layout == Layout::Mimii ? path.section('/', -4) : QString());
        }
        // A few stray files do not make it another layout; they have no context.
        if (strays * 10 <= files.size()) {
            return facts;
        }
    }
    FileFacts facts{.layout = Layout::Folders, .values = {}, .recordingKeys = QStringList(std::ssize(files))};
    std::ranges::transform(files, std::back_inserter(facts.values), plainValues);
    gatherWords(facts.values, "label",
                [](const QString& word) { return isWordForNormal(word) || isWordForNovel(word); });
    gatherWords(facts.values, "part",
                [](const QString& word) { return word == "train" || word == "training" || word == "test"; });
    return facts;
}

} // namespace oddscope
