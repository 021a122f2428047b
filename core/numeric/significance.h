#pragma once

#include <optional>
#include <span>

namespace oddscope {

/// Whether some paired differences centre on 0. Both p-values are two-sided.
struct PairedTest {
    double meanDifference = 0;
    std::size_t positiveCount = 0;
    /// Student's. Nothing where the differences do not vary.
    std::optional<double> tTest;
    /// Wilcoxon's signed ranks: exact, also with ties, and without the differences of 0.
    double wilcoxon = 1;
};

/// There must be two differences, and at most a few hundred are quick.
PairedTest pairedTest(std::span<const double> differences);

/// By Nemenyi's test, two of so many methods differ at the 5% level if their average ranks over so many rankings are
/// further apart than this.
double criticalRankDifference(std::size_t methodCount, std::size_t rankingCount);

} // namespace oddscope
