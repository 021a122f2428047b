#include "core/data/protocol.h"

#include "core/data/failure.h"

#include <QCryptographicHash>
#include <QJsonArray>
#include <QJsonDocument>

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
    return kind == SplitKind::Given ? "given" : "random";
}

SplitKind splitNamed(const QString& name)
{
    for (const SplitKind kind : {SplitKind::Given, SplitKind::Random}) {
        if (splitName(kind) == name) {
            return kind;
        }
    }
    failUsage(QObject::tr("Unknown split \"%1\". Use given or random.").arg(name));
}

Protocol defaultProtocol(const Dataset& dataset)
{
    return {.scheme = defaultScheme(dataset), .split = SplitKind::Given};
}

QString experimentFingerprint(const Dataset& dataset, const Protocol& protocol)
{
    // Stored runs hold this value: a change to it for the same experiment would outdate them all.
    QJsonArray facts{dataset.fingerprint, splitName(protocol.split), protocol.scheme.labelColumn};
    for (const Context& context : protocol.scheme.contexts) {
        facts.append(QJsonArray{asSet(context.normal), asSet(context.novel)});
    }
    return QCryptographicHash::hash(QJsonDocument(facts).toJson(QJsonDocument::Compact), QCryptographicHash::Sha256)
        .toHex();
}

} // namespace oddscope
