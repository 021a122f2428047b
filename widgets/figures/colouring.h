#pragma once

#include "core/data/dataset.h"
#include "core/experiment/experiment.h"
#include "core/numeric/thresholds.h"
#include "core/project/run_record.h"
#include "widgets/plot/figure.h"

#include <QColor>

#include <functional>
#include <memory>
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
    /// For recipes; the same in every language.
    QString id;
    QString name;
    /// There is at least one case.
    std::function<Colours(const std::vector<ScoredCase>&)> colours;
    bool followsThresholds = false;
};

/// By context, label, score, verdict, and each column. The arguments must outlive them.
std::vector<Colouring> colouringsOf(const Dataset& dataset, const QStringList& contextNames,
                                    const std::vector<Threshold>& thresholds);
/// The id of the one to start with.
QString usualColouring(const Experiment& experiment);

using SharedCases = std::shared_ptr<const std::vector<ScoredCase>>;

/// Gives the figure's dots, one for each case, their colours, shapes and pictures, and replaces its series by the key.
void colourDots(Figure& figure, const SharedCases& cases, const Colouring& colouring,
                const std::shared_ptr<const Dataset>& dataset);

/// Axes that hold all of a figure's dots. There must be one.
void fitAxesToDots(Figure& figure);

} // namespace oddscope
