#include "core/data/folders/image_file.h"

#include "core/data/failure.h"

#include <QImage>

#include <QObject>

namespace oddscope {

const QStringList& imageSuffixes()
{
    static const QStringList suffixes{"png", "jpg", "jpeg"};
    return suffixes;
}

void appendPixels(const QByteArray& bytes, QSize& size, std::vector<float>& pixels)
{
    constexpr int largestSide = 64;
    QImage image = QImage::fromData(bytes);
    if (image.isNull()) {
        fail(QObject::tr("is damaged, or not a PNG or JPEG image."));
    }
    if (size.isEmpty()) {
        size = image.size()
                   .scaled(largestSide, largestSide, Qt::KeepAspectRatio)
                   .boundedTo(image.size())
                   .expandedTo({1, 1});
    }
    image =
        image.scaled(size, Qt::IgnoreAspectRatio, Qt::SmoothTransformation).convertToFormat(QImage::Format_Grayscale8);
    pixels.resize(pixels.size() + (static_cast<std::size_t>(size.width()) * size.height()));
    for (int line = 0; line < image.height(); ++line) {
        std::transform(image.constScanLine(line), image.constScanLine(line) + image.width(),
                       pixels.end() - (static_cast<std::ptrdiff_t>(size.height() - line) * size.width()),
                       [](uchar value) { return static_cast<float>(value) / 255; });
    }
}

} // namespace oddscope
