#include "widgets/figures/figure_kinds.h"

#include "core/data/dataset.h"
#include "core/data/tables/column_roles.h"
#include "core/detectors/conditioning.h"
#include "core/detectors/detector.h"
#include "core/detectors/fit_monitor.h"
#include "core/detectors/registry.h"
#include "core/experiment/results/comparison.h"
#include "core/experiment/review/context_comparison.h"
#include "core/experiment/review/marks.h"
#include "core/experiment/review/nearest_normals.h"
#include "core/experiment/review/sample_map.h"
#include "core/experiment/review/what_if.h"
#include "core/experiment/run_result.h"
#include "core/numeric/case_set.h"
#include "core/numeric/data_kind.h"
#include "core/numeric/error.h"
#include "core/numeric/field.h"
#include "core/numeric/ids.h"
#include "core/numeric/thresholds.h"
#include "core/project/run_record.h"
#include "widgets/figures/colouring.h"
#include "widgets/figures/comparison_figures.h"
#include "widgets/figures/curve_figure.h"
#include "widgets/figures/gallery_filters.h"
#include "widgets/figures/gallery_ranking.h"
#include "widgets/figures/history_figures.h"
#include "widgets/figures/latent_figure.h"
#include "widgets/figures/loss_figure.h"
#include "widgets/figures/map_layout.h"
#include "widgets/figures/run_pairs.h"
#include "widgets/figures/sample_figures.h"
#include "widgets/figures/threshold_figures.h"

#include <QCoreApplication>
#include <QJsonArray>
#include <QJsonObject>
#include <QJsonValue>

#include <algorithm>
#include <array>

#include "core/experiment/wording.h"
#include "widgets/figures/context_matrices.h"

namespace oddscope {
namespace {

Figure curves(const RecipeReader& recipe, CurveKind kind)
{
    CurveChoice choice{.hiddenMethods = recipe["hidden"].toVariant().toStringList(),
                       .hasMean = recipe["mean"].toBool(true),
                       .focus = recipe.findRun("focus")};
    choice.isOfFocusSeed = choice.focus && recipe["one_seed"].toBool();
    for (const QJsonValue context : recipe["contexts"].toArray()) {
        choice.contexts.push_back(recipe.contextOf(context));
    }
    return curveFigure(kind, curveSpecs(compareRuns(recipe.sources().runs), recipe.contextNames(), choice),
                       recipe.dataset(), recipe.control());
}

std::vector<Threshold> thresholdsOf(const RecipeReader& recipe, const char* key = "run")
{
    return recipe.run(key)->thresholds(recipe.sources().decisions);
}

ThresholdFigures withThresholds(const RecipeReader& recipe)
{
    const std::optional<ContextId> only = recipe.context();
    std::vector<ContextId> contexts(only ? 1 : recipe.experiment().contexts().size());
    for (std::size_t index = 0; index < contexts.size(); ++index) {
        contexts[index] = only.value_or(ContextId(index));
    }
    ThresholdFigures figures = thresholdFigures(*recipe.run(), contexts, recipe.contextNames(), recipe.control());
    const std::vector<Threshold> thresholds = thresholdsOf(recipe);
    figures.roc.markers = thresholdKnobs(figures.scores, thresholds);
    figures.distributions.markers = thresholdBars(figures.scores, thresholds, figures.distributions.x);
    return figures;
}

Figure loss(const RecipeReader& recipe)
{
    Figure figure = lossFigure(recipe.run()->record().curves, recipe.contextNames());
    figure.message = figure.series.empty() ? QObject::tr("This method is not trained in steps.") : QString();
    return figure;
}

Figure coloured(Figure figure, const SharedCases& cases, const RecipeReader& recipe, const CaseSet& flaggedByOther = {})
{
    const QStringList names = recipe.contextNames();
    const std::vector<Threshold> thresholds = thresholdsOf(recipe);
    std::vector<Colouring> all = colouringsOf(recipe.dataset(), names, thresholds);
    all.push_back(agreementColouring(thresholds, flaggedByOther));
    const auto chosen =
        std::ranges::find(all, recipe["colours"].toString(usualColouring(recipe.experiment())), &Colouring::id);
    colourDots(figure, cases, chosen != all.end() ? *chosen : all.front(), recipe.experiment().dataset);
    return figure;
}

Figure embedding(const RecipeReader& recipe)
{
    const RunRecord& record = recipe.run()->record();
    LayoutRequest request{.map = promptMapRequest(record, Space::Input, recipe.context(), recipe["training"].toBool()),
                          .tsneSeed = recipe["tsne_seed"].isDouble()
                                          ? std::optional<std::uint32_t>(recipe["tsne_seed"].toInt())
                                          : std::nullopt};
    for (const Space space : {Space::Embedding, Space::Bottleneck, Space::Latent, Space::Input}) {
        if (recipe["space"] == spaceName(space)) {
            request.map.space = space;
            request.isSpaceChosen = true;
        }
    }

    const MapLayout layout =
        layOutMap(recipe.detector(), recipe.experiment(), record, request, nullptr, recipe.control());
    return coloured(layout.figure, layout.cases, recipe);
}

Figure latent(const RecipeReader& recipe)
{
    const RunRecord& record = recipe.run()->record();
    Detector& detector = recipe.detector();
    const auto map = std::make_shared<const SampleMap>(mapSamples(
        detector, recipe.experiment(), record,
        promptMapRequest(record, Space::Latent, recipe.context(), recipe["training"].toBool()), recipe.control()));
    if (map->cases.empty()) {
        return {.message = QObject::tr("This run has no latent space, or no samples here.")};
    }
    LatentPlane plane = LatentPlane::mostRelevantIn(*map);
    // Another run numbers its dimensions in its own way.
    const auto [low, high] = std::minmax({recipe["across"].toInt(-1), recipe["up"].toInt(-1)});
    if (recipe["run"]["id"] == record.id && low >= 0 && std::cmp_less(high, map->placement.means.width)) {
        plane = {.across = recipe["across"].toInt(), .up = recipe["up"].toInt()};
    }
    Figure figure = latentFigure(*map, plane, recipe["uncertainty"].toBool());
    if (recipe["grid"].toBool()) {
        const Case anchor = recipe["anchor"].isObject() ? recipe.sample("anchor") : map->cases.front().source;
        figure.backdrop = decodedGrid(
            detector, recipe.dataset(), rangesOf(figure), plane,
            detector.embed(Space::Latent, recipe.dataset().samples, {&anchor, 1}, recipe.control()).means.values,
            anchor.context);
    }
    return coloured(std::move(figure), {map, &map->cases}, recipe);
}

Figure twoRuns(const RecipeReader& recipe)
{
    if (recipe.run() == recipe.run("other")) {
        return {.message = QObject::tr("It is drawn again once there are two runs to compare.")};
    }
    const RunPairs pairs =
        pairsOf(*recipe.run(), *recipe.run("other"), thresholdsOf(recipe, "other"), recipe.context());
    return coloured(pairs.figure, pairs.cases, recipe, pairs.flaggedByOther);
}

template <Figure (*Draw)(const ContextComparison&, const QStringList&)>
Figure matrix(const RecipeReader& recipe)
{
    if (recipe.experiment().contexts().size() < 2) {
        return {.message = QObject::tr("There is one context only.")};
    }
    return Draw(compareContexts(recipe.detector(), recipe.experiment(), recipe.run()->record(), recipe.control()),
                recipe.contextNames());
}

std::vector<Field> fieldsFor(const RecipeReader& recipe)
{
    return fieldsOf(recipe.dataset(), recipe.experiment().protocol());
}

/// Of its sample, or else of the most unusual ones.
Figure reconstructions(const RecipeReader& recipe)
{
    const Dataset& dataset = recipe.dataset();
    if (recipe["sample"].isObject()) {
        return explanationFigure(dataset, fieldsFor(recipe),
                                 recipe.detector().reconstruct(dataset.samples, recipe.sample()));
    }
    std::vector<Reconstruction> all;
    for (const ScoredCase& each :
         mostUnusual(*recipe.run(), recipe.sources().decisions, dataset.kind == DataKind::Images ? 6 : 1)) {
        all.push_back(recipe.detector().reconstruct(dataset.samples, each.source));
    }
    if (all.empty()) {
        return {.message = QObject::tr("The run has no test samples.")};
    }
    return dataset.kind == DataKind::Images ? reconstructionGrid(dataset, all)
                                            : explanationFigure(dataset, fieldsFor(recipe), all.front());
}

Figure whatIf(const RecipeReader& recipe)
{
    const Case source = recipe.sample();
    const ContextBlend blend{.from = source.context,
                             .to = recipe.contextOf(recipe["under"]),
                             .share = static_cast<float>(recipe["share"].toDouble(1))};
    return whatIfFigure(
        recipe.dataset(), fieldsFor(recipe),
        outcomeIn(recipe.detector(), recipe.dataset().samples, source.sample, blend, recipe.control()).reconstruction);
}

Figure nearestNormal(const RecipeReader& recipe)
{
    const Dataset& dataset = recipe.dataset();
    const std::vector<NearestNormals::Match> matches =
        NearestNormals().find(recipe.detector(), recipe.experiment(), recipe.run()->record(), dataset.samples,
                              recipe.sample(), std::max(0, recipe["rank"].toInt()) + 1, recipe.control());
    if (matches.empty() || dataset.kind == DataKind::Table) {
        return {.message = QObject::tr("There is no normal sample to show.")};
    }
    return sideBySideFigure(dataset, recipe.sample().sample, dataset.samples.frames(matches.back().sample),
                            QObject::tr("Nearest normal"));
}

Sifted sifted(const RecipeReader& recipe)
{
    const std::vector<GalleryFilter> filters = galleryFilters();
    const int orderCount =
        static_cast<int>(Ordering::By::Column) + static_cast<int>(columnNamesOf(recipe.dataset()).size());
    const RankingQuery query{.experiment = recipe.experiment(),
                             .run = recipe.run(),
                             .context = recipe.context(),
                             .group = {},
                             .search = recipe["search"].toString(),
                             .marks = CaseMarks(recipe.experiment(), recipe.sources().decisions),
                             .ordering =
                                 Ordering::at(recipe["order"].toInt() < orderCount ? recipe["order"].toInt() : 0),
                             .thresholds = thresholdsOf(recipe)};
    return siftCases(rankCases(query, recipe.control()),
                     filters.at(static_cast<std::size_t>(recipe["filter"].toInt()) % filters.size()), query.thresholds,
                     query.marks);
}

struct Kind {
    /// Files of the kind start with it, and projects store it.
    const char* name;
    const char* caption;
    Figure (*draw)(const RecipeReader&);
};

constexpr std::array kinds{
    Kind{"roc", QT_TRANSLATE_NOOP("Figures", "ROC curves, with each AUC and its 95% bootstrap interval"),
         [](const RecipeReader& recipe) { return curves(recipe, CurveKind::Roc); }},
    Kind{"pr",
         QT_TRANSLATE_NOOP("Figures",
                           "Precision against recall, with each average precision and its 95% bootstrap interval"),
         [](const RecipeReader& recipe) { return curves(recipe, CurveKind::PrecisionRecall); }},
    Kind{"roc-contexts", QT_TRANSLATE_NOOP("Figures", "ROC curves by context, with their AUCs and thresholds"),
         [](const RecipeReader& recipe) { return withThresholds(recipe).roc; }},
    Kind{"scores", QT_TRANSLATE_NOOP("Figures", "Test scores and thresholds"),
         [](const RecipeReader& recipe) { return withThresholds(recipe).distributions; }},
    Kind{"loss", QT_TRANSLATE_NOOP("Figures", "The course of training"), loss},
    Kind{"loss-precision", QT_TRANSLATE_NOOP("Figures", "Average precision on the test rows while training"),
         [](const RecipeReader& recipe) { return precisionFigure(recipe.run()->record().testPoints); }},
    Kind{"history-precision", QT_TRANSLATE_NOOP("Figures", "Test average precision against training time"),
         [](const RecipeReader& recipe) {
             return historyByMethod(recipe.sources().runs, recipe.findRun("focus"), &TestPoint::averagePrecision);
         }},
    Kind{"history-likelihood", QT_TRANSLATE_NOOP("Figures", "Test log-likelihood against training time"),
         [](const RecipeReader& recipe) {
             return historyByMethod(recipe.sources().runs, recipe.findRun("focus"), &TestPoint::meanLogLikelihood);
         }},
    Kind{"embedding", QT_TRANSLATE_NOOP("Figures", "A map of the samples"), embedding},
    Kind{"latent", QT_TRANSLATE_NOOP("Figures", "The samples in the latent space"), latent},
    Kind{"two-runs", QT_TRANSLATE_NOOP("Figures", "Each sample's score against that from another run"), twoRuns},
    Kind{"matrix-scores", QT_TRANSLATE_NOOP("Figures", "The mean score of held-out samples under each context"),
         matrix<crossScoreMatrix>},
    Kind{"matrix-discriminator",
         QT_TRANSLATE_NOOP("Figures", "Which context the discriminator names for held-out samples"),
         matrix<discriminatorMatrix>},
    Kind{"matrix-distances", QT_TRANSLATE_NOOP("Figures", "Distances between the contexts, where 1 is the farthest"),
         matrix<distanceMatrix>},
    Kind{"matrix-film", QT_TRANSLATE_NOOP("Figures", "FiLM's parameters in one layer"),
         [](const RecipeReader& recipe) {
             return filmMatrix(recipe.detector().conditioning().layers, recipe.contextNames(), recipe["part"].toInt());
         }},
    Kind{"reconstructions", QT_TRANSLATE_NOOP("Figures", "The input against what the model expects"), reconstructions},
    Kind{"reconstructions-what-if",
         QT_TRANSLATE_NOOP("Figures", "The input against what the model expects under another context"), whatIf},
    Kind{"nearest", QT_TRANSLATE_NOOP("Figures", "The input beside a normal training sample that is like it"),
         nearestNormal},
    Kind{"gallery", QT_TRANSLATE_NOOP("Figures", "Test samples with their scores, where ◆ is novel"),
         [](const RecipeReader& recipe) {
             return galleryFigure(recipe.dataset(), fieldsFor(recipe), firstCasesOf(sifted(recipe).tiles));
         }},
    Kind{"confusion", QT_TRANSLATE_NOOP("Figures", "How many test samples are flagged and passed"),
         [](const RecipeReader& recipe) { return confusionFigure(sifted(recipe).counts); }},
    Kind{"by-context", QT_TRANSLATE_NOOP("Figures", "Each method in each context"),
         [](const RecipeReader& recipe) {
             return dotPlotByContext(compareRuns(recipe.sources().runs, recipe.measure()), recipe.contextNames(),
                                     recipe.measure().metric);
         }},
    Kind{"ranks",
         QT_TRANSLATE_NOOP("Figures",
                           "Average ranks, where methods whose bars do not overlap differ by Nemenyi's test at 5%"),
         [](const RecipeReader& recipe) { return rankDiagram(compareRuns(recipe.sources().runs, recipe.measure())); }}};

const Kind* kindOf(const FigureRecipe& recipe)
{
    const auto* found = std::ranges::find_if(kinds, [&recipe](const Kind& kind) { return recipe.kind == kind.name; });
    return found != kinds.end() ? found : nullptr;
}

} // namespace

Figure drawRecipe(const FigureRecipe& recipe, const FigureSources& sources, Reconstructor& models, JobControl& control)
{
    const Kind* kind = kindOf(recipe);
    if (kind == nullptr || sources.runs.empty()) {
        return {.message = kind == nullptr ? QObject::tr("This Oddscope does not know such a figure.")
                                           : QObject::tr("It is drawn again once there are runs.")};
    }
    try {
        const RecipeReader reader(recipe, sources, models, control);
        Figure figure = kind->draw(reader);
        // Another run's samples lie elsewhere.
        const auto isSame = [&reader](const char* key) { return reader[key]["id"] == reader.run(key)->record().id; };
        if (const QJsonArray zoom = reader["zoom"].toArray();
            zoom.size() == 4 && isSame("run") && (!recipe.options.contains("other") || isSame("other"))) {
            figure.zoom = {{zoom[0].toDouble(), zoom[1].toDouble()}, {zoom[2].toDouble(), zoom[3].toDouble()}};
        }
        return figure;
    } catch (const Error& error) {
        return {.message = error.what()};
    }
}

QString captionFor(const FigureRecipe& recipe)
{
    const Kind* kind = kindOf(recipe);
    const QJsonObject& options = recipe.options;
    QStringList subjects;
    for (const QString key : {"run", "other"}) {
        if (options.contains(key)) {
            subjects << withVariant(methodNamed(options[key]["method"].toString().toStdString()).title,
                                    options[key]["settings"].toString());
        }
    }
    subjects << options["sample"]["name"].toString() << options["sample"]["context"]["name"].toString()
             << options["context"]["name"].toString();
    subjects.removeAll(QString());
    return QCoreApplication::translate("Figures", kind != nullptr ? kind->caption : "") +
           (subjects.isEmpty() ? "" : ": ") + subjects.join(", ") + '.';
}

} // namespace oddscope
