#include "core/project/run_record.h"

#include "core/data/failure.h"
#include "core/data/files.h"
#include "core/detectors/registry.h"
#include "core/project/format.h"

#include <QCryptographicHash>
#include <QJsonArray>

#include <cmath>

namespace oddscope {
namespace {

QJsonValue toJson(std::optional<double> value)
{
    return value ? QJsonValue(*value) : QJsonValue();
}

std::optional<double> optionalNumber(const QJsonValue& value)
{
    return value.isDouble() ? std::optional(value.toDouble()) : std::nullopt;
}

QStringList networkNames()
{
    return {"autoencoder", "discriminator", "likelihood"};
}

QJsonObject toJson(const LossCurve& curve)
{
    QJsonArray points;
    for (const LossPoint& point : curve.points) {
        points.append(QJsonArray{static_cast<qint64>(point.step), point.training, point.validation,
                                 toJson(point.accuracy), toJson(point.divergence)});
    }
    return {{"network", networkNames().at(static_cast<int>(curve.network))},
            {"context", curve.context ? QJsonValue(static_cast<qint64>(curve.context->index())) : QJsonValue()},
            {"points", points}};
}

LossCurve curveFrom(const QJsonValue& json)
{
    LossCurve curve;
    curve.network =
        static_cast<LossCurve::Network>(std::max<qsizetype>(0, networkNames().indexOf(json["network"].toString())));
    if (json["context"].isDouble()) {
        curve.context = ContextId(json["context"].toInteger());
    }
    for (const QJsonValue point : json["points"].toArray()) {
        curve.points.push_back({.step = point[0].toInteger(),
                                .training = point[1].toDouble(),
                                .validation = point[2].toDouble(),
                                .accuracy = optionalNumber(point[3]),
                                .divergence = optionalNumber(point[4])});
    }
    return curve;
}

QJsonObject toJson(const Protocol& protocol)
{
    QJsonArray contexts;
    for (const Context& context : protocol.scheme.contexts) {
        QJsonArray groups;
        std::ranges::transform(context.groups, std::back_inserter(groups), &QJsonArray::fromStringList);
        contexts << QJsonObject{{"name", context.name},
                                {"groups", groups},
                                {"normal", QJsonArray::fromStringList(context.normal)},
                                {"novel", QJsonArray::fromStringList(context.novel)}};
    }
    QJsonObject excluded;
    for (const auto& [column, values] : protocol.scheme.excluded.asKeyValueRange()) {
        excluded[column] = QJsonArray::fromStringList(values);
    }
    QJsonObject uses;
    for (const auto& [column, use] : protocol.columnUses.asKeyValueRange()) {
        uses[column] = useName(use);
    }
    return {{"columns", uses},
            {"most_novel", protocol.mostNovel},
            {"context_by", QJsonArray::fromStringList(protocol.scheme.by)},
            {"exclude", excluded},
            {"split", splitName(protocol.split)},
            {"label", protocol.scheme.labelColumn},
            {"contexts", contexts}};
}

Protocol protocolFrom(const QJsonValue& json)
{
    Protocol protocol;
    protocol.split = splitNamed(json["split"].toString());
    protocol.scheme.labelColumn = json["label"].toString();
    for (const QJsonValue context : json["contexts"].toArray()) {
        protocol.scheme.contexts.push_back({.name = context["name"].toString(),
                                            .normal = context["normal"].toVariant().toStringList(),
                                            .novel = context["novel"].toVariant().toStringList()});
        for (const QJsonValue group : context["groups"].toArray()) {
            protocol.scheme.contexts.back().groups << group.toVariant().toStringList();
        }
    }
    protocol.scheme.by = json["context_by"].toVariant().toStringList();
    for (const QString& column : json["exclude"].toObject().keys()) {
        protocol.scheme.excluded[column] = json["exclude"][column].toVariant().toStringList();
    }
    protocol.mostNovel = json["most_novel"].toInt();
    for (const QString& column : json["columns"].toObject().keys()) {
        protocol.columnUses[column] = useNamed(json["columns"][column].toString());
    }
    return protocol;
}

QJsonObject toJson(const SettingValues& values)
{
    QJsonObject json;
    for (const auto& [key, value] : values) {
        json[QString::fromStdString(key)] = QString::fromStdString(value);
    }
    return json;
}

SettingValues valuesFrom(const QJsonValue& json)
{
    SettingValues values;
    for (const QString& key : json.toObject().keys()) {
        values[key.toStdString()] = json[key].toString().toStdString();
    }
    return values;
}

RunSpec specFrom(const QJsonObject& json)
{
    RunSpec spec;
    spec.method = json["method"].toString().toStdString();
    spec.recipe = recipeNamed(json["recipe"].toString().toStdString());
    spec.seed = static_cast<std::uint32_t>(json["seed"].toInteger());
    for (const DataKind kind : {DataKind::Audio, DataKind::Table}) {
        spec.kind = json["kind"] == kindName(kind) ? kind : spec.kind;
    }
    spec.settings = Settings(methodNamed(spec.method).settings, spec.recipe, valuesFrom(json["settings"]), spec.kind);
    return spec;
}

void addCases(NamedArrays& arrays, const std::string& prefix, const std::vector<ScoredCase>& cases)
{
    const auto add = [&](const std::string& name, auto field) {
        std::vector<decltype(field(ScoredCase()))> values(cases.size());
        std::ranges::transform(cases, values.begin(), field);
        arrays[prefix + name] = {.shape = {std::ssize(cases)}, .values = std::move(values)};
    };
    add("sample", [](const ScoredCase& each) { return static_cast<std::int32_t>(each.source.sample.index()); });
    add("context", [](const ScoredCase& each) { return static_cast<std::int32_t>(each.source.context.index()); });
    add("novel", [](const ScoredCase& each) {
        return each.role == Role::Unused ? -1 : static_cast<std::int32_t>(each.role == Role::Novel);
    });
    add("condition", [](const ScoredCase& each) { return each.condition; });
    add("score", [](const ScoredCase& each) { return each.score; });
}

std::vector<ScoredCase> casesFrom(const NamedArrays& arrays, const std::string& prefix, std::size_t contextCount)
{
    const auto& samples = valuesOf<std::int32_t>(arrays, prefix + "sample");
    const auto& contexts = valuesOf<std::int32_t>(arrays, prefix + "context");
    const auto& novel = valuesOf<std::int32_t>(arrays, prefix + "novel");
    const auto& conditions = valuesOf<std::int32_t>(arrays, prefix + "condition");
    const auto& scores = valuesOf<float>(arrays, prefix + "score");
    if (samples.size() != scores.size() || contexts.size() != scores.size() || novel.size() != scores.size() ||
        conditions.size() != scores.size()) {
        fail(QObject::tr("its score arrays differ in length."));
    }
    std::vector<ScoredCase> cases;
    cases.reserve(scores.size());
    for (std::size_t i = 0; i < scores.size(); ++i) {
        const Role label = novel[i] == 0 ? Role::Normal : Role::Novel;
        cases.push_back({.source = {SampleId(samples[i]), ContextId(contexts[i])},
                         .score = scores[i],
                         .role = novel[i] < 0 ? Role::Unused : label,
                         .condition = conditions[i]});
        if (cases.back().source.context.index() >= contextCount || !std::isfinite(scores[i])) {
            fail(QObject::tr("it holds an invalid score."));
        }
    }
    return cases;
}

} // namespace

QString RunSpec::variant() const
{
    const std::vector<SettingSpec>& specs = methodNamed(method).settings;
    if (settings.values() == Settings(specs, Recipe::Default, {}, kind).values()) {
        return {};
    }
    QStringList parts;
    if (recipe != Recipe::Default) {
        parts << QString::fromStdString(recipeName(recipe));
    }
    for (const SettingSpec& spec : specs) {
        const std::string& value = settings.values().at(spec.key);
        const bool givesWayToAlternative = !spec.alternative.empty() && value == "0";
        if (value != spec.canonical(spec.valueIn(recipe, kind)) && !givesWayToAlternative) {
            parts << QString::fromStdString(spec.key + '=' + value);
        }
    }
    return parts.join(' ');
}

QString RunSpec::key(const QString& experimentFingerprint) const
{
    QByteArray facts = experimentFingerprint.toUtf8();
    for (const auto& [name, value] : settings.values()) {
        facts.append('\n').append(name).append('=').append(value);
    }
    return QString("%1-seed%2-%3")
        .arg(QString::fromStdString(method), QString::number(seed),
             QCryptographicHash::hash(facts, QCryptographicHash::Sha256).toHex().first(12));
}

QJsonObject describeRun(const RunRecord& record)
{
    QJsonArray history;
    for (const LossCurve& curve : record.curves) {
        history << toJson(curve);
    }
    QJsonArray testHistory;
    for (const TestPoint& point : record.testPoints) {
        testHistory.append(QJsonArray{static_cast<qint64>(point.step), point.seconds, toJson(point.averagePrecision),
                                      toJson(point.meanLogLikelihood)});
    }
    return {{"format", formatVersion},
            {"method", QString::fromStdString(record.spec.method)},
            {"recipe", QString::fromStdString(recipeName(record.spec.recipe))},
            {"settings", toJson(record.spec.settings.values())},
            {"kind", kindName(record.spec.kind)},
            {"features", toJson(record.features)},
            {"condition_column", record.conditionColumn},
            {"conditions", QJsonArray::fromStringList(record.conditions)},
            {"seed", static_cast<qint64>(record.spec.seed)},
            {"data_fingerprint", record.dataFingerprint},
            {"experiment_fingerprint", record.experimentFingerprint},
            {"protocol", toJson(record.protocol)},
            {"device", record.device},
            {"versions", QJsonObject{{"oddscope", record.oddscopeVersion}, {"libtorch", record.torchVersion}}},
            {"finished", record.finished.toString(Qt::ISODateWithMs)},
            {"train_seconds", record.trainSeconds},
            {"steps", static_cast<qint64>(record.summary.steps)},
            {"stopped_early", record.summary.stoppedEarly},
            {"discriminator_accuracy", toJson(record.summary.discriminatorAccuracy)},
            {"history", history},
            {"test_history", testHistory}};
}

NamedArrays scoreArrays(const RunRecord& record)
{
    NamedArrays arrays;
    addCases(arrays, "test.", record.test);
    addCases(arrays, "validation.", record.validation);
    if (!record.crossValidation.empty()) {
        addCases(arrays, "cross_validation.", record.crossValidation);
    }
    return arrays;
}

RunRecord readRun(const QJsonObject& description, const NamedArrays& scores)
{
    RunRecord record;
    record.spec = specFrom(description);
    record.dataFingerprint = description["data_fingerprint"].toString();
    record.experimentFingerprint = description["experiment_fingerprint"].toString();
    record.protocol = protocolFrom(description["protocol"]);
    record.features = valuesFrom(description["features"]);
    record.conditionColumn = description["condition_column"].toString();
    record.conditions = description["conditions"].toVariant().toStringList();
    record.device = description["device"].toString();
    record.oddscopeVersion = description["versions"]["oddscope"].toString();
    record.torchVersion = description["versions"]["libtorch"].toString();
    record.finished = QDateTime::fromString(description["finished"].toString(), Qt::ISODateWithMs);
    record.trainSeconds = description["train_seconds"].toDouble();
    record.summary = {.steps = description["steps"].toInteger(),
                      .stoppedEarly = description["stopped_early"].toBool(),
                      .discriminatorAccuracy = optionalNumber(description["discriminator_accuracy"])};
    for (const QJsonValue curve : description["history"].toArray()) {
        record.curves.push_back(curveFrom(curve));
        if (record.curves.back().context.value_or(ContextId()).index() >= record.protocol.scheme.contexts.size()) {
            fail(QObject::tr("its history names a context that it does not have."));
        }
    }
    for (const QJsonValue point : description["test_history"].toArray()) {
        record.testPoints.push_back({.step = point[0].toInteger(),
                                     .seconds = point[1].toDouble(),
                                     .averagePrecision = optionalNumber(point[2]),
                                     .meanLogLikelihood = optionalNumber(point[3])});
    }
    record.test = casesFrom(scores, "test.", record.protocol.scheme.contexts.size());
    record.validation = casesFrom(scores, "validation.", record.protocol.scheme.contexts.size());
    if (scores.contains("cross_validation.score")) {
        record.crossValidation = casesFrom(scores, "cross_validation.", record.protocol.scheme.contexts.size());
    }
    for (std::size_t context = 0; context < record.protocol.scheme.contexts.size(); ++context) {
        const auto isOwn = [context](const ScoredCase& each) { return each.source.context.index() == context; };
        if (std::ranges::none_of(record.validation, isOwn) && std::ranges::none_of(record.crossValidation, isOwn)) {
            fail(QObject::tr("it lacks the held-out scores of a context."));
        }
    }
    return record;
}

} // namespace oddscope
