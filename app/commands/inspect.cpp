#include "app/commands/command.h"
#include "app/commands/console.h"
#include "core/data/load.h"
#include "core/data/tables/column_roles.h"
#include "core/experiment/text_table.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace oddscope {
namespace {

QJsonObject countsOf(const Column& column)
{
    const std::vector<int> counts = column.counts();
    QJsonObject values;
    for (int code = 0; code < column.values.size(); ++code) {
        values[column.values[code]] = counts[code];
    }
    return values;
}

QJsonArray tableColumnsOf(const Dataset& dataset)
{
    const Protocol protocol = defaultProtocol(dataset);
    QJsonArray columns;
    for (const TableColumn& column : dataset.table) {
        const ColumnRole role = roleOf(column, protocol);
        QJsonObject facts{{"name", column.name},
                          {"type", typeName(column.type)},
                          {"role", roleName(role)},
                          {"missing", static_cast<qint64>(column.missingCount)}};
        if (const Column* values = dataset.findColumn(column.name); values != nullptr && role != ColumnRole::Numeric) {
            facts["values"] = countsOf(*values);
        } else if (column.type == TableColumn::Type::Number) {
            facts["range"] =
                QJsonArray{column.textOf(column.range.first).toDouble(), column.textOf(column.range.second).toDouble()};
        }
        columns << facts;
    }
    return columns;
}

QByteArray asJson(const Dataset& dataset)
{
    QJsonArray columns;
    if (dataset.kind == DataKind::Table) {
        columns = tableColumnsOf(dataset);
    } else {
        for (const Column& column : dataset.columns) {
            columns << QJsonObject{{"name", column.name}, {"values", countsOf(column)}};
        }
    }
    QJsonArray problems;
    for (const Problem& problem : dataset.problems) {
        problems << QJsonObject{{"where", problem.where}, {"cause", problem.cause}};
    }
    QJsonObject facts{{"title", dataset.title},
                      {"kind", kindName(dataset.kind)},
                      {"samples", static_cast<qint64>(dataset.size())},
                      {"training", static_cast<qint64>(dataset.count(Part::Training))},
                      {"test", static_cast<qint64>(dataset.count(Part::Test))},

                      {"fingerprint", dataset.fingerprint},
                      {"columns", columns},
                      {"problems", problems}};
    if (dataset.kind == DataKind::Audio) {
        facts["rate"] = dataset.hasSound() ? dataset.features.real("rate") : QJsonValue();
        facts["frames"] = static_cast<qint64>(dataset.samples.frameCount());
    } else if (dataset.kind == DataKind::Table) {
        facts["missing"] = static_cast<qint64>(dataset.missingCellCount());
    } else {
        facts["width"] = dataset.imageSize.width();
        facts["height"] = dataset.imageSize.height();
    }
    return QJsonDocument(facts).toJson();
}

QString describeSamples(const Dataset& dataset)
{
    if (dataset.kind == DataKind::Table) {
        return QObject::tr("rows of %1 columns, with %2 missing cells")
            .arg(dataset.table.size())
            .arg(dataset.missingCellCount());
    }
    if (dataset.kind == DataKind::Images) {
        return QObject::tr("images of %1 x %2 pixels").arg(dataset.imageSize.width()).arg(dataset.imageSize.height());
    }
    return dataset.hasSound() ? QObject::tr("clips at %1 Hz").arg(dataset.features.integer("rate"))
                              : QObject::tr("spectrograms of %1 bands").arg(dataset.samples.frameWidth());
}

QString describeTableColumns(const Dataset& dataset)
{
    const Protocol protocol = defaultProtocol(dataset);
    TextTable table{{{{QObject::tr("Column")},
                      {QObject::tr("Type")},
                      {QObject::tr("Role")},
                      {QObject::tr("Missing")},
                      {QObject::tr("Values")}}}};
    for (const TableColumn& column : dataset.table) {
        table.rows.push_back({{column.name},
                              {typeName(column.type)},
                              {roleName(roleOf(column, protocol))},
                              {QString::number(column.missingCount)},
                              {column.summary()}});
    }
    return '\n' + toAlignedText(table);
}

QString asText(const Dataset& dataset)
{
    QString text = dataset.title + ": " + QString::number(dataset.size()) + ' ' + describeSamples(dataset);
    if (dataset.count(Part::Test) > 0) {
        text += QObject::tr(", %1 for training and %2 for testing")
                    .arg(dataset.count(Part::Training))
                    .arg(dataset.count(Part::Test));
    }
    text += '\n';
    const bool isTable = dataset.kind == DataKind::Table;
    text += isTable ? describeTableColumns(dataset) : QString();
    for (const Column& column : std::span(dataset.columns).first(isTable ? 1 : dataset.columns.size())) {
        text += '\n' + column.name + '\n';
        const std::vector<int> counts = column.counts();
        for (int code = 0; code < column.values.size(); ++code) {
            const QString name =
                column.values[code] + (column.caption(code) == column.values[code] ? "" : ' ' + column.caption(code));
            text += "  " + name.leftJustified(16) + QString::number(counts[code]).rightJustified(8) + '\n';
        }
    }
    text += QObject::tr("\nProblems: %1\n").arg(dataset.problems.size());
    for (const Problem& problem : dataset.problems) {
        text += "  " + problem.where + ": " + problem.cause + '\n';
    }
    return text;
}

int inspect(const QCommandLineParser& call)
{
    const auto dataset = withProgress([&call](JobControl& control) {
        return loadDataset(call.positionalArguments().front(), control, assignmentsOf(call, "set"));
    });
    print(call.isSet("json") ? asJson(*dataset) : asText(*dataset).toUtf8());
    return 0;
}

} // namespace

Command inspectCommand()
{
    return {.name = "inspect",
            .summary = QObject::tr("Read data and say what it holds"),
            .arguments = {"DATA"},
            .options = {{"json", QObject::tr("Print JSON.")}, featureOption()},
            .run = inspect};
}

} // namespace oddscope
