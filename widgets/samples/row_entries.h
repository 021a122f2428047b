#pragma once

#include "core/data/dataset.h"
#include "core/detectors/detector.h"
#include "widgets/common/bar_list.h"

namespace oddscope {

enum class Doubt : std::uint8_t { Shown, LeftOut };

/// For each column of a table's row: its name, value, prediction and share of the score, the largest share first.
std::vector<BarList::Entry> explainRow(const Dataset& dataset, const std::vector<Field>& fields,
                                       const Reconstruction& row, Doubt doubt = Doubt::Shown);

/// With the headings and widths for those.
BarList* makeRowList(const QString& name);

/// For example "3.4 ± 1.2" or "red (85%)".
QString describePrediction(const Dataset& dataset, const Field& field, const Reconstruction& row,
                           Doubt doubt = Doubt::Shown);

} // namespace oddscope
