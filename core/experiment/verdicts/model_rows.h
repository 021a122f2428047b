#pragma once

#include "core/data/dataset.h"
#include "core/numeric/sample_array.h"
#include "core/project/model_file.h"

#include <vector>

namespace oddscope {

/// A new table's rows as the model's own table would have held them. Columns go by name, so their order and any further
/// ones do not matter. Throws Error with the cause alone.
Dataset rowsFor(const ModelFile& model, const Dataset& table);

/// For each row, its values in the model's context columns; none if the table has none of those. Throws Error if it has
/// only some.
std::vector<QStringList> groupsFor(const ModelFile& model, const Dataset& table);
/// For each row, its value in the model's label column; none if the table lacks that.
QStringList labelsFor(const ModelFile& model, const Dataset& table);

} // namespace oddscope
