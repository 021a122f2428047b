#include "core/data/idx/mnist_layout.h"

#include "core/data/failure.h"

#include <QDir>
#include <QMap>
#include <QRegularExpression>

namespace oddscope {
namespace {

constexpr int deepestLevel = 2;

/// File paths by role: "train-images", "t10k-labels" and so on.
using FileSet = QMap<QString, QString>;

struct IdxName {
    /// The folder and the start of the name, as in "emnist-digits-", which a set's files share.
    QString set;
    QString role;
};

std::optional<IdxName> parseName(const QFileInfo& file)
{
    static const QRegularExpression pattern(
        R"(^(.*)(train|t10k|test)[-_.](images|labels)[-_.]idx\d[-_.]ubyte(\.gz)?$)");
    const QRegularExpressionMatch match = pattern.match(file.fileName().toLower());
    if (!match.hasMatch()) {
        return std::nullopt;
    }
    return IdxName{.set = file.absolutePath() + '/' + match.captured(1),
                   .role = (match.captured(2) == "train" ? "train-" : "t10k-") + match.captured(3)};
}

/// Stops at the first level that has any. In name order a plain file comes before its gzipped copy, and wins.
QMap<QString, FileSet> findSets(const QString& top)
{
    QMap<QString, FileSet> sets;
    QStringList folders{top};
    for (int level = 0; level <= deepestLevel && sets.isEmpty(); ++level) {
        for (const QString& folder : std::exchange(folders, {})) {
            for (const QFileInfo& entry :
                 QDir(folder).entryInfoList(QDir::Dirs | QDir::Files | QDir::NoDotAndDotDot, QDir::Name)) {
                if (entry.isDir()) {
                    folders << entry.absoluteFilePath();
                } else if (const auto name = parseName(entry); name && !sets[name->set].contains(name->role)) {
                    sets[name->set][name->role] = entry.absoluteFilePath();
                }
            }
        }
    }
    return sets;
}

} // namespace

std::optional<MnistFiles> findMnistFiles(const QString& path)
{
    const QFileInfo given(path);
    const std::optional<IdxName> givenName = given.isDir() ? std::nullopt : parseName(given);
    const QMap<QString, FileSet> sets = findSets(givenName ? given.absolutePath() : path);
    if (sets.isEmpty()) {
        return std::nullopt;
    }
    if (!givenName && sets.size() > 1) {
        QStringList examples;
        for (const FileSet& set : sets) {
            examples << QDir(path).relativeFilePath(set.first());
        }
        fail(path,
             QObject::tr("holds several data sets. Open one file of the set you want: %1.").arg(examples.join(", ")));
    }
    const FileSet set = givenName ? sets.value(givenName->set) : sets.first();
    const QString folder = set.isEmpty() ? given.absolutePath() : QFileInfo(set.first()).absolutePath();
    const auto take = [&](const QString& role) {
        if (!set.contains(role)) {
            fail(folder, QObject::tr("the file %1-idx%2-ubyte is missing (it may also be gzipped).")
                             .arg(role, role.endsWith("images") ? "3" : "1"));
        }
        return set[role];
    };
    return MnistFiles{.trainingImages = take("train-images"),
                      .trainingLabels = take("train-labels"),
                      .testImages = take("t10k-images"),
                      .testLabels = take("t10k-labels"),
                      .source = sets.size() > 1 ? set.first() : folder};
}

} // namespace oddscope
