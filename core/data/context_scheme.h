#pragma once

#include "core/data/dataset.h"

namespace oddscope {

enum class Role : std::uint8_t { Unused, Normal, Novel };

/// A situation with its own idea of normal.
struct Context {
    QString name;
    /// Values of the scheme's label column.
    QStringList normal;
    QStringList novel;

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

    [[nodiscard]] QStringList names() const;
    /// "Context N" with the lowest N, from the number of contexts up, that is free.
    [[nodiscard]] QString unusedName() const;
    bool operator==(const ContextScheme&) const = default;
};

/// The CANDE paper's three contexts of three classes each, where the next context's first class is novel. With fewer
/// than nine classes, the groups shrink.
ContextScheme defaultScheme(const Dataset& dataset);

/// Reads groups such as "0,1,2:3 3,4,5:6": normal classes, a colon, novel classes. Throws UsageError.
ContextScheme parseScheme(const QString& text, const Dataset& dataset);

} // namespace oddscope
