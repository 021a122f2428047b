#pragma once

#include "core/data/dataset.h"

#include <QMap>

#include <functional>
#include <optional>

namespace oddscope {

enum class Role : std::uint8_t { Unused, Normal, Novel };

/// A situation with its own idea of normal.
struct Context {
    QString name;
    /// Values of the scheme's label column.
    QStringList normal;
    QStringList novel;
    /// Its samples, each group by a value for each of the scheme's `by` columns. Merged contexts have several.
    QList<QStringList> groups{};

    [[nodiscard]] Role roleOf(const QString& value) const;
    void setRole(const QString& value, Role role);
    bool operator==(const Context&) const = default;
};

/// Which samples are normal and which are novel, in each context.
struct ContextScheme {
    /// The most contexts in one scheme.
    static constexpr std::size_t mostContexts = 256;

    QString labelColumn;
    std::vector<Context> contexts;
    /// The columns that put a sample into a context. With none, every context sees every sample.
    QStringList by{};
    /// Values by column. Samples that have one of them are left out altogether.
    QMap<QString, QStringList> excluded{};

    [[nodiscard]] QStringList names() const;
    /// "Context N" with the lowest N, from the number of contexts up, that is free.
    [[nodiscard]] QString unusedName() const;
    /// Sets the excluded values of a column, and removes the contexts that then have no samples by their definition.
    void exclude(const QString& column, const QStringList& values);
    /// Adds a context, with the normal and novel values of `roles`, for each group of `wanted` samples that has none.
    void addContexts(const Dataset& dataset, const Context& roles, const std::function<bool(SampleId)>& wanted);
    /// For new contexts to start from: those of the first one, or the defaults.
    [[nodiscard]] Context usualRoles(const Dataset& dataset) const;
    bool operator==(const ContextScheme&) const = default;
};

/// Which values of `label` are normal and which novel. Without `novel`, a word for normal, the 0 of 0 and 1, or the
/// commoner of a table's two values makes the others novel. Throws UsageError for an unknown column.
Context defaultRoles(const Dataset& dataset, const QString& label, const std::optional<QStringList>& novel = {});

/// A context for each combination of values in the columns `by`, each with the normal and novel values of `roles`.
/// Throws UsageError for an unknown column.
ContextScheme schemeByColumns(const Dataset& dataset, const QStringList& by, const QString& label,
                              const Context& roles);

/// The contexts made anew from other columns. The filter stays, and so do the usual roles unless the label changes.
ContextScheme regrouped(const Dataset& dataset, const ContextScheme& scheme, const QStringList& by,
                        const QString& label);

/// For MNIST and its kin, the CANDE paper's three contexts of three classes each, where the next context's first class
/// is novel; with fewer than nine classes, the groups shrink. For other data, by its context columns.
ContextScheme defaultScheme(const Dataset& dataset);

/// Reads groups such as "0,1,2:3 3,4,5:6": normal classes, a colon, novel classes. Throws UsageError.
ContextScheme parseScheme(const QString& text, const QString& label);

/// Both go by the exact name, or else by it in another letter case. They throw UsageError, listing the columns.
std::size_t positionOfColumn(const QStringList& names, const QString& name);
const Column& columnNamed(const Dataset& dataset, const QString& name);

} // namespace oddscope
