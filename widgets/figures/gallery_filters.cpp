#include "widgets/figures/gallery_filters.h"

#include "core/data/context_scheme.h"
#include "core/numeric/ids.h"
#include "core/numeric/points.h"
#include "core/project/decisions.h"
#include "widgets/samples/sample_picture.h"

#include <algorithm>

#include "widgets/common/captions.h"
#include "widgets/figures/sample_figures.h"

namespace oddscope {

QString nameOfCell(ConfusionCell cell)
{
    return std::array{QObject::tr("No label, passed"), QObject::tr("No label, flagged"),
                      QObject::tr("Rightly passed"),   QObject::tr("False alarms"),
                      QObject::tr("Misses"),           QObject::tr("Hits")}
        .at((2 * static_cast<std::size_t>(cell.role)) + (cell.isFlagged ? 1 : 0));
}

std::vector<GalleryFilter> galleryFilters()
{
    std::vector<GalleryFilter> filters{
        {.name = QObject::tr("All"), .keeps = [](const Tile&) { return true; }},
        {.name = QObject::tr("Flagged"), .keeps = &Tile::isFlagged},
        {.name = QObject::tr("Passed"), .keeps = std::not_fn(&Tile::isFlagged)},
        {.name = QObject::tr("Normal"), .keeps = [](const Tile& tile) { return tile.role == Role::Normal; }},
        {.name = QObject::tr("Novel"), .keeps = [](const Tile& tile) { return tile.role == Role::Novel; }}};
    for (const Role role : {Role::Novel, Role::Normal, Role::Unused}) {
        for (const bool isFlagged : {true, false}) {
            const ConfusionCell cell{.role = role, .isFlagged = isFlagged};
            filters.push_back({.name = nameOfCell(cell), .cell = cell, .keeps = [cell](const Tile& tile) {
                                   return tile.role == cell.role && tile.isFlagged == cell.isFlagged;
                               }});
        }
    }
    filters.insert(filters.end(),
                   {{.name = QObject::tr("Flagged, to review"),
                     .keeps = [](const Tile& tile) { return tile.isFlagged && tile.status == Mark::Status::Open; }},
                    {.name = QObject::tr("Confirmed"),
                     .keeps = [](const Tile& tile) { return tile.status == Mark::Status::Confirmed; },
                     .isOfMarks = true},
                    {.name = QObject::tr("Dismissed"),
                     .keeps = [](const Tile& tile) { return tile.status == Mark::Status::Dismissed; },
                     .isOfMarks = true},
                    {.name = QObject::tr("With a note"), .keeps = &Tile::hasNote, .isOfMarks = true}});
    return filters;
}

Sifted siftCases(const std::vector<ScoredCase>& ranked, const GalleryFilter& filter,
                 const std::vector<Threshold>& thresholds, const CaseMarks& marks)
{
    Sifted sifted;
    sifted.tiles.reserve(ranked.size());
    for (const ScoredCase& each : ranked) {
        Tile tile{.item = {.sample = each.source.sample, .context = each.source.context},
                  .score = each.score,
                  .role = each.role,
                  .isFlagged = thresholds[each.source.context.index()].flags(each.score)};
        if (const Mark* mark = marks.find(each.source)) {
            ++sifted.markedCount;
            tile.status = mark->status;
            tile.hasNote = !mark->note.isEmpty();
        }
        ++sifted.counts[static_cast<std::size_t>(each.role)][tile.isFlagged ? 1 : 0];
        if (filter.keeps(tile)) {
            sifted.tiles.push_back(tile);
        }
    }
    return sifted;
}

std::vector<ScoredCase> firstCasesOf(const std::vector<Tile>& tiles)
{
    std::vector<ScoredCase> cases;
    for (const Tile& tile : std::span(tiles).first(std::min(mostGalleryTiles, tiles.size()))) {
        cases.push_back({.source = {.sample = tile.item.sample, .context = tile.item.context.value_or(ContextId())},
                         .score = tile.score.value_or(0),
                         .role = tile.role});
    }
    return cases;
}

Figure confusionFigure(const ConfusionCounts& counts)
{
    Points cells{.width = 2};
    QStringList rows;
    for (const Role role : {Role::Novel, Role::Normal, Role::Unused}) {
        if (const auto [passed, flagged] = counts.at(static_cast<std::size_t>(role)); passed + flagged > 0) {
            cells.values.insert(cells.values.end(), {static_cast<float>(flagged), static_cast<float>(passed)});
            rows << captionOf(role);
        }
    }
    if (rows.isEmpty()) {
        return {.message = QObject::tr("No sample matches.")};
    }
    return {.x = cellAxis({}, 2, {QObject::tr("Flagged"), QObject::tr("Passed")}),
            .y = cellAxis({}, cells.size(), rows),
            .heatmap = {.cells = cells,
                        .scale = ColourScale::ofSizes(cells.values),
                        .write = [](float count) { return QString::number(qRound64(count)); },
                        .hasBar = false},
            .rowHeight = 44};
}

} // namespace oddscope
