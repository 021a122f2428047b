#include "core/numeric/bootstrap.h"

#include "core/numeric/ids.h"
#include "core/numeric/random.h"
#include "core/numeric/vectorised.h"

#include <algorithm>
#include <cmath>

namespace oddscope {
namespace {

constexpr std::size_t width = Bootstrap::replicateCount;

/// One for each replicate: a window into one pool of exponential numbers, at a place that a hash picks.
const float* weightsOf(SampleId sample)
{
    constexpr unsigned placeBits = 16;
    static const std::vector<float> pool = [] {
        std::vector<float> weights((1U << placeBits) + width);
        Random random(0, "bootstrap");
        std::ranges::generate(weights, [&random] { return 1e-6F - std::log(1 - random.uniform(0, 1)); });
        return weights;
    }();
    std::uint64_t hash = (sample.index() + 1) * 0x9e3779b97f4a7c15U;
    hash = (hash ^ (hash >> 32U)) * 0xd6e8feb86659fd93U;
    return &pool[hash >> (64 - placeBits)];
}

/// Weighted counts over the scores so far, from the highest down.
struct Tally {
    std::array<double, width> hits{};
    std::array<double, width> falseAlarms{};
    std::array<double, width> rocArea{};
    std::array<double, width> precisionArea{};
};

ODDSCOPE_VECTORISED void tally(const std::vector<LabelledScore>& descending, Tally& sums)
{
    // As they were before the scores that tie with the current one.
    std::array<double, width> hits{};
    std::array<double, width> falseAlarms{};
    for (std::size_t index = 0; index < descending.size(); ++index) {
        const LabelledScore& each = descending[index];
        const float* weights = weightsOf(each.sample);
        double* counts = each.novel ? sums.hits.data() : sums.falseAlarms.data();
#pragma omp simd
        for (std::size_t r = 0; r < width; ++r) {
            counts[r] += weights[r];
        }
        if (index + 1 < descending.size() && descending[index + 1].score == each.score) {
            continue;
        }
#pragma omp simd
        for (std::size_t r = 0; r < width; ++r) {
            sums.rocArea[r] += (sums.falseAlarms[r] - falseAlarms[r]) * (sums.hits[r] + hits[r]) / 2;
            sums.precisionArea[r] += (sums.hits[r] - hits[r]) * sums.hits[r] / (sums.hits[r] + sums.falseAlarms[r]);
            hits[r] = sums.hits[r];
            falseAlarms[r] = sums.falseAlarms[r];
        }
    }
}

} // namespace

void Bootstrap::addCurve(std::vector<LabelledScore> scores)
{
    std::ranges::sort(scores, std::greater(), &LabelledScore::score);
    for (const LabelledScore& each : scores) {
        if (std::set<SampleId>& seen = m_seen.at(each.novel ? 1 : 0); seen.size() < fewestSamples) {
            seen.insert(each.sample);
        }
    }
    Tally sums;
    tally(scores, sums);
    for (std::size_t r = 0; r < width; ++r) {
        m_aucSums[r] += sums.rocArea[r] / (sums.hits[r] * sums.falseAlarms[r]);
        m_precisionSums[r] += sums.precisionArea[r] / sums.hits[r];
    }
    ++m_curveCount;
}

Bootstrap::Interval Bootstrap::intervalOf(Replicates sums) const
{
    constexpr std::size_t tail = width / 40;
    std::ranges::sort(sums);
    return {.low = sums[tail] / m_curveCount, .high = sums[width - 1 - tail] / m_curveCount};
}

} // namespace oddscope
