#include "core/detectors/table/gap_filler.h"

#include "core/detectors/network/backend.h"

#include <ATen/ATen.h>

namespace oddscope {
namespace {

/// Keeps the covariance of one-hot values, or of few rows, invertible.
constexpr double ridge = 0.01;
constexpr int sweeps = 20;

} // namespace

GapFiller::GapFiller(std::span<const float> rows, std::size_t width)
{
    const auto columns = static_cast<std::int64_t>(width);
    const at::Tensor all = Backend(Device()).zeros({std::ssize(rows) / columns, columns});
    std::ranges::copy(rows, all.data_ptr<float>());
    const at::Tensor means = all.nanmean(0).nan_to_num_();
    m_means = toVector(means);
    if (width <= widestCovariance) {
        const at::Tensor centred = all.sub_(means).nan_to_num_();
        const at::Tensor covariance = (at::mm(centred.t(), centred) / centred.size(0)).to(at::kDouble);
        covariance.diagonal().add_(ridge);
        m_precision = toVector(covariance.inverse().to(at::kFloat));
    }
}

GapFiller::GapFiller(const NamedArrays& arrays, std::size_t width)
    : m_means(valuesOf<float>(arrays, "table.means", width)),
      m_precision(valuesOf<float>(arrays, "table.precision", width <= widestCovariance ? width * width : 0))
{
}

void GapFiller::store(NamedArrays& arrays) const
{
    const std::int64_t width = std::ssize(m_means);
    arrays["table.means"] = {.shape = {width}, .values = m_means};
    arrays["table.precision"] = {.shape = {m_precision.empty() ? 0 : width, width}, .values = m_precision};
}

void GapFiller::fill(std::span<float> row, std::span<const std::size_t> gaps) const
{
    for (const std::size_t gap : gaps) {
        row[gap] = m_means[gap];
    }
    if (m_precision.empty() || gaps.empty()) {
        return;
    }
    // Gauss-Seidel on the log-density's slope along each gap.
    const auto precision = [&](std::size_t one, std::size_t other) { return m_precision[(one * row.size()) + other]; };
    std::vector<float> slopes(gaps.size());
    for (std::size_t i = 0; i < gaps.size(); ++i) {
        for (std::size_t other = 0; other < row.size(); ++other) {
            slopes[i] += precision(gaps[i], other) * (row[other] - m_means[other]);
        }
    }
    for (int sweep = 0; sweep < (gaps.size() > 1 ? sweeps : 1); ++sweep) {
        for (std::size_t i = 0; i < gaps.size(); ++i) {
            const float change = -slopes[i] / precision(gaps[i], gaps[i]);
            row[gaps[i]] += change;
            for (std::size_t other = 0; other < gaps.size(); ++other) {
                slopes[other] += change * precision(gaps[i], gaps[other]);
            }
        }
    }
}

} // namespace oddscope
