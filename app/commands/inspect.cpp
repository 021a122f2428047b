#include "app/commands/command.h"
#include "app/commands/console.h"
#include "core/data/load.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace oddscope {
namespace {

QByteArray asJson(const Dataset& dataset)
{
    QJsonArray columns;
    for (const Column& column : dataset.columns) {
        const std::vector<int> counts = column.counts();
        QJsonObject values;
        for (int code = 0; code < column.values.size(); ++code) {
            values[column.values[code]] = counts[code];
        }
        columns << QJsonObject{{"name", column.name}, {"values", values}};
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
        facts["rate"] = dataset.features.real("rate");
        facts["frames"] = static_cast<qint64>(dataset.samples.frameCount());
    } else {
        facts["width"] = dataset.imageSize.width();
        facts["height"] = dataset.imageSize.height();
    }
    return QJsonDocument(facts).toJson();
}

QString asText(const Dataset& dataset)
{
    QString text =
        dataset.title + ": " + QString::number(dataset.size()) + ' ' +
        (dataset.kind == DataKind::Audio
             ? QObject::tr("clips at %1 Hz").arg(dataset.features.integer("rate"))
             : QObject::tr("images of %1 x %2 pixels").arg(dataset.imageSize.width()).arg(dataset.imageSize.height()));
    if (dataset.count(Part::Test) > 0) {
        text += QObject::tr(", %1 for training and %2 for testing")
                    .arg(dataset.count(Part::Training))
                    .arg(dataset.count(Part::Test));
    }
    text += '\n';
    for (const Column& column : dataset.columns) {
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
