#include "app/commands/command.h"
#include "app/commands/console.h"
#include "app/commands/current_runs.h"
#include "core/data/failure.h"
#include "core/detectors/detector.h"
#include "core/detectors/projection.h"
#include "core/detectors/registry.h"
#include "core/experiment/experiment.h"
#include "core/experiment/review/reconstructor.h"
#include "core/experiment/review/sample_map.h"
#include "core/experiment/run_result.h"
#include "core/experiment/text_table.h"
#include "core/numeric/job_control.h"
#include "core/numeric/points.h"
#include "core/numeric/text.h"
#include "core/project/run_record.h"

#include <QCommandLineParser>

#include <algorithm>
#include <limits>
#include <ranges>

namespace oddscope {
namespace {

/// Columns named by a prefix and their number.
using Block = std::pair<const char*, Points>;

QByteArray mapCsv(const std::vector<ScoredCase>& cases, const std::vector<Block>& blocks, const Experiment& experiment)
{
    QByteArray text = "context,sample,novel,score";
    for (const auto& [prefix, points] : blocks) {
        for (std::size_t dimension = 1; dimension <= points.width; ++dimension) {
            text.append(',').append(prefix).append(exactText(dimension));
        }
    }
    for (std::size_t index = 0; index < cases.size(); ++index) {
        const ScoredCase& each = cases[index];
        text += ('\n' + csvField(experiment.contexts()[each.source.context.index()].name) + ',' +
                 csvField(experiment.dataset->nameOf(each.source.sample)))
                    .toUtf8();
        text.append(',').append(novelField(each.role)).append(',').append(exactText(each.score));
        for (const auto& [prefix, points] : blocks) {
            for (const float value : points[index]) {
                text.append(',').append(exactText(value));
            }
        }
    }
    return text + '\n';
}

/// With nothing wanted, the first.
Space spaceNamed(const QString& wanted, const std::vector<Space>& spaces)
{
    const auto names = spaces | std::views::transform(spaceName) | std::ranges::to<QStringList>();
    if (!wanted.isEmpty() && !names.contains(wanted)) {
        fail(QObject::tr("This run has no %1 space. It has: %2.").arg(wanted, names.join(", ")));
    }
    return spaces.at(std::max<qsizetype>(0, names.indexOf(wanted)));
}

int printMap(const QCommandLineParser& call)
{
    if (!call.isSet("method")) {
        failUsage(QObject::tr("map needs --method NAME."));
    }
    const std::string& method = methodNamed(call.value("method").toStdString()).name;
    const QString layout = call.value("layout");
    if (!QStringList{"none", "pca", "tsne"}.contains(layout)) {
        failUsage(QObject::tr("--layout must be none, pca or tsne."));
    }
    bool isSeed = false;
    const std::uint32_t layoutSeed = call.value("layout-seed").toUInt(&isSeed);
    if (!isSeed) {
        failUsage(QObject::tr("--layout-seed must be a whole number from 0 up."));
    }
    MapRequest request{.withTraining = !call.isSet("test-only")};
    if (call.isSet("most") || layout == "tsne") {
        request.mostCases =
            call.isSet("most") ? countOption(call, "most", std::numeric_limits<int>::max()) : mostTsnePoints;
    }
    const Experiment experiment = openProjectOf(call);
    const RunPointer run = chosenRunOf(call, method, experiment);

    const auto [map, blocks] = withProgress([&](JobControl& control) {
        Reconstructor model;
        Detector& detector = model.detectorOf(experiment, run);
        request.space = spaceNamed(call.value("space"), spacesOf(detector, experiment.dataset->samples));
        SampleMap placed = mapSamples(detector, experiment, run->record(), request, control);
        auto [means, deviations] = std::exchange(placed.placement, {});
        if (layout != "none" && !placed.cases.empty()) {
            means = layout == "pca" ? principalComponents(means, 2).points : layOutByTsne(means, layoutSeed, control);
            deviations = {};
        }
        return std::pair(std::move(placed),
                         std::vector<Block>{{"x", std::move(means)}, {"deviation", std::move(deviations)}});
    });
    if (map.cases.size() < map.candidateCount) {
        tell(QObject::tr("These are %1 of %2 samples, stratified by context and class.")
                 .arg(map.cases.size())
                 .arg(map.candidateCount));
    }
    print(mapCsv(map.cases, blocks, experiment));
    return 0;
}

} // namespace

Command mapCommand()
{
    return {.name = "map",
            .summary = QObject::tr("Print where each sample lies in one of a run's spaces, as CSV"),
            .arguments = {"PROJECT"},
            .options = {{"method", QObject::tr("The run's method. Required."), "NAME"},
                        {"seed", QObject::tr("The run's seed."), "N", "0"},
                        {"space",
                         QObject::tr("embedding, bottleneck, latent or input. Default: the first that the run has."),
                         "NAME"},
                        {"layout", QObject::tr("none for all dimensions; pca or tsne for two."), "NAME", "none"},
                        {"layout-seed", QObject::tr("t-SNE's seed."), "N", "0"},
                        {"most",
                         QObject::tr("Print a stratified part of so many samples. Default: all, or %1 for t-SNE.")
                             .arg(mostTsnePoints),
                         "N"},
                        {"test-only", QObject::tr("Leave out the training and held-out samples.")}},
            .run = printMap};
}

} // namespace oddscope
