#include "core/data/folders/image_file.h"

#include "core/data/failure.h"

#include <QImage>

#include <QBuffer>
#include <QImageReader>
#include <QObject>
#include <QPainter>

namespace oddscope {

const QStringList& imageSuffixes()
{
    static const QStringList suffixes{"png", "jpg", "jpeg"};
    return suffixes;
}

void appendPixels(const QByteArray& bytes, QSize& size, std::vector<float>& pixels)
{
    constexpr int largestSide = 64;
    constexpr qint64 mostPixels = 250'000'000;
    // In megabytes. Qt's own would refuse a phone's photograph.
    [[maybe_unused]] static const bool isRaised = (QImageReader::setAllocationLimit(2048), true);
    QBuffer buffer;
    buffer.setData(bytes);
    QImageReader reader(&buffer);
    // A camera stores how it was held, and leaves the turning to the reader.
    reader.setAutoTransform(true);
    if (const QSize whole = reader.size(); qint64{whole.width()} * whole.height() > mostPixels) {
        fail(QObject::tr("has more than the limit of %1 pixels.").arg(mostPixels));
    }
    QImage image = reader.read();
    if (image.isNull()) {
        fail(QObject::tr("is damaged, or not a PNG or JPEG image."));
    }
    if (size.isEmpty()) {
        size = image.size()
                   .scaled(largestSide, largestSide, Qt::KeepAspectRatio)
                   .boundedTo(image.size())
                   .expandedTo({1, 1});
    }
    image = image.scaled(size, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    if (image.hasAlphaChannel()) {
        // On grey, a drawing in black shows as well as one in white.
        QImage ground(size, QImage::Format_RGB32);
        ground.fill(QColor(128, 128, 128));
        QPainter(&ground).drawImage(ground.rect(), image);
        image = ground;
    }
    image.convertTo(QImage::Format_Grayscale8);
    pixels.resize(pixels.size() + (static_cast<std::size_t>(size.width()) * size.height()));
    for (int line = 0; line < image.height(); ++line) {
        std::transform(image.constScanLine(line), image.constScanLine(line) + image.width(),
                       pixels.end() - (static_cast<std::ptrdiff_t>(size.height() - line) * size.width()),
                       [](uchar value) { return static_cast<float>(value) / 255; });
    }
}

} // namespace oddscope
