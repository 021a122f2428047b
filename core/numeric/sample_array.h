#pragma once

#include "core/numeric/ids.h"

#include <algorithm>
#include <memory>
#include <span>
#include <vector>

namespace oddscope {

/// The numbers of all samples, immutable and cheap to copy.
///
/// One array holds frames of equal width. A sample is a run of frames, and its rows, which are what a detector sees,
/// are all windows of `framesPerRow` consecutive frames in that run. An image is one frame and so one row.
class SampleArray {
public:
    SampleArray() = default;
    /// `frameOffsets` gives each sample's first frame, then the total. `values` keeps its memory alive.
    SampleArray(std::shared_ptr<const float> values, std::vector<std::size_t> frameOffsets, std::size_t frameWidth,
                std::size_t framesPerRow);
    /// One frame per sample.
    SampleArray(std::vector<float> values, std::size_t width);

    [[nodiscard]] std::size_t sampleCount() const { return m_frameOffsets ? m_frameOffsets->size() - 1 : 0; }
    [[nodiscard]] std::size_t frameCount() const { return m_frameOffsets ? m_frameOffsets->back() : 0; }
    /// On average, and at least 1.
    [[nodiscard]] std::size_t framesPerSample() const
    {
        return std::max<std::size_t>(1, frameCount() / std::max<std::size_t>(1, sampleCount()));
    }
    [[nodiscard]] std::size_t frameWidth() const { return m_frameWidth; }
    [[nodiscard]] std::size_t framesPerRow() const { return m_framesPerRow; }
    [[nodiscard]] std::size_t rowWidth() const { return m_frameWidth * m_framesPerRow; }

    /// A row is named by its first frame.
    [[nodiscard]] std::size_t firstRow(SampleId sample) const { return m_frameOffsets->at(sample.index()); }
    [[nodiscard]] std::size_t rowCount(SampleId sample) const;
    [[nodiscard]] std::span<const float> frames(SampleId sample) const;
    /// The same frames, cut into other rows. Only samples that are long enough for one may be used.
    [[nodiscard]] SampleArray withFramesPerRow(std::size_t count) const
    {
        SampleArray other = *this;
        other.m_framesPerRow = count;
        return other;
    }

    [[nodiscard]] const std::shared_ptr<const float>& values() const { return m_values; }

private:
    std::shared_ptr<const float> m_values;
    std::shared_ptr<const std::vector<std::size_t>> m_frameOffsets;
    std::size_t m_frameWidth = 0;
    std::size_t m_framesPerRow = 1;
};

} // namespace oddscope
