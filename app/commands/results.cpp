#include "app/commands/command.h"
#include "app/commands/console.h"
#include "app/commands/current_runs.h"
#include "core/data/failure.h"
#include "core/experiment/results/dcase_submission.h"
#include "core/experiment/results/listings.h"
#include "core/experiment/results/result_tables.h"
#include "core/experiment/wording.h"
#include "core/numeric/text.h"

namespace oddscope {
namespace {

Measure measureOf(const QCommandLineParser& call, const RunList& runs)
{
    if (call.isSet("pauc") && call.isSet("ap")) {
        failUsage(QObject::tr("A table compares one metric: --pauc or --ap."));
    }
    Measure measure{.metric = call.isSet("pauc") ? &Metrics::partialAuc : &Metrics::auc};
    measure.metric = call.isSet("ap") ? &Metrics::averagePrecision : measure.metric;
    if (call.isSet("condition") && !runs.empty()) {
        const QStringList& known = runs.front()->record().conditions;
        const QString wanted = call.value("condition");
        measure.condition = static_cast<int>(std::max(known.indexOf(wanted), known.indexOf(wanted + " dB")));
        if (measure.condition < 0) {
            failUsage(QObject::tr("The data has no SNR or domain \"%1\". It has: %2")
                          .arg(wanted, known.isEmpty() ? QObject::tr("none") : known.join(", ")));
        }
    }
    return measure;
}

TextTable testOf(const QString& methods, const RunList& runs, Measure measure)
{
    const std::vector<ComparisonRow> rows = compareRuns(runs, measure);
    std::vector<const ComparisonRow*> pair;
    for (const std::string& name : splitText(methods.toStdString(), ",")) {
        const auto row = std::ranges::find(rows, &methodNamed(name), &ComparisonRow::method);
        if (row == rows.end()) {
            fail(QObject::tr("The project has no run of %1.").arg(name.c_str()));
        }
        pair.push_back(&*row);
    }
    if (pair.size() != 2) {
        failUsage(QObject::tr("--test needs two methods, as in auto,cande-onehot."));
    }
    TextTable test = pairedTestTable(*pair[0], *pair[1], measure);
    if (test.rows.size() < 2) {
        fail(whyNoPairedTest());
    }
    tell(QObject::tr("The test is of %1 against %2.")
             .arg(withVariant(pair[0]->method->name, pair[0]->variant),
                  withVariant(pair[1]->method->name, pair[1]->variant)));
    return test;
}

int printResults(const QCommandLineParser& call)
{
    const QMap<QString, QString (*)(const TextTable&)> summaries{
        {"table", toAlignedText}, {"markdown", toMarkdown}, {"latex", toLatex}};
    const QMap<QString, QString (*)(const RunList&, const QStringList&)> listings{{"csv", resultsCsv},
                                                                                  {"json", resultsJson}};
    const QString format = call.value("format").toLower();
    if (!summaries.contains(format) && !listings.contains(format)) {
        failUsage(
            QObject::tr("Unknown format \"%1\". Use %2.").arg(format, (summaries.keys() + listings.keys()).join(", ")));
    }
    if (listings.contains(format) && (call.isSet("condition") || call.isSet("test"))) {
        failUsage(QObject::tr("--condition and --test need the format table, markdown or latex."));
    }
    const Experiment experiment = openProjectOf(call);
    const RunList runs = currentRunsOf(experiment);
    if (call.isSet("submission")) {
        writeDcaseSubmissions(runs, experiment, call.value("submission"));
    }
    if (listings.contains(format)) {
        print(listings[format](runs, experiment.protocol().scheme.names()));
        return 0;
    }
    const Measure measure = measureOf(call, runs);
    print(summaries[format](comparisonTable(runs, experiment, measure, Naming::Names)));
    if (const QString note = publishedFor(experiment, measure).note; !note.isEmpty()) {
        tell(note);
    }
    if (call.isSet("test")) {
        print('\n' + summaries[format](testOf(call.value("test"), runs, measure)));
    }
    if (const TextTable discriminators = discriminatorTable(compareRuns(runs), Naming::Names);
        discriminators.rows.size() > 1) {
        print('\n' + summaries[format](discriminators));
    }
    return 0;
}

} // namespace

Command resultsCommand()
{
    return {
        .name = "results",
        .summary = QObject::tr("Print AUC per method and context"),
        .arguments = {"PROJECT"},
        .options =
            {{"format", QObject::tr("csv and json list every run; the others average over seeds."),
              "table|csv|json|markdown|latex", "table"},
             {"pauc", QObject::tr("Compare the partial AUC, up to a false-alarm rate of 0.1.")},
             {"ap", QObject::tr("Compare the average precision.")},
             {"condition", QObject::tr("Compare at one SNR of MIMII, as in -6, or in one domain of DCASE."), "NAME"},
             {"test", QObject::tr("Also test the first method against the second, in pairs of seeds and of contexts."),
              "NAME,NAME"},
             {"submission", QObject::tr("Also write each run's DCASE submission files into this folder."), "DIR"}},
        .run = printResults};
}

} // namespace oddscope
