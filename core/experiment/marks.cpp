#include "core/experiment/marks.h"

#include "core/data/context_scheme.h"
#include "core/data/dataset.h"
#include "core/data/roles.h"
#include "core/experiment/text_table.h"
#include "core/numeric/data_kind.h"

#include <QCryptographicHash>
#include <QHash>
#include <QMap>
#include <QSet>

namespace oddscope {
namespace {

/// A context by columns is its groups. Any other is its normal classes.
QString keyOf(const Context& context)
{
    QStringList parts = context.groups.isEmpty() ? context.normal : QStringList();
    for (const QStringList& group : context.groups) {
        parts << group.join(' ');
    }
    parts.sort();
    return parts.join(", ");
}

/// The same for each context. Of several that are made of the same, the later ones are numbered.
QStringList contextKeysOf(const Experiment& experiment)
{
    QStringList keys;
    QMap<QString, int> counts;
    for (const Context& context : experiment.contexts()) {
        // The only context of plain data stays the same one, whichever values are normal in it.
        const QString key = experiment.contexts().size() == 1 && context.groups.isEmpty() ? "all" : keyOf(context);
        const int count = ++counts[key];
        keys << (count > 1 ? key + " #" + QString::number(count) : key);
    }
    return keys;
}

QString contentsOf(const Dataset& dataset, SampleId sample)
{
    if (dataset.layout != Layout::Table && dataset.layout != Layout::Idx) {
        return {};
    }
    QCryptographicHash hash(QCryptographicHash::Sha256);
    if (dataset.kind == DataKind::Table) {
        for (std::size_t column = 0; column < dataset.table.size(); ++column) {
            hash.addData((dataset.cellText(sample, column) + '\n').toUtf8());
        }
    } else {
        hash.addData(std::as_bytes(dataset.samples.frames(sample)));
    }
    return hash.result().left(6).toHex();
}

/// For those of the marked samples that the data has.
QHash<QString, SampleId> samplesByName(const Dataset& dataset, const Decisions& decisions)
{
    QSet<QString> wanted;
    for (const auto& [key, mark] : decisions.marks) {
        wanted << key.sample;
    }
    QHash<QString, SampleId> found;
    if (dataset.names.isEmpty()) {
        for (const QString& name : wanted) {
            if (const std::size_t index = name.section(' ', -1).toULongLong() - 1; index < dataset.size()) {
                found[name] = SampleId(index);
            }
        }
    }
    for (qsizetype index = 0; index < dataset.names.size() && found.size() < wanted.size(); ++index) {
        if (wanted.contains(dataset.names[index])) {
            found[dataset.names[index]] = SampleId(index);
        }
    }
    return found;
}

} // namespace

MarkKey markKeyOf(const Experiment& experiment, Case source)
{
    return {.sample = experiment.dataset->nameOf(source.sample),
            .contents = contentsOf(*experiment.dataset, source.sample),
            .context = contextKeysOf(experiment).at(static_cast<qsizetype>(source.context.index()))};
}

CaseMarks::CaseMarks(const Experiment& experiment, const Decisions& decisions)
{
    const QHash<QString, SampleId> samples = samplesByName(*experiment.dataset, decisions);
    const QStringList contexts = contextKeysOf(experiment);
    for (const auto& [key, mark] : decisions.marks) {
        const qsizetype context = contexts.indexOf(key.context);
        if (context >= 0 && samples.contains(key.sample) &&
            contentsOf(*experiment.dataset, samples[key.sample]) == key.contents) {
            const Case source{.sample = samples[key.sample], .context = ContextId(context)};
            m_marks[source] = mark;
            m_marked.insert(source);
        } else {
            m_outdated[key] = mark;
        }
    }
}

QByteArray marksCsv(const Experiment& experiment, const CaseMarks& marks)
{
    QString text = "context,sample,novel,status,note,outdated\n";
    const auto add = [&text](const QString& context, const QString& sample, Role role, const Mark& mark,
                             bool isOutdated) {
        text += QStringList{csvField(context),       csvField(sample),    novelField(role),
                            statusName(mark.status), csvField(mark.note), isOutdated ? "1" : "0"}
                    .join(',') +
                '\n';
    };
    const Roles roles(*experiment.dataset, experiment.protocol().scheme);
    for (const auto& [source, mark] : marks.all()) {
        add(experiment.contexts()[source.context.index()].name, experiment.dataset->nameOf(source.sample),
            roles.roleOf(source), mark, false);
    }
    for (const auto& [key, mark] : marks.outdated()) {
        add(key.context, key.sample, Role::Unused, mark, true);
    }
    return text.toUtf8();
}

} // namespace oddscope
