#include "core/experiment/result_tables.h"

#include "core/numeric/significance.h"
#include "core/numeric/text.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QLocale>

#include <array>
#include <cmath>
#include <span>

namespace oddscope {
namespace {

constexpr const char* notAvailable = "n/a";

QString describe(const std::optional<Spread>& spread, int decimals)
{
    if (!spread) {
        return notAvailable;
    }
    const QString mean = QString::number(spread->mean, 'f', decimals);
    return spread->deviation ? mean + " ± " + QString::number(*spread->deviation, 'f', decimals) : mean;
}

std::vector<TextTable::Cell> leadingCells(const ComparisonRow& row, Naming naming)
{
    return {{withVariant(naming == Naming::Names ? row.method->name : row.method->title, row.variant)},
            {QString::number(row.runs.size())}};
}

/// Adds a column of AUCs and marks the highest among the ranked methods, if it has a rival.
template <typename AucOf>
void addAucColumn(TextTable& table, const QString& heading, const std::vector<ComparisonRow>& rows, const AucOf& aucOf)
{
    std::vector<double> ranked;
    for (const ComparisonRow& row : rows) {
        if (const std::optional<Spread> auc = aucOf(row); auc && row.averageRank) {
            ranked.push_back(auc->mean);
        }
    }
    table.rows.front().push_back({heading});
    for (std::size_t i = 0; i < rows.size(); ++i) {
        const std::optional<Spread> auc = aucOf(rows[i]);
        const bool best = auc && rows[i].averageRank && ranked.size() > 1 && auc->mean == std::ranges::max(ranked);
        table.rows[i + 1].push_back({.text = describe(auc, 3), .best = best});
    }
}

QString describeWorst(const ComparisonRow& row, const QStringList& contexts)
{
    const auto worst = std::ranges::min_element(
        row.auc, {}, [](const std::optional<Spread>& auc) { return auc ? auc->mean : HUGE_VAL; });
    const std::optional<Spread>& value = *worst;
    return value ? describeAuc(value->mean) + ' ' + contexts[worst - row.auc.begin()] : notAvailable;
}

/// After the last row of each method that has published figures.
void insertPublished(TextTable& table, const std::vector<ComparisonRow>& rows, const Published& published,
                     Naming naming)
{
    for (std::size_t end = rows.size(); end > 0; --end) {
        const Method& method = *rows[end - 1].method;
        const auto found = published.values.find(method.name);
        if (found != published.values.end() && (end == rows.size() || rows[end].method != &method)) {
            std::vector<TextTable::Cell> cells{
                {withVariant(naming == Naming::Names ? method.name : method.title, QObject::tr("published"))}, {}};
            for (const double value : found->second) {
                cells.push_back({describeAuc(value)});
            }
            cells.push_back(
                {describe(Spread{.mean = spreadOf(found->second).value_or(Spread()).mean, .deviation = {}}, 3)});
            cells.resize(table.rows.front().size());
            table.rows.insert(table.rows.begin() + static_cast<std::ptrdiff_t>(end) + 1, cells);
        }
    }
}

const QStringList& resultColumns()
{
    static const QStringList columns{"method", "seed",          "context", "auc",      "pauc",
                                     "ap",     "train_seconds", "steps",   "settings", "discriminator_accuracy"};
    return columns;
}

/// In the order of resultColumns().
std::vector<QJsonArray> resultValues(const RunList& runs, const QStringList& contexts)
{
    std::vector<QJsonArray> lines;
    for (const RunPointer& run : runs) {
        const RunRecord& record = run->record();
        const std::optional<double> found = record.summary.discriminatorAccuracy;
        const QJsonValue accuracy = found ? QJsonValue(*found) : QJsonValue();
        for (qsizetype context = 0; context < contexts.size(); ++context) {
            const std::optional<Metrics>& metrics = run->metrics(ContextId(context));
            const auto metric = [&metrics](double Metrics::* which) {
                return metrics ? QJsonValue((*metrics).*which) : QJsonValue();
            };
            lines.push_back({QString::fromStdString(record.spec.method), static_cast<qint64>(record.spec.seed),
                             contexts[context], metric(&Metrics::auc), metric(&Metrics::partialAuc),
                             metric(&Metrics::averagePrecision), std::round(record.trainSeconds * 1000) / 1000,
                             static_cast<qint64>(record.summary.steps), run->variant(), accuracy});
        }
    }
    return lines;
}

} // namespace

TextTable aucTable(const std::vector<ComparisonRow>& rows, const QStringList& contexts, Naming naming, Metric metric,
                   const Published& published)
{
    TextTable table{{{{QObject::tr("Method")}, {QObject::tr("Seeds")}}}};
    for (const ComparisonRow& row : rows) {
        table.rows.push_back(leadingCells(row, naming));
    }
    for (qsizetype context = 0; context < contexts.size(); ++context) {
        addAucColumn(table, contexts[context], rows, [context](const ComparisonRow& row) { return row.auc[context]; });
    }
    addAucColumn(table, QObject::tr("Mean %1").arg(metricName(metric)), rows,
                 [](const ComparisonRow& row) { return row.meanAuc; });
    for (TextTable::Cell& heading : std::span(table.rows.front()).subspan(2)) {
        heading.help = metricHelp(metric);
    }
    table.rows.front().insert(table.rows.front().end(),
                              {{.text = QObject::tr("Average rank"),
                                .help = QObject::tr("The method's place in each context, averaged. 1 is best.")},
                               {.text = QObject::tr("Time"), .help = QObject::tr("Of training one run.")}});
    for (std::size_t i = 0; i < rows.size(); ++i) {
        const std::optional<double>& rank = rows[i].averageRank;
        table.rows[i + 1].insert(table.rows[i + 1].end(), {{rank ? QString::number(*rank, 'f', 2) : notAvailable},
                                                           {describeDuration(rows[i].meanTrainSeconds)}});
    }
    if (contexts.size() > 1) {
        table.rows.front().push_back(
            {.text = QObject::tr("Worst context"), .help = QObject::tr("The lowest of the contexts' figures.")});
        for (std::size_t i = 0; i < rows.size(); ++i) {
            table.rows[i + 1].push_back({describeWorst(rows[i], contexts)});
        }
    }
    insertPublished(table, rows, published, naming);
    return table;
}

TextTable comparisonTable(const RunList& runs, const Experiment& experiment, Measure measure, Naming naming)
{
    constexpr std::size_t mostContextColumns = 5;
    const std::vector<ComparisonRow> rows = compareRuns(runs, measure);
    TextTable table =
        aucTable(rows, experiment.protocol().scheme.names(), naming, measure.metric, publishedFor(experiment, measure));
    if (experiment.dataset->layout == Layout::Dcase) {
        addAucColumn(table, QObject::tr("DCASE score"), rows, [](const ComparisonRow& row) { return row.dcaseScore; });
        table.rows.front().back().help = QObject::tr("The harmonic mean of the AUCs in each domain and the pAUCs.");
    }
    if (experiment.contexts().size() <= mostContextColumns) {
        return table;
    }
    TextTable turned;
    turned.rows.resize(table.rows.front().size());
    for (const auto& row : table.rows) {
        for (std::size_t column = 0; column < row.size(); ++column) {
            turned.rows[column].push_back(row[column]);
        }
    }
    return turned;
}

QString whyNoPairedTest()
{
    return QObject::tr("A test needs two seeds of both methods, or two contexts.");
}

TextTable pairedTestTable(const ComparisonRow& one, const ComparisonRow& other, Measure measure)
{
    std::vector<double> bySeed;
    for (const RunPointer& run : one.runs) {
        const auto match = std::ranges::find(other.runs, run->record().spec.seed,
                                             [](const RunPointer& each) { return each->record().spec.seed; });
        const std::optional<double> own = meanOf(*run, measure);
        const std::optional<double> rival = match != other.runs.end() ? meanOf(**match, measure) : std::nullopt;
        if (own && rival) {
            bySeed.push_back(*own - *rival);
        }
    }
    std::vector<double> byContext;
    for (std::size_t context = 0; context < one.auc.size(); ++context) {
        const std::optional<Spread>& own = one.auc[context];
        const std::optional<Spread>& rival = other.auc[context];
        if (own && rival) {
            byContext.push_back(own->mean - rival->mean);
        }
    }
    TextTable table{
        {{{.text = QObject::tr("Paired over"),
           .help = QObject::tr("Whether a pair is two runs of one seed, or two means in one context.")},
          {QObject::tr("Mean difference in %1").arg(metricName(measure.metric))},
          {QObject::tr("First is better")},
          {.text = QObject::tr("p, t-test"),
           .help = QObject::tr("The chance of so large a mean difference if the methods were equally good.")},
          {.text = QObject::tr("p, Wilcoxon"),
           .help = QObject::tr("The same from the ranks of the differences, which need not be Gaussian.")}}}};
    const auto chance = [](double value) { return value < 0.001 ? "< 0.001" : QString::number(value, 'f', 3); };
    for (const auto& [name, differences] :
         {std::pair(QObject::tr("Seeds"), bySeed), {QObject::tr("Contexts"), byContext}}) {
        if (differences.size() > 1) {
            const PairedTest test = pairedTest(differences);
            table.rows.push_back({{name},
                                  {QString::number(test.meanDifference, 'f', 4)},
                                  {QObject::tr("%1 of %2").arg(test.positiveCount).arg(differences.size())},
                                  {test.tTest ? chance(*test.tTest) : notAvailable},
                                  {chance(test.wilcoxon)}});
        }
    }
    return table;
}

TextTable contextTable(const ContextScheme& scheme, const ProtocolReview& review)
{
    TextTable table{{{{QObject::tr("Context")},
                      {QObject::tr("Normal")},
                      {QObject::tr("Novel")},
                      {QObject::tr("Training")},
                      {QObject::tr("Validation")},
                      {QObject::tr("Test normal")},
                      {QObject::tr("Test novel")}}}};
    for (std::size_t index = 0; index < scheme.contexts.size(); ++index) {
        const Context& context = scheme.contexts[index];
        const ContextCounts& counts = review.counts[index];
        table.rows.push_back({{context.name},
                              {context.normal.join(',')},
                              {context.novel.join(',')},
                              {QString::number(counts.training)},
                              {QString::number(counts.validation)},
                              {QString::number(counts.testNormal)},
                              {QString::number(counts.testNovel)}});
    }
    return table;
}

TextTable discriminatorTable(const std::vector<ComparisonRow>& rows, Naming naming)
{
    TextTable table{{{{QObject::tr("Discriminator of")},
                      {QObject::tr("Seeds")},
                      {.text = QObject::tr("Validation accuracy"),
                       .help = QObject::tr("The share of held-out samples whose context the discriminator names.")}}}};
    for (const ComparisonRow& row : rows) {
        if (row.discriminatorAccuracy) {
            table.rows.emplace_back(leadingCells(row, naming)).push_back({describe(row.discriminatorAccuracy, 4)});
        }
    }
    return table;
}

QString resultsCsv(const RunList& runs, const QStringList& contexts)
{
    QString text = resultColumns().join(',') + '\n';
    for (const QJsonArray& line : resultValues(runs, contexts)) {
        QStringList fields;
        for (const QJsonValue value : line) {
            fields << (value.isDouble() ? QString::number(value.toDouble(), 'f', QLocale::FloatingPointShortest)
                                        : csvField(value.toString(notAvailable)));
        }
        text += fields.join(',') + '\n';
    }
    return text;
}

QString resultsJson(const RunList& runs, const QStringList& contexts)
{
    QJsonArray objects;
    for (const QJsonArray& line : resultValues(runs, contexts)) {
        QJsonObject object;
        for (qsizetype column = 0; column < line.size(); ++column) {
            object[resultColumns()[column]] = line[column];
        }
        objects << object;
    }
    return QJsonDocument(objects).toJson();
}

QByteArray scoresCsv(const RunResult& run, const Experiment& experiment)
{
    const RunSpec& spec = run.record().spec;
    QByteArrayList starts;
    for (const Context& context : experiment.contexts()) {
        starts << QByteArray::fromStdString(spec.method + ',' + exactText(spec.seed) + ',') +
                      csvField(context.name).toUtf8() + ',';
    }
    const QByteArray settings = ',' + csvField(run.variant()).toUtf8();
    const Dataset& dataset = *experiment.dataset;
    const std::size_t idColumn = std::ranges::find_if(dataset.table, &TableColumn::isId) - dataset.table.begin();

    QByteArray text;
    for (const ScoredCase& each : run.record().test) {
        text.append(starts.at(static_cast<qsizetype>(each.source.context.index())))
            .append(csvField(experiment.dataset->nameOf(each.source.sample)).toUtf8())
            .append(',')
            .append(novelField(each.role))
            .append(',')
            .append(exactText(each.score))
            .append(settings);
        if (idColumn < dataset.table.size()) {
            text.append(',').append(csvField(dataset.cellText(each.source.sample, idColumn)).toUtf8());
        }
        text.append('\n');
    }
    return text;
}

QByteArray scoresCsvHeader(const Dataset& dataset)
{
    return QByteArray("method,seed,context,sample,novel,score,settings") +
           (std::ranges::any_of(dataset.table, &TableColumn::isId) ? ",id\n" : "\n");
}

Metric usualMetric(DataKind kind)
{
    return kind == DataKind::Table ? &Metrics::averagePrecision : &Metrics::auc;
}

QString metricHelp(Metric metric)
{
    if (metric == &Metrics::auc) {
        return QObject::tr(
            "AUC: the chance that a novel sample scores above a normal one. 0.5 is guessing, and 1 is perfect.");
    }
    return metric == &Metrics::partialAuc
               ? QObject::tr("pAUC: the area under the ROC curve up to a false-alarm rate of 0.1, scaled so that "
                             "guessing is 0.5.")
               : QObject::tr("AP: the average precision. Guessing gives the share of novel samples, and 1 is perfect.");
}

QString metricName(Metric metric)
{
    if (metric == &Metrics::auc) {
        return "AUC";
    }
    return metric == &Metrics::partialAuc ? "pAUC" : "AP";
}

QString describeAuc(std::optional<double> auc)
{
    return auc ? QString::number(*auc, 'f', 3) : notAvailable;
}

QString describeDuration(double seconds)
{
    const qint64 minutes = qRound64(seconds / 60);
    if (seconds < 9.95) {
        return QObject::tr("%1 s").arg(seconds, 0, 'f', 1);
    }
    if (seconds < 120) {
        return QObject::tr("%1 s").arg(qRound(seconds));
    }
    return minutes < 60 ? QObject::tr("%1 min").arg(minutes)
                        : QObject::tr("%1 h %2 min").arg(minutes / 60).arg(minutes % 60);
}

} // namespace oddscope
