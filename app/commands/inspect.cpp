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
    return QJsonDocument(QJsonObject{{"title", dataset.title},
                                     {"kind", kindName(dataset.kind)},
                                     {"samples", static_cast<qint64>(dataset.size())},
                                     {"training", static_cast<qint64>(dataset.count(Part::Training))},
                                     {"test", static_cast<qint64>(dataset.count(Part::Test))},
                                     {"width", dataset.imageSize.width()},
                                     {"height", dataset.imageSize.height()},
                                     {"fingerprint", dataset.fingerprint},
                                     {"columns", columns},
                                     {"problems", problems}})
        .toJson();
}

QString asText(const Dataset& dataset)
{
    QString text = dataset.title + QObject::tr(": %1 images of %2 x %3 pixels, %4 for training and %5 for testing\n")
                                       .arg(dataset.size())
                                       .arg(dataset.imageSize.width())
                                       .arg(dataset.imageSize.height())
                                       .arg(dataset.count(Part::Training))
                                       .arg(dataset.count(Part::Test));
    for (const Column& column : dataset.columns) {
        text += '\n' + column.name + '\n';
        const std::vector<int> counts = column.counts();
        for (int code = 0; code < column.values.size(); ++code) {
            const QString name = column.values[code] + ' ' + column.captions.value(code);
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
    JobControl control;
    const auto dataset = loadDataset(call.positionalArguments().front(), control);
    print(call.isSet("json") ? asJson(*dataset) : asText(*dataset).toUtf8());
    return 0;
}

} // namespace

Command inspectCommand()
{
    return {.name = "inspect",
            .summary = QObject::tr("Read data and say what it holds"),
            .arguments = {"DATA"},
            .options = {{"json", QObject::tr("Print JSON.")}},
            .run = inspect};
}

} // namespace oddscope
