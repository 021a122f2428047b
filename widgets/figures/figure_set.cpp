#include "widgets/figures/figure_set.h"

#include "core/detectors/detector.h"
#include "core/detectors/registry.h"
#include "core/experiment/results/comparison.h"
#include "core/experiment/review/reconstructor.h"
#include "core/experiment/review/sample_map.h"
#include "core/experiment/run_result.h"
#include "core/numeric/parallel.h"
#include "widgets/figures/figure_kinds.h"

#include <QRegularExpression>

#include <algorithm>

namespace oddscope {
namespace {

std::vector<DrawnPin> standardSet(const FigureSources& sources, Breadth breadth)
{
    std::vector<DrawnPin> all;
    const auto add = [&all](const FigureRecipe& recipe, const QString& suffix = {}) {
        all.push_back(
            {.pin = {.caption = captionFor(recipe), .recipe = recipe}, .figure = {}, .name = recipe.kind + suffix});
    };
    for (const QString kind : {"roc", "pr", "by-context", "ranks"}) {
        add({.kind = kind, .options = referenceTo(Measure{.metric = usualMetric(sources.experiment.dataset->kind)})});
    }
    RunList firsts;
    for (const ComparisonRow& row : compareRuns(sources.runs)) {
        if (firsts.empty() || firsts.back()->record().spec.method != row.method->name) {
            firsts.push_back(row.runs.front());
        }
    }
    Reconstructor models;
    for (const QString kind : {"loss", "scores", "reconstructions", "embedding", "latent"}) {
        RunList runs = firsts;
        std::erase_if(runs, [&](const RunPointer& run) {
            const auto hasLatents = [&] {
                return std::ranges::contains(
                    spacesOf(models.detectorOf(sources.experiment, run), sources.experiment.dataset->samples),
                    Space::Latent);
            };
            return (kind == "loss" && run->record().curves.empty()) ||
                   (kind == "latent" && !(methodNamed(run->record().spec.method).givesLikelihood && hasLatents()));
        });
        for (const RunPointer& run :
             breadth == Breadth::OneMethod && !runs.empty() ? RunList{runs[positionOfPreferred(runs)]} : runs) {
            QJsonObject options{{"run", referenceTo(*run)}};
            // Images are small enough for several.
            if (const auto top = mostUnusual(*run, sources.decisions, 1);
                kind == "reconstructions" && !top.empty() && run->record().spec.kind != DataKind::Images) {
                options["sample"] = referenceTo(sources.experiment, top.front().source);
            }
            add({.kind = kind, .options = options}, '-' + QString::fromStdString(run->record().spec.method));
        }
    }
    return all;
}

} // namespace

std::vector<DrawnPin> drawFigureSet(const FigureSources& sources, Breadth breadth, JobControl& control)
{
    static const QRegularExpression unfit("[^a-z-]");
    const bool isStandard = sources.decisions.pins.empty();
    std::vector<DrawnPin> all = isStandard ? standardSet(sources, breadth) : std::vector<DrawnPin>();
    for (const auto& [id, pin] : sources.decisions.pinsInOrder()) {
        all.push_back({.pin = pin,
                       .figure = {},
                       .name = QString(pin.recipe.kind).remove(unfit) + '-' + QString::number(all.size() + 1)});
    }
    std::vector<Reconstructor> models(usableCores());
    forEachInParallel(models, all.size(), [&](Reconstructor& own, std::size_t index) {
        all[index].figure = drawRecipe(all[index].pin.recipe, sources, own, control);
    });
    std::erase_if(all, [isStandard](const DrawnPin& drawn) { return isStandard && drawn.figure.isEmpty(); });
    return all;
}

} // namespace oddscope
