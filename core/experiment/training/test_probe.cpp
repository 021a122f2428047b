#include "core/experiment/training/test_probe.h"

#include "core/numeric/metrics.h"
#include "core/numeric/random.h"
#include "core/numeric/statistics.h"

#include <numeric>

namespace oddscope {
namespace {

constexpr std::size_t mostCases = 4096;
constexpr std::size_t mostRows = 16'384;
/// After so many rounds, only every second is measured; after as many points again, every fourth, and so on.
constexpr std::size_t pointsAtOnePace = 16;

} // namespace

TestProbe::TestProbe(const SampleArray& samples, const Split& split, std::uint32_t seed, bool scoresAreLikelihoods)
    : m_scoresAreLikelihoods(scoresAreLikelihoods)
{
    std::vector<std::size_t> order(split.test.size());
    std::ranges::iota(order, 0);
    Random(seed, "probe").shuffle(order);
    std::size_t rows = 0;
    for (const std::size_t index : order) {
        rows += samples.rowCount(split.test[index].sample);
        if (m_cases.size() == mostCases || rows > mostRows) {
            break;
        }
        m_cases.push_back(split.test[index]);
        m_roles.push_back(split.roles[index]);
    }
}

void TestProbe::measure(std::int64_t step, const FitMonitor::Scorer& scorer, const JobControl& control,
                        FitMonitor& monitor)
{
    if (m_cases.empty() || ++m_rounds % (std::size_t{1} << (m_pointCount / pointsAtOnePace)) != 0) {
        return;
    }
    const double start = control.activeTime().count();
    const std::vector<float> scores = scorer(m_cases);
    const double mean = std::reduce(scores.begin(), scores.end(), 0.0) / static_cast<double>(scores.size());
    if (std::isfinite(mean)) {
        std::map<ContextId, std::vector<LabelledScore>> byContext;
        for (std::size_t i = 0; i < scores.size(); ++i) {
            if (m_roles[i] != Role::Unused) {
                byContext[m_cases[i].context].push_back({.score = scores[i], .novel = m_roles[i] == Role::Novel});
            }
        }
        std::vector<double> precisions;
        for (const auto& [context, own] : byContext) {
            if (const std::optional<Metrics> metrics = metricsOf(rocCurve(own))) {
                precisions.push_back(metrics->averagePrecision);
            }
        }
        const std::optional<Spread> precision = spreadOf(precisions);
        ++m_pointCount;
        monitor.addTestPoint({.step = step,
                              .seconds = start - m_seconds,
                              .averagePrecision = precision ? std::optional(precision->mean) : std::nullopt,
                              .meanLogLikelihood = m_scoresAreLikelihoods ? std::optional(-mean) : std::nullopt});
    }
    m_seconds += control.activeTime().count() - start;
}

} // namespace oddscope
