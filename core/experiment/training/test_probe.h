#pragma once

#include "core/data/split.h"
#include "core/detectors/fit_monitor.h"
#include "core/numeric/job_control.h"

namespace oddscope {

/// Measures a model on test samples as it trains, for display. It only reads the model, and gives the fit nothing back.
class TestProbe {
public:
    /// Of a large test set it takes a part, the same for every method with that seed.
    TestProbe(const SampleArray& samples, const Split& split, std::uint32_t seed, bool scoresAreLikelihoods);

    void measure(std::int64_t step, const FitMonitor::Scorer& scorer, const JobControl& control, FitMonitor& monitor);

    /// What measuring has added to the fit's time.
    [[nodiscard]] double seconds() const { return m_seconds; }

private:
    std::vector<Case> m_cases;
    std::vector<Role> m_roles;
    bool m_scoresAreLikelihoods;
    std::size_t m_pointCount = 0;
    std::size_t m_rounds = 0;
    double m_seconds = 0;
};

} // namespace oddscope
