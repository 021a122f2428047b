#include "core/experiment/results/result_tables.h"

#include "core/experiment/wording.h"
#include "core/numeric/significance.h"

#include <array>
#include <cmath>
#include <span>

namespace oddscope {
namespace {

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
        row.byContext, {}, [](const std::optional<Spread>& auc) { return auc ? auc->mean : HUGE_VAL; });
    const std::optional<Spread>& value = *worst;
    return value ? describeAuc(value->mean) + ' ' + contexts[worst - row.byContext.begin()] : notAvailable;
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

} // namespace

TextTable aucTable(const std::vector<ComparisonRow>& rows, const QStringList& contexts, Naming naming, Metric metric,
                   const Published& published)
{
    TextTable table{{{{QObject::tr("Method")}, {QObject::tr("Seeds")}}}};
    for (const ComparisonRow& row : rows) {
        table.rows.push_back(leadingCells(row, naming));
    }
    for (qsizetype context = 0; context < contexts.size(); ++context) {
        addAucColumn(table, contexts[context], rows,
                     [context](const ComparisonRow& row) { return row.byContext[context]; });
    }
    addAucColumn(table, QObject::tr("Mean %1").arg(metricName(metric)), rows,
                 [](const ComparisonRow& row) { return row.mean; });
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
    for (std::size_t context = 0; context < one.byContext.size(); ++context) {
        const std::optional<Spread>& own = one.byContext[context];
        const std::optional<Spread>& rival = other.byContext[context];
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

} // namespace oddscope
