#include "app/commands/command.h"
#include "app/commands/console.h"
#include "app/commands/current_runs.h"
#include "core/data/failure.h"
#include "core/detectors/registry.h"
#include "core/experiment/latent_map.h"
#include "core/experiment/reconstructor.h"
#include "core/experiment/text_table.h"
#include "core/numeric/text.h"

namespace oddscope {
namespace {

QByteArray latentCsv(const LatentMap& map, const Experiment& experiment)
{
    QByteArray text = "context,sample,novel,score";
    for (const char* prefix : {",latent", ",deviation"}) {
        for (std::size_t dimension = 1; dimension <= map.points.width; ++dimension) {
            text.append(prefix).append(exactText(dimension));
        }
    }
    for (std::size_t index = 0; index < map.cases.size(); ++index) {
        const ScoredCase& each = map.cases[index];
        text += ('\n' + csvField(experiment.contexts()[each.source.context.index()].name) + ',' +
                 csvField(experiment.dataset->nameOf(each.source.sample)))
                    .toUtf8();
        text.append(std::array{",n/a,", ",0,", ",1,"}.at(static_cast<std::size_t>(each.role)))
            .append(exactText(each.score));
        for (const std::vector<float>* values : {&map.points.means, &map.points.deviations}) {
            for (const float value : std::span(*values).subspan(index * map.points.width, map.points.width)) {
                text.append(',').append(exactText(value));
            }
        }
    }
    return text + '\n';
}

int printLatents(const QCommandLineParser& call)
{
    if (!call.isSet("method")) {
        failUsage(QObject::tr("latent needs --method NAME."));
    }
    const std::string& method = methodNamed(call.value("method").toStdString()).name;
    const Experiment experiment = openProjectOf(call);
    RunList runs = currentRunsOf(experiment);
    std::erase_if(runs, [&](const RunPointer& run) {
        return run->record().spec.method != method || QString::number(run->record().spec.seed) != call.value("seed");
    });
    if (runs.empty()) {
        fail(QObject::tr("The project has no run of %1 with seed %2.").arg(call.value("method"), call.value("seed")));
    }
    const RunPointer run = std::ranges::max(runs, {}, [](const RunPointer& each) { return each->record().finished; });
    if (runs.size() > 1) {
        tell(QObject::tr("Of several such runs, this is the newest: %1").arg(withVariant(method, run->variant())));
    }
    const LatentMap map = withProgress([&](JobControl& control) {
        return mapLatentSpace(Reconstructor().detectorOf(experiment, run), experiment, run->record(), true,
                              std::numeric_limits<std::size_t>::max(), control);
    });
    if (map.points.width == 0) {
        fail(QObject::tr("This run has no latent space. DGPs of two layers or more have one, and so do VAEs."));
    }
    print(latentCsv(map, experiment));
    return 0;
}

} // namespace

Command latentCommand()
{
    return {.name = "latent",
            .summary = QObject::tr("Print where each sample lies in a run's latent space, as CSV"),
            .arguments = {"PROJECT"},
            .options = {{"method", QObject::tr("The run's method. Required."), "NAME"},
                        {"seed", QObject::tr("The run's seed."), "N", "0"}},
            .run = printLatents};
}

} // namespace oddscope
