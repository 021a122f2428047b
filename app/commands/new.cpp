#include "app/commands/command.h"
#include "app/commands/console.h"
#include "core/data/failure.h"
#include "core/data/load.h"
#include "core/data/protocol_review.h"
#include "core/data/tables/column_roles.h"
#include "core/experiment/experiment.h"
#include "core/experiment/results/result_tables.h"
#include "core/experiment/text_table.h"

namespace oddscope {
namespace {

QStringList listOf(const QCommandLineParser& call, const QString& option)
{
    QStringList items = call.values(option).join(',').split(',', Qt::SkipEmptyParts);
    std::ranges::transform(items, items.begin(), [](const QString& item) { return item.trimmed(); });
    return items;
}

/// The same, but a name may itself hold commas.
QStringList columnsOf(const QCommandLineParser& call, const QString& option, const Dataset& dataset)
{
    const auto isName = [&dataset](const QString& text) {
        return std::ranges::contains(dataset.table, text, &TableColumn::name);
    };
    return std::ranges::all_of(call.values(option), isName) ? call.values(option) : listOf(call, option);
}

ContextScheme schemeOf(const QCommandLineParser& call, const Dataset& dataset)
{
    const QString label =
        call.isSet("label") ? columnNamed(dataset, call.value("label")).name : dataset.columns.front().name;
    const bool byColumns = call.isSet("context-by") || call.isSet("novel");
    if (call.isSet("contexts") && byColumns) {
        failUsage(QObject::tr(
            "--contexts says what is normal and novel itself, so it goes without --context-by and --novel."));
    }
    ContextScheme scheme = defaultScheme(dataset);
    if (call.isSet("contexts")) {
        scheme = parseScheme(call.values("contexts").join(' '), label);
    } else if (byColumns || label != scheme.labelColumn) {
        QStringList by = call.isSet("context-by") ? columnsOf(call, "context-by", dataset) : dataset.contextColumns;
        std::ranges::transform(by, by.begin(), [&](const QString& name) { return columnNamed(dataset, name).name; });
        by.removeIf([&](const QString& name) { return name == label && !call.isSet("context-by"); });
        scheme = schemeByColumns(
            dataset, by, label,
            defaultRoles(dataset, label, call.isSet("novel") ? std::optional(listOf(call, "novel")) : std::nullopt));
    }
    // A column that is named again gets more values.
    QMap<QString, QStringList> wanted;
    for (const QString& given : call.values("only")) {
        const auto [name, text] = splitAssignment("only", given);
        wanted[columnNamed(dataset, name).name] << text.split(',');
    }
    for (const auto& [name, values] : wanted.asKeyValueRange()) {
        const Column& column = columnNamed(dataset, name);
        QStringList others = column.values;
        for (const QString& value : values) {
            const QString meant = column.valueLike(value.trimmed());
            others.removeAll(meant);
            if (!column.values.contains(meant)) {
                failUsage(QObject::tr("The column %1 has no value \"%2\". It has %3.")
                              .arg(column.name, value, column.values.join(", ")));
            }
        }
        scheme.exclude(column.name, others);
    }
    return scheme;
}

void applyColumnUses(const QCommandLineParser& call, const Dataset& dataset, Protocol& protocol)
{
    for (const auto& [option, role] : {std::pair("numeric", ColumnRole::Numeric),
                                       {"categorical", ColumnRole::Categorical},
                                       {"ignore", ColumnRole::Ignored}}) {
        for (const QString& name : columnsOf(call, option, dataset)) {
            if (dataset.kind != DataKind::Table) {
                failUsage(QObject::tr("--%1 is for the columns of a table.").arg(option));
            }
            const TableColumn& column = tableColumnNamed(dataset, name);
            const ColumnRole before = roleOf(column, protocol);
            if ((before == ColumnRole::Label &&
                 (call.isSet("label") || call.isSet("novel") || call.isSet("contexts"))) ||
                (before == ColumnRole::Context && call.isSet("context-by"))) {
                failUsage(QObject::tr("The column %1 cannot be both the %2 and %3.")
                              .arg(column.name, roleName(before), roleName(role)));
            }
            protocol = withRole(dataset, protocol, column, role);
        }
    }
}

/// A line for each role that a table's columns have.
void tellRoles(const Dataset& dataset, const Protocol& protocol)
{
    constexpr qsizetype mostNamed = 30;
    QMap<ColumnRole, QStringList> names;
    for (const TableColumn& column : dataset.table) {
        names[roleOf(column, protocol)] << column.name;
    }
    for (const auto& [role, own] : names.asKeyValueRange()) {
        tell(roleName(role) + ": " + own.mid(0, mostNamed).join(", ") +
             (own.size() > mostNamed ? QObject::tr(" and %1 more").arg(own.size() - mostNamed) : QString()));
    }
}

int makeProject(const QCommandLineParser& call)
{
    if (!call.isSet("data")) {
        failUsage(QObject::tr("new needs --data DATA."));
    }
    const auto dataset = withProgress(
        [&call](JobControl& control) { return loadDataset(call.value("data"), control, assignmentsOf(call, "set")); });
    Protocol protocol = defaultProtocol(*dataset);
    protocol.scheme = schemeOf(call, *dataset);
    if (call.isSet("split")) {
        protocol.split = splitNamed(call.value("split"));
    }
    if (call.isSet("most-novel")) {
        protocol.mostNovel = countOption(call, "most-novel", std::numeric_limits<int>::max());
    }
    applyColumnUses(call, *dataset, protocol);
    const ProtocolReview review = reviewProtocol(*dataset, protocol);
    if (!review.errors.isEmpty()) {
        failUsage(review.errors.join('\n'));
    }
    createExperiment(call.positionalArguments().front(), dataset, protocol);
    print(toAlignedText(contextTable(protocol.scheme, review)));
    tellRoles(*dataset, protocol);
    for (const QString& note : review.notes) {
        tell(note);
    }
    if (!dataset->problems.empty()) {
        tell(QObject::tr("Problems in the data: %1. oddscope inspect lists them.").arg(dataset->problems.size()));
    }
    return 0;
}

} // namespace

Command newCommand()
{
    return {
        .name = "new",
        .summary = QObject::tr("Make a project folder for some data"),
        .arguments = {"PROJECT"},
        .options =
            {{"data", QObject::tr("The data's folder or file. It is read in place. Required."), "DATA"},
             {"contexts",
              QObject::tr("A group per context, normal classes : novel classes. MNIST's default: \"0,1,2:3 3,4,5:6 "
                          "6,7,8:0\"."),
              "GROUPS"},
             {"context-by", QObject::tr("A context per value of these columns. MIMII's default: type,id."),
              "COLUMN[,COLUMN]"},
             {"label", QObject::tr("The column that says what a sample is; for a table that has no such column, none."),
              "COLUMN"},
             {"novel", QObject::tr("The label's novel values; the others are normal."), "VALUE[,VALUE]"},
             {"most-novel", QObject::tr("Use only so many novel samples, drawn by each run's seed."), "N"},
             {"ignore", QObject::tr("Columns of a table not to learn from."), "COLUMN[,COLUMN]"},
             {"numeric", QObject::tr("Columns of a table to take as numbers."), "COLUMN[,COLUMN]"},
             {"categorical", QObject::tr("Columns of a table to take as categories."), "COLUMN[,COLUMN]"},
             {"only", QObject::tr("Use only the samples with these values. May be repeated."), "COLUMN=VALUE[,VALUE]"},
             {"split", QObject::tr("Default: given where the data has a test part, mimii for MIMII, otherwise random."),
              "given|random|mimii|contaminated"},
             featureOption()},
        .run = makeProject};
}

} // namespace oddscope
