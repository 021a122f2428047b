#pragma once

#include "core/data/dataset.h"
#include "core/experiment/experiment.h"
#include "core/experiment/review/marks.h"
#include "core/experiment/run_result.h"
#include "core/numeric/ids.h"
#include "core/numeric/job_control.h"
#include "core/numeric/thresholds.h"
#include "core/project/run_record.h"
#include "widgets/document/selection.h"

#include <cstdint>
#include <memory>
#include <optional>
#include <vector>

namespace oddscope {

struct Ordering {
    enum class By : std::uint8_t { HighestScore, LowestScore, Threshold, Sample, Column };

    By by = By::HighestScore;
    /// For By::Column: a table's column, or else one of Dataset::columns. Measurements descend, and texts ascend.
    std::size_t column = 0;

    /// In a list of the other orders, and then of the columns.
    static Ordering at(int position)
    {
        constexpr int firstColumn = static_cast<int>(By::Column);
        return {.by = static_cast<By>(std::clamp(position, 0, firstColumn)),
                .column = static_cast<std::size_t>(std::max(0, position - firstColumn))};
    }
};

/// All that decides which cases a gallery starts from, and in which order. It holds copies, for a worker.
struct RankingQuery {
    Experiment experiment;
    RunPointer run;
    std::optional<ContextId> context;
    /// Null for the run's test cases.
    std::shared_ptr<const Selection::Group> group;
    /// As SampleSearch takes it. Words are also looked for in notes.
    QString search;
    CaseMarks marks;
    Ordering ordering;
    std::vector<Threshold> thresholds;
};

/// Throws Error for a search that cannot be read.
std::vector<ScoredCase> rankCases(const RankingQuery& query, JobControl& control);

} // namespace oddscope
