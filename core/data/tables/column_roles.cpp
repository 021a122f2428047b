#include "core/data/tables/column_roles.h"

#include "core/data/failure.h"
#include "core/data/tables/table_builder.h"
#include "core/data/tables/table_labels.h"

#include <QObject>

namespace oddscope {
namespace {

bool isUse(ColumnRole role)
{
    return role <= ColumnRole::Ignored;
}

} // namespace

QString roleName(ColumnRole role)
{
    if (isUse(role)) {
        return useName(static_cast<ColumnUse>(role));
    }
    return role == ColumnRole::Label ? "label" : "context";
}

ColumnRole roleOf(const TableColumn& column, const Protocol& protocol)
{
    if (column.name == protocol.scheme.labelColumn) {
        return ColumnRole::Label;
    }
    if (protocol.scheme.by.contains(column.name)) {
        return ColumnRole::Context;
    }
    return static_cast<ColumnRole>(protocol.columnUses.value(column.name, column.suggestedUse));
}

QString whyNot(const Dataset& dataset, const TableColumn& column, ColumnRole role)
{
    if (isUse(role) ? column.allows(static_cast<ColumnUse>(role)) : dataset.findColumn(column.name) != nullptr) {
        return {};
    }
    return role == ColumnRole::Numeric
               ? QObject::tr("The column %1 holds text, so it cannot be numeric.").arg(column.name)
               : QObject::tr("The column %1 cannot have the role \"%2\": that needs from 1 to %3 different values.")
                     .arg(column.name, roleName(role), QString::number(mostCategories));
}

Protocol withRole(const Dataset& dataset, Protocol protocol, const TableColumn& column, ColumnRole role)
{
    if (const QString reason = whyNot(dataset, column, role); !reason.isEmpty()) {
        failUsage(reason);
    }
    const ContextScheme before = protocol.scheme;
    QString label = before.labelColumn == column.name ? noLabelColumn(dataset) : before.labelColumn;
    QStringList by = before.by;
    if (role != ColumnRole::Context) {
        by.removeAll(column.name);
    }
    protocol.columnUses.remove(column.name);
    if (role == ColumnRole::Label) {
        label = column.name;
    } else if (role == ColumnRole::Context && !by.contains(column.name)) {
        by << column.name;
    } else if (isUse(role) && static_cast<ColumnUse>(role) != column.suggestedUse) {
        protocol.columnUses[column.name] = static_cast<ColumnUse>(role);
    }
    if (label != before.labelColumn || by != before.by) {
        protocol.scheme = regrouped(dataset, before, by, label);
    }
    return protocol;
}

const TableColumn& tableColumnNamed(const Dataset& dataset, const QString& name)
{
    return dataset.table.at(positionOfColumn(columnNamesOf(dataset), name));
}

std::vector<Field> fieldsOf(const Dataset& dataset, const Protocol& protocol)
{
    std::vector<Field> fields;
    for (std::size_t index = 0; index < dataset.table.size(); ++index) {
        if (const ColumnRole role = roleOf(dataset.table[index], protocol); role < ColumnRole::Ignored) {
            fields.push_back({.column = index, .isCategorical = role == ColumnRole::Categorical});
        }
    }
    return fields;
}

} // namespace oddscope
