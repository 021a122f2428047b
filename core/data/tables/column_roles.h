#pragma once

#include "core/data/protocol.h"
#include "core/numeric/field.h"

namespace oddscope {

/// What a table's column is to an experiment.
enum class ColumnRole : std::uint8_t { Numeric, Categorical, Ignored, Label, Context };

QString roleName(ColumnRole role);
ColumnRole roleOf(const TableColumn& column, const Protocol& protocol);
/// Empty if the column can have that role.
QString whyNot(const Dataset& dataset, const TableColumn& column, ColumnRole role);

/// A change of label or context makes the contexts anew. Throws UsageError if the column cannot have the role.
Protocol withRole(const Dataset& dataset, Protocol protocol, const TableColumn& column, ColumnRole role);

/// In whatever letter case. Throws UsageError, listing the columns, if there is none of that name.
const TableColumn& tableColumnNamed(const Dataset& dataset, const QString& name);

/// The columns that detectors learn from. Never the label or a context.
std::vector<Field> fieldsOf(const Dataset& dataset, const Protocol& protocol);

} // namespace oddscope
