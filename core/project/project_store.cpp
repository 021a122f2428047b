#include "core/project/project_store.h"

#include "core/data/failure.h"
#include "core/data/files.h"
#include "core/project/format.h"
#include "core/project/safetensors.h"

#include <QCryptographicHash>
#include <QDir>
#include <QJsonDocument>
#include <QScopeGuard>
#include <QUuid>

namespace oddscope {
namespace {

constexpr const char* projectFileName = "project.toml";
constexpr qint64 mostProjectFileBytes = 20'000'000;
constexpr const char* descriptionName = "run.json";
constexpr const char* scoresName = "scores.safetensors";
constexpr const char* weightsName = "weights.safetensors";

QString uniqueSuffix()
{
    return QUuid::createUuid().toString(QUuid::Id128).first(8);
}

QString sha256Of(const QByteArray& bytes)
{
    return QCryptographicHash::hash(bytes, QCryptographicHash::Sha256).toHex();
}

QJsonObject readDescription(const QDir& run)
{
    const QByteArray text = readFile(run.filePath(descriptionName), mostJsonBytes);
    return readingFrom(run.filePath(descriptionName), [&text] {
        QJsonParseError error{};
        QJsonObject description = QJsonDocument::fromJson(text, &error).object();
        if (error.error != QJsonParseError::NoError) {
            fail(QObject::tr("is damaged (%1).").arg(error.errorString()));
        }
        checkFormatVersion(description.value("format").toInteger());
        return description;
    });
}

void checkSize(const QDir& run, const QJsonObject& description, const QString& name)
{
    if (QFileInfo(run, name).size() != description["files"][name]["bytes"].toInteger(-1)) {
        fail(run.filePath(name), QObject::tr("is missing or has the wrong size."));
    }
}

NamedArrays readArrays(const QDir& run, const QJsonObject& description, const QString& name)
{
    checkSize(run, description, name);
    const QByteArray bytes = readFile(run.filePath(name));
    if (sha256Of(bytes) != description["files"][name]["sha256"].toString()) {
        fail(run.filePath(name), QObject::tr("is damaged: its checksum has changed."));
    }
    return readingFrom(run.filePath(name), [&bytes] { return fromSafetensors(bytes); });
}

/// Returns the file's entry for run.json.
QJsonObject writeArrays(const QString& path, const NamedArrays& arrays)
{
    const QByteArray bytes = toSafetensors(arrays);
    writeFile(path, bytes);
    return {{"bytes", bytes.size()}, {"sha256", sha256Of(bytes)}};
}

} // namespace

ProjectStore::ProjectStore(const QString& path)
{
    const QFileInfo given(path);
    m_folder = QDir::cleanPath(given.fileName() == projectFileName ? given.absolutePath() : given.absoluteFilePath());
}

bool ProjectStore::exists() const
{
    return QFileInfo::exists(projectFilePath());
}

QString ProjectStore::pathOf(const QString& relative) const
{
    const QString inside = QFileInfo(m_folder).canonicalFilePath() + '/';
    QString path = m_folder;
    for (const QString& part : relative.split('/')) {
        const QFileInfo place(path += '/' + part);
        if (part == ".." || (place.isSymLink() && !place.canonicalFilePath().startsWith(inside))) {
            fail(path, QObject::tr("leads out of the project's folder, so nothing is written there."));
        }
    }
    return path;
}

void ProjectStore::create(const ProjectFile& project) const
{
    if (exists()) {
        fail(m_folder, QObject::tr("is a project already."));
    }
    makeFolder(m_folder);
    if (!QDir(m_folder).isEmpty()) {
        fail(m_folder, QObject::tr("is not empty. A project needs a new or empty folder."));
    }
    write(project);
}

ProjectFile ProjectStore::read() const
{
    if (!exists()) {
        fail(m_folder, QObject::tr("is not a project: it has no project.toml."));
    }
    const QByteArray text = readFile(projectFilePath(), mostProjectFileBytes);
    return readingFrom(projectFilePath(), [&text] { return fromToml(text); });
}

void ProjectStore::write(const ProjectFile& project) const
{
    writeFile(pathOf(projectFileName), toToml(project));
}

QStringList ProjectStore::runIds() const
{
    return QDir(runsFolder()).entryList(QDir::Dirs | QDir::NoDotAndDotDot, QDir::Name);
}

RunRecord ProjectStore::readRecord(const QString& id) const
{
    const QDir run(QDir(runsFolder()).filePath(id));
    const QJsonObject description = readDescription(run);
    checkSize(run, description, weightsName);
    const NamedArrays scores = readArrays(run, description, scoresName);
    RunRecord record = readingFrom(run.path(), [&] { return readRun(description, scores); });
    record.id = id;
    return record;
}

NamedArrays ProjectStore::readWeights(const QString& id) const
{
    const QDir run(QDir(runsFolder()).filePath(id));
    return readArrays(run, readDescription(run), weightsName);
}

void ProjectStore::requireWritable() const
{
    QDir().rmdir(makeStagingFolder());
    for (const QFileInfo& left :
         QDir(runsFolder()).entryInfoList({".staging-*"}, QDir::Dirs | QDir::Hidden | QDir::NoSymLinks)) {
        if (left.lastModified().daysTo(QDateTime::currentDateTime()) > 1) {
            QDir(left.filePath()).removeRecursively();
        }
    }
}

void ProjectStore::publish(const RunRecord& record, const NamedArrays& weights) const
{
    const QDir runs(runsFolder());
    QDir staging(makeStagingFolder());
    const auto cleanUp = qScopeGuard([&staging] { staging.removeRecursively(); });

    QJsonObject description = describeRun(record);
    description["files"] = QJsonObject{{scoresName, writeArrays(staging.filePath(scoresName), scoreArrays(record))},
                                       {weightsName, writeArrays(staging.filePath(weightsName), weights)}};
    writeFile(staging.filePath(descriptionName), QJsonDocument(description).toJson());

    if (runs.exists(record.id) && !isSound(record.id)) {
        discard(record.id);
    }
    std::error_code error;
    std::filesystem::rename(staging.filesystemPath(), QDir(runs.filePath(record.id)).filesystemPath(), error);
    if (error && !isSound(record.id)) {
        fail(runs.filePath(record.id), QObject::tr("cannot be written (%1).").arg(error.message().c_str()));
    }
}

void ProjectStore::discard(const QString& id) const
{
    const QDir trash(pathOf("trash"));
    makeFolder(trash.path());
    const QString run = pathOf("runs") + '/' + id;
    if (!QDir().rename(run, trash.filePath(trash.exists(id) ? id + '~' + uniqueSuffix() : id))) {
        fail(run, QObject::tr("cannot be moved to %1.").arg(trash.path()));
    }
}

QStringList ProjectStore::discarded() const
{
    return QDir(m_folder + "/trash").entryList(QDir::Dirs | QDir::NoDotAndDotDot, QDir::Name);
}

void ProjectStore::restore(const QString& name) const
{
    const QString id = name.section('~', 0, 0);
    const QString run = pathOf("runs/" + id);
    if (QFileInfo::exists(run)) {
        fail(QObject::tr("The run %1 has been trained again. Remove that one first.").arg(id));
    }
    makeFolder(pathOf("runs"));
    if (const QString discarded = pathOf("trash/" + name); !QDir().rename(discarded, run)) {
        fail(discarded, QObject::tr("cannot be moved to %1.").arg(runsFolder()));
    }
}

QString ProjectStore::projectFilePath() const
{
    return QDir(m_folder).filePath(projectFileName);
}

QString ProjectStore::runsFolder() const
{
    return m_folder + "/runs";
}

QString ProjectStore::makeStagingFolder() const
{
    // The leading dot hides the folder from runIds().
    QString path = pathOf("runs/.staging-" + uniqueSuffix());
    makeFolder(path);
    return path;
}

bool ProjectStore::isSound(const QString& id) const
{
    try {
        return !readRecord(id).id.isEmpty() && !readWeights(id).empty();
    } catch (const Error&) {
        return false;
    }
}

} // namespace oddscope
