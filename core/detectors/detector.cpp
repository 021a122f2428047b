#include "core/detectors/detector.h"

#include "core/numeric/ids.h"
#include "core/numeric/large_memory.h"
#include "core/numeric/message.h"

#include <algorithm>
#include <cmath>

namespace oddscope {

namespace {

/// Appends what inputPoints() says.
void pool(std::span<const float> frames, std::size_t width, std::vector<float>& pooled)
{
    constexpr double leastChange = 1e-4;
    std::vector<double> sums(frames.begin(), frames.begin() + static_cast<std::ptrdiff_t>(width));
    std::vector<float> highest(sums.begin(), sums.end());
    std::vector<double> changes(width);
    double count = 1;
    for (std::size_t start = width; start < frames.size(); start += width, ++count) {
#pragma omp simd
        for (std::size_t i = 0; i < width; ++i) {
            const float value = frames[start + i];
            const float change = value - frames[start + i - width];
            sums[i] += value;
            highest[i] = std::max(highest[i], value);
            changes[i] += change * change;
        }
    }
    for (std::size_t i = 0; i < width; ++i) {
        pooled.insert(pooled.end(),
                      {static_cast<float>(sums[i] / count), highest[i],
                       static_cast<float>(10 * std::log10(leastChange + (changes[i] / std::max(1.0, count - 1))))});
    }
}

} // namespace

Points inputPoints(const SampleArray& samples, std::span<const Case> cases, bool isPooled, JobControl& control)
{
    Points points{.width = (isPooled ? poolingCount : 1) * samples.frameWidth()};
    points.values.reserve(cases.size() * points.width);
    adviseHugePages(points.values.data(), points.values.capacity() * sizeof(float));
    for (const Case& source : cases) {
        control.checkpoint();
        const std::span<const float> frames = samples.frames(source.sample);
        if (isPooled) {
            pool(frames, samples.frameWidth(), points.values);
        } else {
            points.values.insert(points.values.end(), frames.begin(), frames.end());
        }
    }
    return points;
}

void Detector::extend(const NamedArrays& /*weights*/, const TrainingData& /*data*/, JobControl& /*control*/)
{
    throw Error(Core::tr("This method cannot learn another context without training anew."));
}

Placement Detector::embed(Space space, const SampleArray& samples, std::span<const Case> cases, JobControl& control)
{
    return space == Space::Input
               ? Placement{.means = inputPoints(samples, cases, samples.frameCount() > samples.sampleCount(), control)}
               : Placement();
}

} // namespace oddscope
