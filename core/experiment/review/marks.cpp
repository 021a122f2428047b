#include "core/experiment/review/marks.h"

#include "core/data/context_scheme.h"
#include "core/data/dataset.h"
#include "core/data/roles.h"
#include "core/experiment/text_table.h"
#include "core/numeric/data_kind.h"

#include <QCryptographicHash>
#include <QHash>
#include <QMap>
#include <QSet>

#include <ranges>

namespace oddscope {
namespace {

QString listed(QStringList values)
{
    values.sort();
    return values.join(", ");
}

QString contentsOf(const Dataset& dataset, SampleId sample)
{
    if (dataset.hasSound()) {
        // The name of a piece of a recording holds only its number.
        return dataset.nameOf(sample) == dataset.clips[sample.index()].file.name
                   ? QString()
                   : QString::number(dataset.features.real("clip_seconds")) + " s";
    }
    if (dataset.layout != Layout::Table && dataset.layout != Layout::Idx) {
        return {};
    }
    QCryptographicHash hash(QCryptographicHash::Sha256);
    if (dataset.kind != DataKind::Table) {
        hash.addData(std::as_bytes(dataset.samples.frames(sample)));
    }
    for (std::size_t column = 0; dataset.kind == DataKind::Table && column < dataset.table.size(); ++column) {
        // A review often ends in correcting the label.
        if (dataset.table[column].name != dataset.columns.front().name) {
            hash.addData((dataset.cellText(sample, column) + '\n').toUtf8());
        }
    }
    return hash.result().left(6).toHex();
}

} // namespace

QStringList contextKeysOf(const Experiment& experiment)
{
    const ContextScheme& scheme = experiment.protocol().scheme;
    // The only context of plain data stays the same one when labels are added or corrected.
    if (scheme.contexts.size() == 1 && scheme.by.isEmpty() && experiment.dataset->layout != Layout::Idx) {
        return {"all"};
    }
    QStringList plain;
    for (const Context& context : scheme.contexts) {
        const auto groups = context.groups |
                            std::views::transform([](const QStringList& group) { return group.join(' '); }) |
                            std::ranges::to<QStringList>();
        plain << (scheme.by.isEmpty() ? scheme.labelColumn + ": " + listed(context.normal)
                                      : scheme.by.join(' ') + ": " + listed(groups));
    }
    QStringList keys;
    for (const Context& context : scheme.contexts) {
        QString key = plain[keys.size()];
        key += plain.count(key) > 1 ? " against " + listed(context.novel) : "";
        while (keys.contains(key)) {
            key += '\'';
        }
        keys << key;
    }
    return keys;
}

QHash<QString, SampleId> samplesByName(const Dataset& dataset, const QSet<QString>& wanted)
{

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

MarkKey markKeyOf(const Experiment& experiment, Case source)
{
    return {.sample = experiment.dataset->nameOf(source.sample),
            .contents = contentsOf(*experiment.dataset, source.sample),
            .context = contextKeysOf(experiment).at(static_cast<qsizetype>(source.context.index()))};
}

CaseMarks::CaseMarks(const Experiment& experiment, const Decisions& decisions, const CaseMarks& known)
{
    QSet<QString> names;
    for (const auto& [key, mark] : decisions.marks) {
        if (!known.m_cases.contains(key)) {
            names << key.sample;
        }
    }
    const QHash<QString, SampleId> samples = samplesByName(*experiment.dataset, names);
    const QStringList contexts = contextKeysOf(experiment);
    const auto caseOf = [&](const MarkKey& key) -> std::optional<Case> {
        const qsizetype context = contexts.indexOf(key.context);
        if (context < 0 || !samples.contains(key.sample) ||
            contentsOf(*experiment.dataset, samples[key.sample]) != key.contents) {
            return std::nullopt;
        }
        return Case{.sample = samples[key.sample], .context = ContextId(context)};
    };
    for (const auto& [key, mark] : decisions.marks) {
        const std::optional<Case> source = known.m_cases.contains(key) ? known.m_cases.at(key) : caseOf(key);
        m_cases[key] = source;
        if (source) {
            m_marks[*source] = mark;
            m_marked.insert(*source);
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
