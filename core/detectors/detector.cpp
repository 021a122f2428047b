#include "core/detectors/detector.h"

#include "core/numeric/ids.h"

#include <algorithm>
#include <cmath>

namespace oddscope {

Placement Detector::embed(Space space, const SampleArray& samples, std::span<const Case> cases, JobControl& control)
{
    if (space != Space::Input) {
        return {};
    }
    const std::size_t width = samples.frameWidth();
    const bool isPooled = samples.frameCount() > samples.sampleCount();
    Points points{.width = isPooled ? 2 * width : width};
    points.values.reserve(cases.size() * points.width);
    for (const Case& source : cases) {
        control.checkpoint();
        const std::span<const float> frames = samples.frames(source.sample);
        if (!isPooled) {
            points.values.insert(points.values.end(), frames.begin(), frames.end());
            continue;
        }
        std::vector<double> sums(width);
        std::vector<double> squares(width);
        double count = 0;
        for (std::size_t start = 0; start < frames.size(); start += width, ++count) {
            for (std::size_t i = 0; i < width; ++i) {
                const double value = frames[start + i];
                sums[i] += value;
                squares[i] += value * value;
            }
        }
        for (std::size_t i = 0; i < width; ++i) {
            const double mean = sums[i] / count;
            points.values.push_back(static_cast<float>(mean));
            points.values.push_back(static_cast<float>(std::sqrt(std::max(0.0, (squares[i] / count) - (mean * mean)))));
        }
    }
    return {.means = std::move(points)};
}

} // namespace oddscope
