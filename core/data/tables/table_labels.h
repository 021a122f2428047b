#pragma once

#include "core/data/dataset.h"

namespace oddscope {

/// Fills a table's Dataset::columns with those that have few values, the likeliest label first, and its parts, origins
/// and suggested contexts. One more column, with "normal" in every row, is the label of a table that has none.
void addTableLabels(Dataset& dataset, bool labelMayBeLast);

/// The name of that last column.
const QString& noLabelColumn(const Dataset& dataset);

} // namespace oddscope
