#pragma once

#include "core/experiment/review/marks.h"
#include "core/numeric/thresholds.h"
#include "core/project/run_record.h"
#include "widgets/plot/figure.h"
#include "widgets/samples/sample_view.h"

#include <functional>
#include <optional>
#include <vector>

namespace oddscope {

/// By Role, and then by whether they are flagged.
using ConfusionCounts = std::array<std::array<std::size_t, 2>, 3>;

struct ConfusionCell {
    Role role = Role::Normal;
    bool isFlagged = false;

    bool operator==(const ConfusionCell&) const = default;
};

/// For example "False alarms".
QString nameOfCell(ConfusionCell cell);

struct GalleryFilter {
    QString name;
    std::optional<ConfusionCell> cell{};
    std::function<bool(const Tile&)> keeps;
    bool isOfMarks = false;
};

/// Pinned galleries know theirs by its position, so new ones go at the end.
std::vector<GalleryFilter> galleryFilters();

struct Sifted {
    std::vector<Tile> tiles;
    /// Of all the ranked cases, before the filter.
    ConfusionCounts counts{};
    std::size_t markedCount = 0;
};

/// One pass, quick enough to follow a drag.
Sifted siftCases(const std::vector<ScoredCase>& ranked, const GalleryFilter& filter,
                 const std::vector<Threshold>& thresholds, const CaseMarks& marks);

/// The first of the tiles as galleryFigure() takes them.
std::vector<ScoredCase> firstCasesOf(const std::vector<Tile>& tiles);

Figure confusionFigure(const ConfusionCounts& counts);

} // namespace oddscope
