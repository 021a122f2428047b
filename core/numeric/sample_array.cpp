#include "core/numeric/sample_array.h"

#include <numeric>

namespace oddscope {

SampleArray::SampleArray(std::shared_ptr<const float> values, std::vector<std::size_t> frameOffsets,
                         std::size_t frameWidth, std::size_t framesPerRow)
    : m_values(std::move(values)),
      m_frameOffsets(std::make_shared<const std::vector<std::size_t>>(std::move(frameOffsets))),
      m_frameWidth(frameWidth),
      m_framesPerRow(framesPerRow)
{
}

SampleArray::SampleArray(std::vector<float> values, std::size_t width) : m_frameWidth(width)
{
    auto offsets = std::make_shared<std::vector<std::size_t>>((values.size() / width) + 1);
    std::ranges::iota(*offsets, 0);
    m_frameOffsets = std::move(offsets);
    const auto owner = std::make_shared<const std::vector<float>>(std::move(values));
    m_values = std::shared_ptr<const float>(owner, owner->data());
}

std::size_t SampleArray::rowCount(SampleId sample) const
{
    return m_frameOffsets->at(sample.index() + 1) - firstRow(sample) - m_framesPerRow + 1;
}

std::span<const float> SampleArray::frames(SampleId sample) const
{
    return {m_values.get() + (firstRow(sample) * m_frameWidth), (rowCount(sample) + m_framesPerRow - 1) * m_frameWidth};
}

} // namespace oddscope
