#pragma once

#include "core/detectors/detector.h"
#include "core/detectors/device.h"
#include "core/detectors/fit_monitor.h"
#include "core/detectors/network/backend.h"
#include "core/numeric/ids.h"
#include "core/numeric/job_control.h"
#include "core/numeric/named_arrays.h"
#include "core/numeric/sample_array.h"
#include "core/numeric/settings.h"

#include <cstdint>
#include <span>
#include <utility>
#include <vector>

#include "core/detectors/algebra/neighbour_search.h"
#include <ATen/core/Tensor.h>

namespace oddscope {

/// Scores a sample by its mean distance to the nearest training samples of its context, after whitening by how samples
/// vary within contexts. It runs on the CPU.
///
/// Shapes: F features as inputPoints() gives them, K kept components, N references.
class Nearest : public Detector {
public:
    /// The names of its weights start with `name`.
    explicit Nearest(const DetectorSetup& setup, const std::string& name = "nearest");

    static std::vector<SettingSpec> settings();
    static double work(const DetectorSetup& setup, std::size_t rowCount);

    FitSummary fit(const TrainingData& data, std::uint32_t seed, JobControl& control, FitMonitor& monitor) override;
    std::vector<float> score(const SampleArray& samples, std::span<const Case> cases, JobControl& control) override;
    /// The mean of the neighbours. A sound keeps its course in time, at their level.
    Reconstruction reconstruct(const SampleArray& samples, Case source) override;
    [[nodiscard]] NamedArrays weights() const override;
    void load(const NamedArrays& weights) override;
    /// Keeps the new samples, under the metric that the others gave.
    void extend(const NamedArrays& weights, const TrainingData& data, JobControl& control) override;

private:
    /// [N, F]: the features of the training cases to keep. Sets the starts of the contexts from `first` on.
    at::Tensor chooseReferences(const TrainingData& data, std::size_t first, std::uint32_t seed, JobControl& control);
    void loadReferences(const NamedArrays& weights, std::size_t contextCount);
    /// Sets the centre and the units from the features of the references, [N, F], and scales those.
    void fitScaling(const at::Tensor& features);
    /// Sets the rest of the metric, and the references.
    void fitAxes(const at::Tensor& scaled);
    /// Of a matrix with a row for each reference.
    [[nodiscard]] at::Tensor rowsOfContext(const at::Tensor& all, std::size_t context) const;
    /// [B, K] places in the whitened components, and [B] squared lengths of what those leave out.
    [[nodiscard]] std::pair<at::Tensor, at::Tensor> place(const at::Tensor& features) const;
    /// Moves each place along its missing features alone, to where it fits its context best.
    void refill(const at::Tensor& places, const at::Tensor& features, const NeighbourSearch& search) const;
    [[nodiscard]] at::Tensor featuresOf(const SampleArray& samples, std::span<const Case> cases,
                                        JobControl& control) const;

    Settings m_settings;
    std::string m_prefix;
    Backend m_backend{Device()};
    bool m_isPooled;
    /// A table's first features are numbers, and the others categories.
    std::int64_t m_numberCount = 0;
    /// A table's stand-ins for missing cells know nothing of contexts, so with several they are replaced.
    bool m_refillsGaps;
    std::size_t m_rowWidth;

    at::Tensor m_centre;     ///< [F]
    at::Tensor m_units;      ///< [F], what each feature is divided by
    at::Tensor m_deviations; ///< [F], within contexts
    at::Tensor m_axes;       ///< [F, K], orthonormal
    at::Tensor m_stretch;    ///< [K]
    at::Tensor m_references; ///< [N, K], by context
    /// Each context's first reference, and then N.
    std::vector<std::int32_t> m_starts;
};

} // namespace oddscope
