#pragma once

#include <vector>

#include <QSize>

namespace oddscope {

/// In bytes.
constexpr qint64 largestImageFile = 500'000'000;

const QStringList& imageSuffixes();

/// Appends the image in grey, from 0 to 1, at `size`. An empty `size` first becomes the image's own, or smaller to fit
/// 64 x 64. Throws Error with the cause alone.
void appendPixels(const QByteArray& bytes, QSize& size, std::vector<float>& pixels);

} // namespace oddscope
