#pragma once

#include "core/detectors/registry.h"
#include "core/experiment/run_result.h"
#include "core/experiment/wording.h"
#include "core/numeric/statistics.h"

namespace oddscope {

/// What a comparison is of.
struct Measure {
    Metric metric = &Metrics::auc;
    /// One SNR or domain, in place of all.
    std::optional<int> condition{};
};

/// The runs of one method with one set of settings, summarised over their seeds.
struct ComparisonRow {
    const Method* method = nullptr;
    QString variant;
    RunList runs;
    /// Per context, of the measure's metric; nothing where it has none.
    std::vector<std::optional<Spread>> byContext;
    /// Of each seed's mean over the contexts.
    std::optional<Spread> mean;
    /// The mean over the contexts, and on MIMII the SNRs, of the rank by that; 1 is best. Reference methods and
    /// stopped runs have none.
    std::optional<double> averageRank;
    /// How many ranks that is the mean of.
    std::size_t rankCount = 0;
    std::optional<Spread> discriminatorAccuracy;
    std::optional<Spread> dcaseScore;
    double meanTrainSeconds = 0;

    /// The same in every language.
    [[nodiscard]] QString name() const { return withVariant(method->name, variant); }
    [[nodiscard]] QString title() const { return withVariant(method->title, variant); }
};

/// The run's mean over the contexts that have a value.
std::optional<double> meanOf(const RunResult& run, Measure measure);

/// `runs` are from RunInventory::current().
std::vector<ComparisonRow> compareRuns(const RunList& runs, Measure measure = {});

} // namespace oddscope
