#include "core/detectors/rows.h"

#include <algorithm>
#include <cmath>
#include <functional>
#include <limits>

namespace oddscope {

std::size_t countRows(const SampleArray& samples, std::span<const Case> cases)
{
    std::size_t count = 0;
    for (const Case& source : cases) {
        count += samples.rowCount(source.sample);
    }
    return count;
}

std::vector<Row> rowsOf(const SampleArray& samples, std::span<const Case> cases)
{
    return someRowsOf(samples, cases, std::numeric_limits<std::size_t>::max());
}

std::vector<Row> someRowsOf(const SampleArray& samples, std::span<const Case> cases, std::size_t most)
{
    const std::size_t count = countRows(samples, cases);
    const std::size_t stride = (count / most) + 1;
    std::vector<Row> rows;
    rows.reserve((count / stride) + cases.size());
    for (const Case& source : cases) {
        const std::size_t first = samples.firstRow(source.sample);
        const std::size_t end = first + samples.rowCount(source.sample);
        for (std::size_t row = first; row < end; row += stride) {
            rows.push_back({.index = static_cast<std::int64_t>(row),
                            .context = static_cast<std::int64_t>(source.context.index())});
        }
    }
    return rows;
}

std::vector<float> meansPerCase(const SampleArray& samples, std::span<const Case> cases, std::span<const float> values,
                                std::size_t width)
{
    std::vector<float> means;
    means.reserve(cases.size() * width);
    for (const Case& source : cases) {
        const std::size_t count = samples.rowCount(source.sample);
        for (std::size_t i = 0; i < width; ++i) {
            double sum = 0;
            for (std::size_t row = 0; row < count; ++row) {
                sum += values[(row * width) + i];
            }
            means.push_back(static_cast<float>(sum / static_cast<double>(count)));
        }
        values = values.subspan(count * width);
    }
    return means;
}

std::vector<float> joinRows(std::span<const float> rows, const SampleArray& samples)
{
    const std::size_t rowWidth = samples.rowWidth();
    const std::size_t rowCount = rows.size() / rowWidth;
    std::vector<float> frames(((rowCount - 1) * samples.frameWidth()) + rowWidth);
    std::vector<float> overlaps(frames.size());
    for (std::size_t row = 0; row < rowCount; ++row) {
        for (std::size_t i = 0; i < rowWidth; ++i) {
            const float value = rows[(row * rowWidth) + i];
            frames[(row * samples.frameWidth()) + i] += std::isnan(value) ? 0 : value;
            overlaps[(row * samples.frameWidth()) + i] += std::isnan(value) ? 0 : 1;
        }
    }
    std::ranges::transform(frames, overlaps, frames.begin(), std::divides());
    return frames;
}

} // namespace oddscope
