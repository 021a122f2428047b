#include "widgets/report/report_contents.h"

#include "core/data/audio/audio_file.h"
#include "core/data/audio/extractor.h"
#include "core/data/dataset.h"
#include "core/data/failure.h"
#include "core/data/protocol.h"
#include "core/data/protocol_review.h"
#include "core/data/tables/column_roles.h"
#include "core/experiment/results/published.h"
#include "core/experiment/results/repeat_script.h"
#include "core/experiment/results/result_tables.h"
#include "core/experiment/review/marks.h"
#include "core/experiment/review/nearest_normals.h"
#include "core/experiment/review/reconstructor.h"
#include "core/experiment/run_result.h"
#include "core/experiment/wording.h"
#include "core/numeric/data_kind.h"
#include "core/numeric/field.h"
#include "core/numeric/ids.h"
#include "core/numeric/settings.h"
#include "core/numeric/thresholds.h"
#include "core/project/decisions.h"
#include "core/project/run_record.h"
#include "widgets/common/captions.h"
#include "widgets/export/export_layout.h"
#include "widgets/figures/figure_set.h"
#include "widgets/figures/sample_figures.h"
#include "widgets/samples/sample_view.h"
#include "widgets/sound/clip_picture.h"

#include <QDate>

#include <algorithm>
#include <array>

namespace oddscope {
namespace {

using Kind = ReportPart::Kind;
using Parts = std::vector<ReportPart>;

constexpr std::size_t noveltyCount = 5;

void addTable(Parts& parts, TextTable table, const QString& caption = {})
{
    if (table.rows.size() > 1) {
        parts.push_back({.kind = Kind::Table, .text = caption, .table = std::move(table)});
    }
}

void addFigure(Parts& parts, const Figure& figure, ExportLayout layout, const QString& caption)
{
    constexpr double mostHeight = 220;
    // Before it is shrunk, it may have too many pixels.
    ExportLayout coarse = layout;
    coarse.dpi = ExportLayout::lowestDpi;
    if (const QSizeF size = Sheet(figure, coarse).millimetres();
        size.width() > reportWidth || size.height() > mostHeight) {
        const double factor = std::min(reportWidth / size.width(), mostHeight / size.height());
        layout.width = size.width() * factor;
        layout.height = size.height() * factor;
        layout.pointSize *= factor;
    }
    parts.push_back({.kind = Kind::Figure, .text = caption, .sheet = std::make_shared<const Sheet>(figure, layout)});
}

void addSetup(Parts& parts, const FigureSources& sources)
{
    const Experiment& experiment = sources.experiment;
    const Dataset& dataset = *experiment.dataset;
    const Protocol& protocol = experiment.protocol();
    parts.push_back({.kind = Kind::Heading, .text = QObject::tr("Data")});
    QString facts =
        QObject::tr("%1: %2 samples (%3), with the fingerprint %4.")
            .arg(dataset.title, QString::number(dataset.size()), kindName(dataset.kind), dataset.fingerprint.left(16));
    QStringList features;
    for (const auto& [key, value] : dataset.hasSound() ? dataset.features.values() : SettingValues()) {
        features << QString("%1=%2").arg(key.c_str(), value.c_str());
    }
    for (const Field& field : fieldsOf(dataset, protocol)) {
        features << dataset.table[field.column].name + (field.isCategorical ? QObject::tr(" (categories)") : QString());
    }
    constexpr qsizetype mostNamed = 100;
    facts += features.isEmpty()
                 ? QString()
                 : QObject::tr(" Features: %1%2.")
                       .arg(features.mid(0, mostNamed).join(", "), features.size() > mostNamed ? ", …" : "");
    facts += dataset.problems.empty()
                 ? QString()
                 : QObject::tr(" Problems in the data, which oddscope inspect lists: %1.").arg(dataset.problems.size());
    parts.push_back({.text = facts});

    parts.push_back({.kind = Kind::Heading, .text = QObject::tr("Contexts and split")});
    const QStringList splits{
        QObject::tr("The data's own test part is the test set."),
        QObject::tr("A fifth of the normal samples, drawn by seed, and all novel ones are the test set."),
        QObject::tr("For each machine and SNR, all novel clips and equally many normal ones are the test set."),
        QObject::tr("A fifth of each label, drawn by seed, is the test set, and the other novelties train without "
                    "their labels.")};
    QString split =
        QObject::tr("Split: %1. %2 The label is the column %3.")
            .arg(splitName(protocol.split), splits.at(static_cast<int>(protocol.split)), protocol.scheme.labelColumn);
    split += protocol.mostNovel > 0
                 ? QObject::tr(" Only %1 novel samples are used, drawn by seed.").arg(protocol.mostNovel)
                 : QString();
    for (const auto& [column, values] : protocol.scheme.excluded.asKeyValueRange()) {
        split += QObject::tr(" Left out: %1 %2.").arg(column, values.join(", "));
    }
    parts.push_back({.text = split});
    addTable(parts, contextTable(protocol.scheme, reviewProtocol(dataset, protocol)),
             QObject::tr("The counts are those of seed 0."));
}

void addResults(Parts& parts, const FigureSources& sources)
{
    const Measure measure{.metric = usualMetric(sources.experiment.dataset->kind)};
    parts.push_back({.kind = Kind::Heading, .text = QObject::tr("Results")});
    addTable(parts, comparisonTable(sources.runs, sources.experiment, measure, Naming::Titles),
             comparisonNote(sources.experiment, measure));
    std::vector<ComparisonRow> rows = compareRuns(sources.runs, measure);
    addTable(parts, discriminatorTable(rows, Naming::Titles));
    std::erase_if(rows, [](const ComparisonRow& row) { return !row.averageRank; });
    std::ranges::stable_sort(rows, {}, &ComparisonRow::averageRank);
    if (rows.size() > 1) {
        addTable(
            parts, pairedTestTable(rows[0], rows[1], measure),
            QObject::tr("%1 against %2. These two were picked for their ranks, which the p-values do not allow for.")
                .arg(rows[0].title(), rows[1].title()));
    }
}

void addSounds(Parts& parts, const Experiment& experiment, const RunRecord& record, Case source)
{
    constexpr std::size_t mostSeconds = 30;
    const Dataset& dataset = *experiment.dataset;
    const std::array samples{source.sample, typicalNormal(experiment, record, dataset, source).sample};
    Extractor extractor(dataset.features);
    std::array<Wave, 2> waves;
    float peak = 0;
    for (std::size_t index = 0; index < waves.size(); ++index) {
        Wave& wave = waves.at(index) = extractor.waveOf(dataset.clips.at(samples.at(index).index()));
        wave.samples.resize(std::min(wave.samples.size(), mostSeconds * wave.rate));
        peak =
            std::max(peak, std::abs(std::ranges::max(wave.samples, {}, [](float value) { return std::abs(value); })));
    }
    for (Wave& wave : waves) {
        std::ranges::transform(wave.samples, wave.samples.begin(),
                               [peak](float value) { return value * gainFor(peak); });
        parts.push_back({.kind = Kind::Sound,
                         .text = &wave == waves.data()
                                     ? QObject::tr("This clip")
                                     : QObject::tr("A normal one: %1").arg(dataset.nameOf(samples[1])),
                         .sound = encodeWav(wave)});
    }
}

void addNovelties(Parts& parts, const FigureSources& sources, JobControl& control)
{
    const Experiment& experiment = sources.experiment;
    const Dataset& dataset = *experiment.dataset;
    const RunPointer& run = sources.runs[positionOfPreferred(sources.runs)];
    const std::vector<Threshold> thresholds = run->thresholds(sources.decisions);
    const CaseMarks marks(experiment, sources.decisions);
    parts.push_back({.kind = Kind::Heading, .text = QObject::tr("The top novelties")});
    parts.push_back(
        {.text =
             QObject::tr("The test samples that lie furthest past their thresholds, by %1.").arg(titleOfRun(*run))});
    Reconstructor models;
    for (const ScoredCase& each : mostUnusual(*run, sources.decisions, noveltyCount)) {
        control.checkpoint();
        const std::size_t context = each.source.context.index();
        QString facts = QObject::tr("%1. %2 in %3. Score %4, threshold %5.")
                            .arg(describeSample(dataset, each.source.sample), captionOf(each.role),
                                 experiment.contexts()[context].name, describeScore(each.score),
                                 describeScore(thresholds[context].value));
        if (const Mark* mark = marks.find(each.source)) {
            facts += QObject::tr(" Review: %1. %2")
                         .arg(QStringList{QObject::tr("open"), QObject::tr("confirmed"), QObject::tr("dismissed")}.at(
                                  static_cast<int>(mark->status)),
                              mark->note);
        }
        Figure figure = explanationFigure(dataset, fieldsOf(dataset, experiment.protocol()),
                                          models.reconstruct(experiment, run, each.source));
        figure.columns = dataset.kind == DataKind::Images ? figure.panels.size() : figure.columns;
        for (Figure& panel : figure.panels) {
            panel.aspect = panel.keepsAspect ? panel.aspect : 0.15;
        }
        addFigure(parts, figure, {.width = 150, .pointSize = 8, .dpi = 200, .readsInGrey = false}, facts);
        if (dataset.hasSound()) {
            addSounds(parts, experiment, run->record(), each.source);
        }
    }
}

void addMethods(Parts& parts, const FigureSources& sources)
{
    parts.push_back({.kind = Kind::Heading, .text = QObject::tr("Settings, seeds and versions")});
    for (const ComparisonRow& row : compareRuns(sources.runs)) {
        QStringList seeds;
        QStringList machines;
        for (const RunPointer& run : row.runs) {
            const RunRecord& record = run->record();
            seeds << QString::number(record.spec.seed);
            machines << QObject::tr("Oddscope %1 with LibTorch %2 on %3")
                            .arg(record.oddscopeVersion, record.torchVersion, record.device);
        }
        machines.removeDuplicates();
        QStringList settings;
        for (const auto& [key, value] : row.runs.front()->record().spec.settings.values()) {
            settings << QString("%1=%2").arg(key.c_str(), value.c_str());
        }
        parts.push_back({.kind = Kind::Subheading, .text = row.title()});
        parts.push_back({.text = QObject::tr("%1 Seeds: %2. Trained by %3.")
                                     .arg(row.method->summary.c_str(), seeds.join(", "), machines.join("; "))});
        parts.push_back({.kind = Kind::Code, .text = settings.join(' ')});
    }
    parts.push_back({.kind = Kind::Heading, .text = QObject::tr("To repeat it")});
    parts.push_back({.kind = Kind::Code, .text = repeatScript(sources.experiment, sources.runs)});
}

} // namespace

std::vector<ReportPart> composeReport(const FigureSources& sources, JobControl& control)
{
    if (sources.runs.empty()) {
        fail(QObject::tr("There are no results to report."));
    }
    Parts parts{
        {.kind = Kind::Title, .text = QObject::tr("Novelty detection in %1").arg(sources.experiment.dataset->title)},
        {.text = QObject::tr("Written by Oddscope %1 on %2.")
                     .arg(ODDSCOPE_VERSION, QDate::currentDate().toString(Qt::ISODate))}};
    addSetup(parts, sources);
    addResults(parts, sources);
    parts.push_back({.kind = Kind::Heading, .text = QObject::tr("Figures")});
    int number = 0;
    for (const DrawnPin& drawn : drawFigureSet(sources, Breadth::OneMethod, control)) {
        const ExportLayout layout = drawn.pin.layout.isEmpty() ? ExportLayout{.width = 140, .pointSize = 8}
                                                               : ExportLayout::fromJson(drawn.pin.layout);
        addFigure(parts, drawn.figure, layout,
                  QObject::tr("Figure %1. %2").arg(QString::number(++number), drawn.pin.caption));
    }
    addNovelties(parts, sources, control);
    addMethods(parts, sources);
    return parts;
}

QString comparisonNote(const Experiment& experiment, Measure measure)
{
    return (QObject::tr(
                "%1 as mean ± standard deviation over seeds; the best is bold. Methods are ranked within each context, "
                "1 for the "
                "best, and the ranks averaged. Individual AEs, the reference, and stopped runs are not ranked. ")
                .arg(metricName(measure.metric)) +
            publishedFor(experiment, measure).note)
        .trimmed();
}

} // namespace oddscope
