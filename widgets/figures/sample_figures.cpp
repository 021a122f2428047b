#include "widgets/figures/sample_figures.h"

#include "core/data/audio/log_mel.h"
#include "core/data/context_scheme.h"
#include "core/numeric/data_kind.h"
#include "core/numeric/points.h"
#include "widgets/common/bar_list.h"
#include "widgets/common/captions.h"
#include "widgets/samples/row_entries.h"
#include "widgets/samples/sample_picture.h"
#include "widgets/samples/sample_view.h"
#include "widgets/theme/theme.h"

#include <QPolygonF>

#include <algorithm>
#include <array>
#include <numeric>

namespace oddscope {
namespace {

Figure imagePanel(const Dataset& dataset, std::span<const float> values, const ColourScale& scale)
{
    const Points cells{.width = static_cast<std::size_t>(dataset.imageSize.width()),
                       .values = {values.begin(), values.end()}};
    Figure panel{.x = cellAxis({}, cells.width),
                 .y = cellAxis({}, cells.size()),
                 .heatmap = {.cells = cells, .scale = scale},
                 .aspect = 1.0 * dataset.imageSize.height() / dataset.imageSize.width(),
                 .keepsAspect = true};
    panel.x.isBare = panel.y.isBare = true;
    return panel;
}

/// In seconds, or in frames where the data came as those.
Figure::Axis timeAxis(const Dataset& dataset, std::size_t frameCount)
{
    const double step = dataset.hasSound() ? dataset.features.real("hop") / dataset.features.real("rate") : 1;
    return {.label = dataset.hasSound() ? QObject::tr("Time in seconds") : QObject::tr("Frame"),
            .range = {{0, step * static_cast<double>(frameCount)}},
            .hasMargin = false};
}

Figure spectrogramPanel(const Dataset& dataset, std::span<const float> frames, const ColourScale& scale)
{
    constexpr std::size_t mostColumns = 1024;
    const std::size_t bands = dataset.samples.frameWidth();
    Figure panel{.x = timeAxis(dataset, frames.size() / bands),
                 .y = cellAxis(dataset.hasSound() ? "Hz" : QObject::tr("Band"), bands),
                 .heatmap = {.cells = spectrogramCells(frames, bands, mostColumns, scale),
                             .scale = scale,
                             .unit = dataset.hasSound() ? "dB" : ""},
                 .aspect = 0.25};
    const std::vector<double> edges = dataset.hasSound() ? melEdges(dataset.features) : std::vector<double>();
    for (std::size_t band = bands; band > 0; --band) {
        panel.y.names << QString::number(edges.empty() ? static_cast<double>(band) : std::round(edges[band]));
    }
    for (const int hertz : {250, 1000, 4000, 16'000}) {
        if (const auto above = std::ranges::upper_bound(edges, hertz);
            above != edges.end() && above != edges.begin() && above + 1 != edges.end()) {
            const double edge = static_cast<double>(above - edges.begin()) - ((*above - hertz) / (*above - above[-1]));
            panel.y.ticks.append({static_cast<double>(bands) - edge,
                                  hertz < 1000 ? QString::number(hertz) : QString::number(hertz / 1000) + 'k'});
        }
    }
    if (panel.y.ticks.isEmpty()) {
        panel.y.ticks = {{0, panel.y.names.front()}, {bands - 1, panel.y.names.back()}};
    }
    return panel;
}

Figure panelOf(const Dataset& dataset, const QString& title, std::span<const float> values, const ColourScale& scale)
{
    Figure panel =
        dataset.kind == DataKind::Audio ? spectrogramPanel(dataset, values, scale) : imagePanel(dataset, values, scale);
    panel.title = title;
    return panel;
}

/// Sounds go one above the other on one time axis, and images in so many columns.
Figure arranged(const Dataset& dataset, std::vector<Figure> panels, std::size_t imageColumns)
{
    const bool isSound = dataset.kind == DataKind::Audio;
    for (Figure& panel : std::span(panels).first(isSound ? panels.size() - 1 : 0)) {
        panel.x.isBare = panel.x.range == panels.back().x.range;
        panel.x.label.clear();
    }
    return {.panels = std::move(panels), .columns = isSound ? 1 : imageColumns};
}

Figure scoreOverTime(const Dataset& dataset, const std::vector<float>& errors)
{
    const std::size_t bands = dataset.samples.frameWidth();
    const std::size_t count = errors.size() / bands;
    Figure panel{.x = timeAxis(dataset, count),
                 .series = {{.colour = emphasisColour, .tag = QObject::tr("score")}},
                 .title = QObject::tr("Part in the score")};
    const double step = panel.x.range.value_or(std::pair(0.0, 1.0)).second / static_cast<double>(count);
    for (std::size_t frame = 0; frame < count; ++frame) {
        const std::span<const float> own = std::span(errors).subspan(frame * bands, bands);
        panel.series.front().points << QPointF((static_cast<double>(frame) + 0.5) * step,
                                               std::reduce(own.begin(), own.end(), 0.0) / static_cast<double>(bands));
    }
    return panel;
}

Figure sharesOfRow(const Dataset& dataset, const std::vector<Field>& fields, const Reconstruction& row)
{
    constexpr std::size_t mostBars = 10;
    std::vector<BarList::Entry> entries = explainRow(dataset, fields, row, Doubt::LeftOut);
    entries.resize(std::min(mostBars, entries.size()));
    Figure figure{.x = {.label = QObject::tr("Share of the score, in %"),
                        .range = {{0, std::max(1.0, 105 * entries.front().fraction.value_or(0))}},
                        .hasMargin = false},
                  .y = cellAxis({}, entries.size())};
    for (const BarList::Entry& entry : entries) {
        const auto y = static_cast<double>(figure.series.size());
        const double share = 100 * entry.fraction.value_or(0);
        const QStringList& texts = entry.texts;
        figure.y.names << (texts[2] == texts[1] || texts[2].isEmpty()
                               ? texts[0] + ": " + texts[1]
                               : QObject::tr("%1: %2, not %3").arg(texts[0], texts[1], texts[2]));
        const QPolygonF bar({{0, y - 0.3}, {share, y - 0.3}, {share, y + 0.3}, {0, y + 0.3}});
        figure.series.push_back({.colour = emphasisColour,
                                 .points = bar,
                                 .tag = entry.texts[0],
                                 .band = bar,
                                 .bars = {{.to = share, .value = share}}});
    }
    return figure;
}

QString tileTitle(const ScoredCase& each)
{
    return (each.role == Role::Novel ? "◆ " : "") + describeScore(each.score);
}

Figure rowsFigure(const Dataset& dataset, std::span<const Field> fields, std::span<const ScoredCase> cases)
{
    constexpr std::size_t mostColumns = 24;
    fields = fields.first(std::min(mostColumns, fields.size()));
    Figure figure{.x = cellAxis(QObject::tr("Each cell's place in its column's range"), fields.size()),
                  .y = cellAxis({}, cases.size()),
                  .heatmap = {.cells = {.width = fields.size()}, .scale = ColourScale::ofSizes(std::array{0.0F, 1.0F})},
                  .rowHeight = 13};
    for (const Field& field : fields) {
        figure.x.names << dataset.table[field.column].name;
    }
    for (const ScoredCase& each : cases) {
        figure.y.names << dataset.nameOf(each.source.sample) + ", " + tileTitle(each);
        for (const Field& field : fields) {
            figure.heatmap.cells.values.push_back(static_cast<float>(
                placeInColumn(dataset.table[field.column], dataset.samples.frames(each.source.sample)[field.column])));
        }
    }
    return figure;
}

} // namespace

Figure explanationFigure(const Dataset& dataset, const std::vector<Field>& fields, const Reconstruction& reconstruction)
{
    if (dataset.kind == DataKind::Table) {
        return sharesOfRow(dataset, fields, reconstruction);
    }
    const std::span<const float> input = dataset.samples.frames(reconstruction.source.sample);
    const bool hasDeviation = !reconstruction.deviations.empty();
    std::vector<Figure> panels{panelOf(dataset, QObject::tr("Input"), input, ColourScale::ofSamples(dataset)),
                               panelOf(dataset,
                                       hasDeviation ? QObject::tr("Predictive mean") : QObject::tr("Reconstruction"),
                                       reconstruction.frames, ColourScale::ofSamples(dataset)),
                               panelOf(dataset, QObject::tr("Residual"), residualOf(input, reconstruction.frames),
                                       ColourScale::ofResiduals(dataset))};
    if (hasDeviation) {
        panels.push_back(panelOf(dataset, QObject::tr("Predictive deviation"), reconstruction.deviations,
                                 ColourScale::ofSizes(reconstruction.deviations)));
    }
    if (dataset.kind == DataKind::Audio) {
        panels.push_back(scoreOverTime(dataset, reconstruction.errors));
    } else if (!hasDeviation) {
        panels.push_back(panelOf(dataset, QObject::tr("Part in the score"), reconstruction.errors,
                                 ColourScale::ofSizes(reconstruction.errors)));
    }
    return arranged(dataset, std::move(panels), 2);
}

Figure reconstructionGrid(const Dataset& dataset, const std::vector<Reconstruction>& reconstructions)
{
    const std::size_t count = reconstructions.size();
    Figure figure{.heatmap = {.scale = ColourScale::ofResiduals(dataset)},
                  .panels = std::vector<Figure>(3 * count),
                  .columns = count};
    for (std::size_t column = 0; column < count; ++column) {
        const Reconstruction& own = reconstructions[column];
        const std::span<const float> input = dataset.samples.frames(own.source.sample);
        figure.panels[column] = imagePanel(dataset, input, ColourScale::ofSamples(dataset));
        figure.panels[count + column] = imagePanel(dataset, own.frames, ColourScale::ofSamples(dataset));
        figure.panels[(2 * count) + column] = imagePanel(dataset, residualOf(input, own.frames), figure.heatmap.scale);
    }
    const QStringList rows{QObject::tr("Input"), QObject::tr("Rebuilt"), QObject::tr("Residual")};
    for (Figure& panel : figure.panels) {
        panel.heatmap.hasBar = false;
    }
    for (qsizetype row = 0; row < rows.size() && count > 0; ++row) {
        figure.panels[row * count].y.label = rows[row];
    }
    return figure;
}

Figure sideBySideFigure(const Dataset& dataset, SampleId sample, std::span<const float> other,
                        const QString& otherTitle)
{
    const std::span<const float> own = dataset.samples.frames(sample);
    std::vector<Figure> panels{panelOf(dataset, QObject::tr("Input"), own, ColourScale::ofSamples(dataset)),
                               panelOf(dataset, otherTitle, other, ColourScale::ofSamples(dataset)),
                               panelOf(dataset, QObject::tr("Difference"),
                                       residualOf(own.first(std::min(own.size(), other.size())), other),
                                       ColourScale::ofResiduals(dataset))};
    panels[0].heatmap.hasBar = panels[1].heatmap.hasBar = dataset.kind == DataKind::Audio;
    return arranged(dataset, std::move(panels), 3);
}

Figure whatIfFigure(const Dataset& dataset, const std::vector<Field>& fields, const Reconstruction& reconstruction)
{
    return dataset.kind == DataKind::Table
               ? sharesOfRow(dataset, fields, reconstruction)
               : sideBySideFigure(dataset, reconstruction.source.sample, reconstruction.frames, QObject::tr("Rebuilt"));
}

Figure galleryFigure(const Dataset& dataset, const std::vector<Field>& fields, std::span<const ScoredCase> cases)
{
    cases = cases.first(std::min(mostGalleryTiles, cases.size()));
    if (cases.empty()) {
        return {.message = QObject::tr("No sample matches.")};
    }
    if (dataset.kind == DataKind::Table) {
        return rowsFigure(dataset, fields, cases);
    }
    Figure figure{.columns = dataset.kind == DataKind::Audio ? 4U : 6U};
    for (const ScoredCase& each : cases) {
        Figure& panel = figure.panels.emplace_back(panelOf(
            dataset, tileTitle(each), dataset.samples.frames(each.source.sample), ColourScale::ofSamples(dataset)));
        panel.x.isBare = panel.y.isBare = true;
        panel.x.label = panel.y.label = QString();
        panel.heatmap.hasBar = false;
        panel.aspect = panel.keepsAspect ? panel.aspect : 0.5;
    }
    return figure;
}

} // namespace oddscope
