#pragma once

#include "core/data/context_scheme.h"

namespace oddscope {

enum class SplitKind : std::uint8_t {
    Given,        ///< the data's own training and test parts
    Random,       ///< by seed: a fifth of the normal samples, and all that are novel only, are the test set
    Mimii,        ///< per machine and SNR, all novel samples and equally many normal ones, the first by name
    Contaminated, ///< by seed: a fifth of each label is the test set, and the novelties among the rest train unlabelled
};

QString splitName(SplitKind kind);
/// Throws UsageError for an unknown name.
SplitKind splitNamed(const QString& name);

/// What an experiment asks of the data.
struct Protocol {
    ContextScheme scheme;
    SplitKind split = SplitKind::Given;
    /// Above 0, only so many of the novel samples are used, drawn by seed.
    int mostNovel = 0;
    /// By name, for the table columns whose use is not the suggested one.
    QMap<QString, ColumnUse> columnUses{};

    bool operator==(const Protocol&) const = default;
};

Protocol defaultProtocol(const Dataset& dataset);

/// Equal exactly where runs are comparable: the same data, roles and split. Context names play no part.
QString experimentFingerprint(const Dataset& dataset, const Protocol& protocol);

} // namespace oddscope
