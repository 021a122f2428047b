#include "core/project/model_file.h"

#include "core/data/failure.h"
#include "core/data/files.h"
#include "core/numeric/error.h"
#include "core/project/format.h"
#include "core/project/safetensors.h"

#include <QFileInfo>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QJsonValue>

#include <algorithm>

namespace oddscope {
namespace {

/// Its own, so that a change to projects does not shut out programs that only score.
constexpr int modelFormatVersion = 1;

/// Above those of any data, so that a description cannot ask for any amount of memory.
constexpr std::size_t mostRowValues = 1U << 20U;
constexpr std::size_t mostContexts = 65'536;

const QStringList& sourceNames()
{
    static const QStringList names{"rate", "too-few", "chosen"};
    return names;
}

QJsonObject toJson(const ModelColumn& column)
{
    QJsonArray categories;
    for (const auto& [cell, text] : column.categories) {
        categories << QJsonObject{{"cell", cell}, {"text", text}};
    }
    return {{"name", column.name},
            {"position", static_cast<qint64>(column.field.column)},
            {"categorical", column.field.isCategorical},
            {"numbers", column.holdsNumbers},
            {"offset", column.offset},
            {"categories", categories}};
}

ModelColumn columnFrom(const QJsonValue& json)
{
    ModelColumn column{.name = json["name"].toString(),
                       .field = {.column = static_cast<std::size_t>(json["position"].toInteger()),
                                 .isCategorical = json["categorical"].toBool()},
                       .holdsNumbers = json["numbers"].toBool(),
                       .offset = json["offset"].toDouble()};
    for (const QJsonValue category : json["categories"].toArray()) {
        column.categories[static_cast<float>(category["cell"].toDouble())] = category["text"].toString();
    }
    return column;
}

ModelFile modelFrom(const QByteArray& bytes)
{
    QJsonObject metadata;
    NamedArrays arrays = fromSafetensors(bytes, &metadata);
    const QString text = metadata["oddscope"].toString();
    if (text.isEmpty()) {
        fail(QObject::tr("it is a safetensors file, but not a model that Oddscope exported."));
    }
    const QJsonObject description = QJsonDocument::fromJson(text.toUtf8()).object();
    if (description.contains("format")) {
        checkFormatVersion(description["format"].toInteger(), modelFormatVersion);
    }
    if (checksumOf(text, arrays) != metadata["sha256"].toString()) {
        fail(QObject::tr("it is damaged: its checksum does not match."));
    }

    ModelFile model;
    model.run = readRun(description, arrays);
    model.falseAlarmRate = description["false_alarm_rate"].toDouble();
    model.frameWidth = description["frame_width"].toInt();
    model.framesPerRow = description["frames_per_row"].toInt();
    model.addedContextCount = description["added_contexts"].toInt();
    model.fewestFrames = description["fewest_frames"].toInt();
    model.imageSize = {description["image_width"].toInt(), description["image_height"].toInt()};
    for (const QJsonValue column : description["table_columns"].toArray()) {
        model.columns.push_back(columnFrom(column));
    }
    for (const float value : valuesOf<float>(arrays, "thresholds", model.run.protocol.scheme.contexts.size())) {
        const qsizetype source =
            sourceNames().indexOf(description["threshold_sources"][std::ssize(model.thresholds)].toString());
        model.thresholds.push_back(
            {.value = value, .source = static_cast<Threshold::Source>(std::max<qsizetype>(source, 0))});
    }
    const bool columnsFit = std::ranges::all_of(
        model.columns, [&model](const ModelColumn& column) { return column.field.column < model.frameWidth; });
    if (model.thresholds.size() <= model.addedContextCount ||
        std::min(description["frame_width"].toInt(), description["frames_per_row"].toInt()) < 1 || !columnsFit ||
        model.frameWidth * model.framesPerRow > mostRowValues || model.thresholds.size() > mostContexts) {
        fail(QObject::tr("its description does not make a whole model."));
    }
    std::erase_if(arrays,
                  [scores = scoreArrays(model.run)](const auto& entry) { return scores.contains(entry.first); });
    model.weights = std::move(arrays);
    return model;
}

} // namespace

DetectorSetup ModelFile::setup() const
{
    DetectorSetup setup{.settings = run.spec.settings,
                        .rowWidth = frameWidth * framesPerRow,
                        .contextCount = contexts().size() - addedContextCount,
                        .device = {},
                        .kind = run.spec.kind,
                        .framesPerRow = framesPerRow,
                        .addedContextCount = addedContextCount};
    std::ranges::transform(columns, std::back_inserter(setup.fields), &ModelColumn::field);
    return setup;
}

bool isModelFile(const QString& path)
{
    return path.endsWith(".safetensors", Qt::CaseInsensitive);
}

void writeModelFile(const QString& path, const ModelFile& model)
{
    try {
        if (QFileInfo(path).size() > 0) {
            readModelFile(path);
        }
    } catch (const Error&) {
        fail(path, QObject::tr("exists and is no model, so it is not replaced."));
    }
    QJsonArray columns;
    for (const ModelColumn& column : model.columns) {
        columns << toJson(column);
    }
    QJsonArray sources;
    std::vector<float> thresholds;
    for (const Threshold& threshold : model.thresholds) {
        sources << sourceNames().at(static_cast<int>(threshold.source));
        thresholds.push_back(threshold.value);
    }
    QJsonObject description = describeRun(model.run);
    description["format"] = modelFormatVersion;
    description["fewest_frames"] = static_cast<qint64>(model.fewestFrames);
    description["added_contexts"] = static_cast<qint64>(model.addedContextCount);
    description["false_alarm_rate"] = model.falseAlarmRate;
    description["threshold_sources"] = sources;
    description["frame_width"] = static_cast<qint64>(model.frameWidth);
    description["frames_per_row"] = static_cast<qint64>(model.framesPerRow);
    description["image_width"] = std::max(0, model.imageSize.width());
    description["image_height"] = std::max(0, model.imageSize.height());
    description["table_columns"] = columns;

    NamedArrays arrays = model.weights;
    arrays.merge(scoreArrays(model.run));
    arrays["thresholds"] = {.shape = {std::ssize(thresholds)}, .values = thresholds};
    const QString text = QJsonDocument(description).toJson(QJsonDocument::Compact);
    writeFile(path, toSafetensors(arrays, {{"oddscope", text}, {"sha256", checksumOf(text, arrays)}}));
}

ModelFile readModelFile(const QString& path)
{
    const QByteArray bytes = readFile(path);
    return readingFrom(path, [&bytes] { return modelFrom(bytes); });
}

} // namespace oddscope
