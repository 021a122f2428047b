#include "core/data/protocol_review.h"

#include "core/data/failure.h"
#include "core/data/roles.h"
#include "core/data/split.h"
#include "core/data/tables/column_roles.h"

#include <QObject>

namespace oddscope {
namespace {

std::vector<ContextCounts> countCases(const Split& split, std::size_t contextCount)
{
    std::vector<ContextCounts> counts(contextCount);
    for (const Case& source : split.training) {
        ++counts[source.context.index()].training;
    }
    for (const Case& source : split.validation) {
        ++counts[source.context.index()].validation;
    }
    for (std::size_t i = 0; i < split.test.size(); ++i) {
        ContextCounts& own = counts[split.test[i].context.index()];
        own.testNormal += split.roles[i] == Role::Normal ? 1 : 0;
        own.testNovel += split.roles[i] == Role::Novel ? 1 : 0;
    }
    return counts;
}

void reviewContext(const Context& context, const ContextCounts& counts, const Column& label, ProtocolReview& review)
{
    for (const QString& value : context.normal + context.novel) {
        if (!label.values.contains(value)) {
            review.errors << QObject::tr("%1 uses the class \"%2\", which the data does not have. Its classes are %3.")
                                 .arg(context.name, value, label.values.join(", "));
        } else if (context.normal.contains(value) && context.novel.contains(value)) {
            review.errors << QObject::tr("In %1, the class %2 is both normal and novel.").arg(context.name, value);
        }
    }
    if (context.normal.isEmpty()) {
        review.errors << QObject::tr("%1 has no normal class, so it has nothing to learn from.").arg(context.name);
    } else if (counts.training == 0 || counts.validation == 0) {
        review.errors << QObject::tr("%1 has too few normal samples: it needs one to train and, from another recording "
                                     "or image, one to validate.")
                             .arg(context.name);
    } else if (counts.testNovel == 0) {
        review.notes
            << QObject::tr("%1 has no novel test sample. It trains and ranks, but has no AUC.").arg(context.name);
    } else if (counts.testNormal == 0) {
        review.notes
            << QObject::tr("%1 has no normal test sample. It trains and ranks, but has no AUC.").arg(context.name);
    }
}

void reviewTogether(const ContextScheme& scheme, const Column& label, ProtocolReview& review)
{
    const QStringList names = scheme.names();
    for (const QString& name : names) {
        if (name.trimmed().isEmpty()) {
            review.errors << QObject::tr("A context has no name.");
        } else if (names.count(name) > 1) {
            review.errors << QObject::tr("Several contexts are named %1.").arg(name);
        }
    }
    if (names.size() == 1) {
        review.notes << QObject::tr("With one context, methods that learn to tell contexts apart cannot run.");
    }
    QStringList shared;
    for (int code = 0; code < label.values.size(); ++code) {
        const auto hasAsNormal = [&](const Context& context) { return context.normal.contains(label.values[code]); };
        if (std::ranges::count_if(scheme.contexts, hasAsNormal) > 1) {
            shared << label.caption(code);
        }
    }
    if (!shared.isEmpty() && scheme.by.isEmpty()) {
        review.notes << QObject::tr("Normal in several contexts, which makes those harder to tell apart: %1.")
                            .arg(shared.join(", "));
    }
}

/// Samples that play no part although the user has not asked for that.
void reviewLeftOut(const Dataset& dataset, const Protocol& protocol, ProtocolReview& review)
{
    const Roles roles(dataset, protocol.scheme);
    std::size_t homeless = 0;
    std::size_t unscored = 0;
    for (std::size_t index = 0; index < dataset.size(); ++index) {
        const SampleId sample(index);
        homeless += roles.lacksContext(sample) ? 1 : 0;
        const bool isOnlyNovel =
            roles.isAnywhere(sample, Roles::Standing::Novel) && !roles.isAnywhere(sample, Roles::Standing::Normal);
        unscored += isOnlyNovel && dataset.parts[index] == Part::Training ? 1 : 0;
    }
    if (homeless > 0) {
        review.notes << QObject::tr("Samples in no context, which are left out: %1.").arg(homeless);
    }
    if (unscored > 0 && protocol.split == SplitKind::Given && dataset.layout != Layout::Idx) {
        review.notes
            << QObject::tr("Novel samples outside the test part, which this split does not score: %1.").arg(unscored);
    }
}

void reviewColumns(const Dataset& dataset, const Protocol& protocol, ProtocolReview& review)
{
    for (const auto& [name, use] : protocol.columnUses.asKeyValueRange()) {
        const auto column = std::ranges::find(dataset.table, name, &TableColumn::name);
        review.errors << (column == dataset.table.end() ? QObject::tr("The data has no column \"%1\".").arg(name)
                                                        : whyNot(dataset, *column, static_cast<ColumnRole>(use)));
    }
    review.errors.removeAll(QString());
    if (dataset.kind == DataKind::Table && fieldsOf(dataset, protocol).empty()) {
        review.errors << QObject::tr("No column is numeric or categorical, so there is nothing to learn from.");
    }
}

} // namespace

ProtocolReview reviewProtocol(const Dataset& dataset, const Protocol& protocol, std::uint32_t seed)
{
    const ContextScheme& scheme = protocol.scheme;
    ProtocolReview review;
    review.counts.resize(scheme.contexts.size());
    const Column* label = dataset.findColumn(scheme.labelColumn);
    QStringList unknown = QStringList{scheme.labelColumn} + scheme.by + scheme.excluded.keys();
    unknown.removeIf([&dataset](const QString& name) { return dataset.findColumn(name) != nullptr; });
    if (!unknown.isEmpty()) {
        review.errors << QObject::tr("The data has no column \"%1\".").arg(unknown.front());
    } else if (scheme.contexts.empty() || scheme.contexts.size() > ContextScheme::mostContexts) {
        review.errors << QObject::tr("There must be from 1 to %1 contexts.").arg(ContextScheme::mostContexts);
    } else {
        review.counts = countCases(makeSplit(dataset, protocol, seed), scheme.contexts.size());
        for (std::size_t index = 0; index < scheme.contexts.size(); ++index) {
            reviewContext(scheme.contexts[index], review.counts[index], *label, review);
        }
        reviewColumns(dataset, protocol, review);
        reviewLeftOut(dataset, protocol, review);
        reviewTogether(scheme, *label, review);
        review.errors.removeDuplicates();
    }
    return review;
}

void requireTrainable(const Dataset& dataset, const Protocol& protocol, std::uint32_t seed)
{
    if (const QStringList errors = reviewProtocol(dataset, protocol, seed).errors; !errors.isEmpty()) {
        fail(errors.join('\n'));
    }
}

} // namespace oddscope
