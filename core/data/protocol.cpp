#include "core/data/protocol.h"

#include "core/data/failure.h"
#include "core/data/tables/column_roles.h"

#include <QCryptographicHash>
#include <QJsonArray>
#include <QJsonDocument>

#include <ranges>

namespace oddscope {
namespace {

QJsonArray asSet(QStringList values)
{
    values.sort();
    values.removeDuplicates();
    return QJsonArray::fromStringList(values);
}

} // namespace

QString splitName(SplitKind kind)
{
    return QStringList{"given", "random", "mimii", "contaminated"}.at(static_cast<int>(kind));
}

SplitKind splitNamed(const QString& name)
{
    for (const SplitKind kind : {SplitKind::Given, SplitKind::Random, SplitKind::Mimii, SplitKind::Contaminated}) {
        if (splitName(kind) == name) {
            return kind;
        }
    }
    failUsage(QObject::tr("Unknown split \"%1\". Use given, random, mimii or contaminated.").arg(name));
}

Protocol defaultProtocol(const Dataset& dataset)
{
    const SplitKind otherwise = dataset.layout == Layout::Mimii ? SplitKind::Mimii : SplitKind::Random;
    const bool hasParts = dataset.count(Part::Test) > 0 && dataset.count(Part::Training) > 0;
    return {.scheme = defaultScheme(dataset), .split = hasParts ? SplitKind::Given : otherwise};
}

QString experimentFingerprint(const Dataset& dataset, const Protocol& protocol)
{
    // Stored runs hold this value: a change to it for the same experiment would outdate them all.
    QJsonArray facts{dataset.fingerprint, splitName(protocol.split), protocol.scheme.labelColumn};
    for (const Context& context : protocol.scheme.contexts) {
        const auto groups = context.groups |
                            std::views::transform([](const QStringList& group) { return group.join('\n'); }) |
                            std::ranges::to<QStringList>();
        facts.append(QJsonArray{asSet(context.normal), asSet(context.novel), asSet(groups)});
    }
    facts.append(QJsonArray::fromStringList(protocol.scheme.by));
    for (const auto& [column, values] : protocol.scheme.excluded.asKeyValueRange()) {
        facts.append(QJsonArray{column, asSet(values)});
    }
    for (const QString& column :
         QStringList{protocol.scheme.labelColumn} + protocol.scheme.by + protocol.scheme.excluded.keys()) {
        if (dataset.columnFingerprints.contains(column)) {
            facts.append(dataset.columnFingerprints[column]);
        }
    }
    if (protocol.mostNovel > 0) {
        facts.append(protocol.mostNovel);
    }
    for (const Field& field : fieldsOf(dataset, protocol)) {
        facts.append(QJsonArray{static_cast<qint64>(field.column), field.isCategorical});
    }
    return QCryptographicHash::hash(QJsonDocument(facts).toJson(QJsonDocument::Compact), QCryptographicHash::Sha256)
        .toHex();
}

} // namespace oddscope
