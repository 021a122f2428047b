#include "core/project/decisions.h"

#include "core/data/failure.h"
#include "core/data/files.h"
#include "core/numeric/error.h"
#include "core/project/format.h"

#include <QFileInfo>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QJsonParseError>
#include <QJsonValue>
#include <QLockFile>

#include <cmath>

namespace oddscope {
namespace {

const QStringList& statusNames()
{
    static const QStringList names{"open", "confirmed", "dismissed"};
    return names;
}

QString pathIn(const ProjectStore& store)
{
    return store.pathOf("review.json");
}

void require(bool holds, const char* part)
{
    if (!holds) {
        fail(QObject::tr("\"%1\" is missing or damaged.").arg(part));
    }
}

Decisions fromJson(const QByteArray& text)
{
    QJsonParseError error;
    const QJsonObject all = QJsonDocument::fromJson(text, &error).object();
    if (error.error != QJsonParseError::NoError) {
        fail(QObject::tr("it is not valid JSON (%1).").arg(error.errorString()));
    }
    checkFormatVersion(all["format"].toInteger());
    Decisions decisions{.falseAlarmRate = all["false_alarm_rate"].toDouble()};
    require(decisions.falseAlarmRate >= Decisions::lowestRate && decisions.falseAlarmRate <= Decisions::highestRate,
            "false_alarm_rate");
    require(all["thresholds"].isArray(), "thresholds");
    for (const QJsonValue each : all["thresholds"].toArray()) {
        const auto value = static_cast<float>(each["threshold"].toDouble(NAN));
        require(each["run"].isString() && each["context"].toInt(-1) >= 0 && std::isfinite(value), "thresholds");
        decisions.thresholds[{each["run"].toString(), ContextId(each["context"].toInt())}] = value;
    }
    require(all["marks"].isArray(), "marks");
    for (const QJsonValue each : all["marks"].toArray()) {
        const qsizetype status = statusNames().indexOf(each["status"].toString());
        require(status >= 0 && each["sample"].isString() && each["context"].isString() && each["note"].isString(),
                "marks");
        decisions.marks[{.sample = each["sample"].toString(),
                         .contents = each["contents"].toString(),
                         .context = each["context"].toString()}] = {.status = static_cast<Mark::Status>(status),
                                                                    .note = each["note"].toString()};
    }
    require(all["pins"].isArray() || !all.contains("pins"), "pins");
    for (const QJsonValue each : all["pins"].toArray()) {
        require(each["id"].isString() && each["kind"].isString(), "pins");
        decisions.pins[each["id"].toString()] = {
            .position = each["position"].toDouble(),
            .caption = each["caption"].toString(),
            .recipe = {.kind = each["kind"].toString(), .options = each["options"].toObject()},
            .layout = each["layout"].toObject()};
    }
    return decisions;
}

QByteArray toJson(const Decisions& decisions)
{
    QJsonArray thresholds;
    for (const auto& [key, value] : decisions.thresholds) {
        thresholds << QJsonObject{
            {"run", key.first}, {"context", static_cast<int>(key.second.index())}, {"threshold", value}};
    }
    QJsonArray marks;
    for (const auto& [key, mark] : decisions.marks) {
        marks << QJsonObject{{"sample", key.sample},
                             {"contents", key.contents},
                             {"context", key.context},
                             {"status", statusName(mark.status)},
                             {"note", mark.note}};
    }
    QJsonArray pins;
    for (const auto& [id, pin] : decisions.pinsInOrder()) {
        pins << QJsonObject{{"id", id},
                            {"position", pin.position},
                            {"caption", pin.caption},
                            {"kind", pin.recipe.kind},
                            {"options", pin.recipe.options},
                            {"layout", pin.layout}};
    }
    return QJsonDocument(QJsonObject{{"format", formatVersion},
                                     {"false_alarm_rate", decisions.falseAlarmRate},
                                     {"thresholds", thresholds},
                                     {"marks", marks},
                                     {"pins", pins}})
        .toJson();
}

} // namespace

QString statusName(Mark::Status status)
{
    return statusNames().at(static_cast<int>(status));
}

void DecisionChange::append(const DecisionChange& later)
{
    falseAlarmRate = later.falseAlarmRate ? later.falseAlarmRate : falseAlarmRate;
    for (const auto& [key, value] : later.thresholds) {
        thresholds[key] = value;
    }
    for (const auto& [key, mark] : later.marks) {
        marks[key] = mark;
    }
    for (const auto& [id, pin] : later.pins) {
        pins[id] = pin;
    }
}

std::vector<std::pair<QString, Pin>> Decisions::pinsInOrder() const
{
    std::vector<std::pair<QString, Pin>> ordered(pins.begin(), pins.end());
    std::ranges::stable_sort(ordered, {}, [](const auto& entry) { return entry.second.position; });
    return ordered;
}

DecisionChange Decisions::apply(const DecisionChange& change)
{
    DecisionChange undoing;
    if (change.falseAlarmRate) {
        undoing.falseAlarmRate = std::exchange(falseAlarmRate, *change.falseAlarmRate);
    }
    for (const auto& [key, value] : change.thresholds) {
        const auto before = thresholds.extract(key);
        undoing.thresholds[key] = before ? std::optional(before.mapped()) : std::nullopt;
        if (value) {
            thresholds[key] = *value;
        }
    }
    for (const auto& [key, mark] : change.marks) {
        undoing.marks[key] = std::exchange(marks[key], mark);
        if (mark == Mark()) {
            marks.erase(key);
        }
    }
    for (const auto& [id, pin] : change.pins) {
        const auto before = pins.extract(id);
        undoing.pins[id] = before ? std::optional(before.mapped()) : std::nullopt;
        if (pin) {
            pins[id] = *pin;
        }
    }
    return undoing;
}

Decisions readDecisions(const ProjectStore& store)
{
    const QString path = pathIn(store);
    if (!QFileInfo::exists(path)) {
        return {};
    }
    const QByteArray text = readFile(path, mostJsonBytes);
    try {
        return fromJson(text);
    } catch (const Error& error) {
        fail(path, QObject::tr("%1 Mend the file, or move it away to start without its marks, thresholds and pins.")
                       .arg(error.what()));
    }
}

Decisions changeDecisions(const ProjectStore& store, const DecisionChange& change)
{
    constexpr int patienceInMilliseconds = 2000;
    QLockFile lock(pathIn(store) + ".lock");
    // A kill can leave a lock that names no process yet. Qt never takes one from a program that still runs.
    lock.setStaleLockTime(patienceInMilliseconds / 4);
    if (!lock.tryLock(patienceInMilliseconds)) {
        fail(pathIn(store), lock.error() == QLockFile::LockFailedError
                                ? QObject::tr("another program is writing it.")
                                : QObject::tr("cannot be written, since no file can be made in its folder."));
    }
    Decisions decisions = readDecisions(store);
    decisions.apply(change);
    writeFile(pathIn(store), toJson(decisions));
    return decisions;
}

} // namespace oddscope
