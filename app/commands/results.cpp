#include "app/commands/command.h"
#include "app/commands/console.h"
#include "app/commands/current_runs.h"
#include "core/data/failure.h"
#include "core/experiment/result_tables.h"

namespace oddscope {
namespace {

template <QString (*Write)(const TextTable&)>
QString comparison(const RunList& runs, const QStringList& contexts)
{
    const std::vector<ComparisonRow> rows = compareRuns(runs);
    const TextTable discriminators = discriminatorTable(rows, Naming::Names);
    return Write(aucTable(rows, contexts, Naming::Names)) +
           (discriminators.rows.size() > 1 ? '\n' + Write(discriminators) : QString());
}

int printResults(const QCommandLineParser& call)
{
    const QMap<QString, QString (*)(const RunList&, const QStringList&)> formats{{"table", comparison<toAlignedText>},
                                                                                 {"markdown", comparison<toMarkdown>},
                                                                                 {"latex", comparison<toLatex>},
                                                                                 {"csv", resultsCsv},
                                                                                 {"json", resultsJson}};
    const auto format = formats.value(call.value("format").toLower());
    if (format == nullptr) {
        failUsage(QObject::tr("Unknown format \"%1\". Use %2.").arg(call.value("format"), formats.keys().join(", ")));
    }
    JobControl control;
    const Experiment experiment = openExperiment(call.positionalArguments().front(), control);
    print(format(currentRunsOf(experiment), experiment.protocol().scheme.names()));
    return 0;
}

} // namespace

Command resultsCommand()
{
    return {.name = "results",
            .summary = QObject::tr("Print AUC per method and context"),
            .arguments = {"PROJECT"},
            .options = {{"format", QObject::tr("csv and json list every run; the others average over seeds."),
                         "table|csv|json|markdown|latex", "table"}},
            .run = printResults};
}

} // namespace oddscope
