#include "core/data/files.h"
#include "core/experiment/experiment.h"
#include "core/experiment/review/reconstructor.h"
#include "core/experiment/run_result.h"
#include "core/numeric/job_control.h"
#include "tests/benchmarks/timing.h"
#include "widgets/export/plotted_numbers.h"
#include "widgets/export/sheet.h"
#include "widgets/figures/figure_kinds.h"
#include "widgets/figures/recipe.h"
#include "widgets/plot/figure.h"

#include <QDir>
#include <QElapsedTimer>
#include <QGuiApplication>

#include <iostream>

using namespace oddscope;

/// Usage: export_benchmark PROJECT FOLDER. Pins nothing, and writes the map of all samples there as CSV and as PDF.
int main(int argc, char** argv)
{
    const QGuiApplication application(argc, argv);
    JobControl control;
    const Experiment experiment = openExperiment(QGuiApplication::arguments().at(1), control);
    const QDir folder(QGuiApplication::arguments().at(2));
    const FigureSources sources{
        .experiment = experiment, .runs = listRuns(experiment.store, control).current(experiment), .decisions = {}};
    Reconstructor models;
    const Figure map =
        drawRecipe({.kind = "embedding", .options = {{"run", referenceTo(*sources.runs.front())}, {"training", true}}},
                   sources, models, control);
    std::cout << "dots " << map.dots.size() << '\n';
    writeFile(folder.filePath("map.csv"), plottedNumbersOf(map));
    for (const int width : {85, 178}) {
        QElapsedTimer clock;
        clock.start();
        const QByteArray pdf = Sheet(map, {.width = static_cast<double>(width)}).bytesAs(FigureFormat::Pdf);
        writeFile(folder.filePath("map.pdf"), pdf);
        std::cout << "milliseconds_" << width << ' ' << testing::millisecondsOf(clock) << "\nbytes_" << width << ' '
                  << pdf.size() << '\n';
    }
}
