#include "core/experiment/results/listings.h"

#include "core/experiment/text_table.h"
#include "core/experiment/wording.h"
#include "core/numeric/text.h"
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QLocale>
#include <cmath>

namespace oddscope {
namespace {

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

} // namespace oddscope
