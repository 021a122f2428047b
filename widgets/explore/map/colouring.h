#pragma once

#include "core/project/run_record.h"
#include "widgets/explore/scope.h"

#include <QColor>

#include <functional>
#include <utility>
#include <vector>

namespace oddscope {

/// The colours in use with their names, and for each case which one it has.
struct Colours {
    std::vector<std::pair<QString, QColor>> keys{};
    std::function<std::size_t(const ScoredCase&)> keyOf{};
};

/// A way to colour cases.
struct Colouring {
    QString name;
    /// There is at least one case.
    std::function<Colours(const std::vector<ScoredCase>&)> colours;
    bool followsThresholds = false;
};

/// By context, label, score, verdict, and each column. `scope` must outlive them.
std::vector<Colouring> colouringsOf(const Scope& scope);

/// The name of the one to start with.
QString usualColouring(const Scope& scope);

} // namespace oddscope
