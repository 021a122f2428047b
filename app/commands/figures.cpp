#include "app/commands/console.h"
#include "app/commands/current_runs.h"
#include "core/data/failure.h"
#include "core/data/files.h"
#include "core/numeric/job_control.h"
#include "widgets/export/export_layout.h"
#include "widgets/export/sheet.h"
#include "widgets/figures/figure_set.h"
#include "widgets/figures/recipe.h"
#include "widgets/report/pin_board.h"

#include <QCommandLineParser>
#include <QDir>
#include <QJsonObject>

#include <cmath>

#include "app/commands/command.h"
#include "core/numeric/error.h"

namespace oddscope {
namespace {

QJsonObject changed(QJsonObject layout, const QJsonObject& changes)
{
    for (const QString& key : changes.keys()) {
        layout[key] = changes[key];
    }
    if (changes.contains("width_mm")) {
        layout.remove("height_mm");
    }
    return layout;
}

int writeFigures(const QCommandLineParser& call)
{
    const qsizetype format = figureSuffixes().indexOf(call.value("format").toLower());
    if (call.value("out").isEmpty() || format < 0) {
        failUsage(
            QObject::tr("figures needs --out DIR, and as its --format one of %1.").arg(figureSuffixes().join(", ")));
    }
    QJsonObject changes;
    if (call.isSet("width")) {
        changes["width_mm"] = numberOf(call, "width", ExportLayout::smallestSide, ExportLayout::largestSide);
    }
    if (call.isSet("points")) {
        changes["points"] = numberOf(call, "points", ExportLayout::smallestPoints, ExportLayout::largestPoints);
    }
    if (call.isSet("dpi")) {
        changes["dpi"] = std::round(numberOf(call, "dpi", ExportLayout::lowestDpi, ExportLayout::highestDpi));
    }
    const FigureSources sources = figureSourcesOf(call);
    const QDir folder(call.value("out"));
    makeFolder(folder.path());
    int status = 0;
    for (const DrawnPin& drawn :
         withProgress([&](JobControl& control) { return drawFigureSet(sources, Breadth::EveryMethod, control); })) {
        const QString path = folder.filePath(drawn.name + '.' + figureSuffixes()[format]);
        const QJsonObject layout = changed(drawn.pin.layout, changes);
        QByteArray bytes;
        try {
            if (drawn.figure.isEmpty()) {
                fail(drawn.figure.message.simplified());
            }
            bytes = Sheet(drawn.figure, ExportLayout::fromJson(layout)).bytesAs(static_cast<FigureFormat>(format));
        } catch (const Error& error) {
            tell(QObject::tr("oddscope: left out %1. %2").arg(path, error.what()));
            status = failureStatus;
            continue;
        }
        writeFile(path, bytes);
        print(path + '\n');
    }
    return status;
}

} // namespace

Command figuresCommand()
{
    return {
        .name = "figures",
        .summary = QObject::tr("Write the pinned figures, or a standard set"),
        .arguments = {"PROJECT"},
        .options = {{"out", QObject::tr("The folder to write into. Required."), "DIR"},
                    {"format", QObject::tr("csv gives the plotted numbers."), "pdf|svg|png|csv", "pdf"},
                    {"width", QObject::tr("In millimetres. Default: as pinned, or 85."), "MM"},
                    {"points", QObject::tr("The size of the text. Default: as pinned, or 7."), "N"},
                    {"dpi", QObject::tr("Of a PNG, and of images in the others. Default: as pinned, or 300."), "N"}},
        .run = writeFigures,
        .draws = true};
}

} // namespace oddscope
