#include "core/data/idx/mnist_reader.h"

#include "core/data/failure.h"
#include "core/data/idx/idx_file.h"
#include "core/numeric/ids.h"
#include "core/numeric/large_memory.h"
#include "core/numeric/parallel.h"
#include "core/numeric/sample_array.h"
#include "core/numeric/vectorised.h"

#include <QByteArrayView>
#include <QCryptographicHash>
#include <QDir>
#include <QFileInfo>
#include <QHash>

#include <algorithm>
#include <numeric>
#include <set>

#define XXH_INLINE_ALL
#include <xxhash.h>

namespace oddscope {
namespace {

constexpr std::size_t mostImages = 10'000'000;
constexpr std::size_t mostPixels = 1U << 20U;

QByteArrayView viewOf(std::span<const std::uint8_t> bytes)
{
    return {bytes.data(), std::ssize(bytes)};
}

QSize imageSizeOf(const IdxFile& images)
{
    return {static_cast<int>(images.dimensions()[2]), static_cast<int>(images.dimensions()[1])};
}

QString describe(QSize size)
{
    return QString("%1 x %2").arg(size.width()).arg(size.height());
}

/// The training or the test files, checked against each other.
struct FilePair {
    FilePair(const QString& imagePath, const QString& labelPath)
        : images(imagePath, IdxFile::Content::Images), labels(labelPath, IdxFile::Content::Labels)
    {
        if (images.itemCount() > mostImages || images.dimensions()[1] * images.dimensions()[2] > mostPixels) {
            fail(imagePath,
                 QObject::tr("is over the limit of %1 images of %2 pixels each.").arg(mostImages).arg(mostPixels));
        }
        if (labels.itemCount() != images.itemCount()) {
            fail(labelPath, QObject::tr("holds %1 labels, but %2 holds %3 images.")
                                .arg(QString::number(labels.itemCount()), QFileInfo(imagePath).fileName(),
                                     QString::number(images.itemCount())));
        }
    }

    IdxFile images;
    IdxFile labels;
};

ODDSCOPE_VECTORISED void scale(std::span<const std::uint8_t> bytes, float* pixels)
{
#pragma omp simd
    for (std::size_t i = 0; i < bytes.size(); ++i) {
        pixels[i] = static_cast<float>(bytes[i]) / 255;
    }
}

Column classColumn(const std::vector<std::uint8_t>& labels)
{
    Column column;
    column.name = "class";
    std::vector<int> codeOfLabel(256);
    for (const std::uint8_t label : std::set(labels.begin(), labels.end())) {
        codeOfLabel[label] = static_cast<int>(column.values.size());
        column.values << QString::number(label);
    }
    for (const std::uint8_t label : labels) {
        column.codes.push_back(codeOfLabel[label]);
    }
    return column;
}

/// The well-known sets are told by their labels, since their file names are all the same.
void nameDataset(Dataset& dataset, const std::vector<std::uint8_t>& labels, const QString& anyFile)
{
    const QByteArray digest = QCryptographicHash::hash(viewOf(labels), QCryptographicHash::Md5).toHex();
    if (digest == "bf9c761ef28608442f2dc57fe655344e") {
        dataset.title = "MNIST";
    } else if (digest == "7d3fc79801edca6267d17742ec729137") {
        dataset.title = "Fashion-MNIST";
        dataset.columns.front().captions = {QObject::tr("T-shirt"),   QObject::tr("Trouser"), QObject::tr("Pullover"),
                                            QObject::tr("Dress"),     QObject::tr("Coat"),    QObject::tr("Sandal"),
                                            QObject::tr("Shirt"),     QObject::tr("Sneaker"), QObject::tr("Bag"),
                                            QObject::tr("Ankle boot")};
    } else {
        QDir folder = QFileInfo(anyFile).dir();
        if (folder.dirName().toLower() == "raw") {
            folder.cdUp();
        }
        dataset.title = folder.dirName();
    }
}

/// From the back, so that a test image is the origin of its copies among the training images.
std::vector<SampleId> findOrigins(const SampleArray& samples, const std::vector<std::size_t>& hashes)
{
    std::vector<SampleId> origins(hashes.size());
    QHash<std::size_t, SampleId> seen;
    seen.reserve(std::ssize(hashes));
    for (std::size_t index = hashes.size(); index-- > 0;) {
        const SampleId sample(index);
        const SampleId other = seen.value(hashes[index], sample);
        origins[index] =
            other != sample && std::ranges::equal(samples.frames(sample), samples.frames(other)) ? other : sample;
        seen[hashes[index]] = other;
    }
    return origins;
}

} // namespace

Dataset readMnist(const MnistFiles& files, JobControl& control)
{
    FilePair training(files.trainingImages, files.trainingLabels);
    FilePair test(files.testImages, files.testLabels);
    Dataset dataset;
    dataset.path = files.source;
    dataset.imageSize = imageSizeOf(training.images);
    if (imageSizeOf(test.images) != dataset.imageSize) {
        fail(files.testImages, QObject::tr("holds images of %1 pixels, but the training images have %2.")
                                   .arg(describe(imageSizeOf(test.images)), describe(dataset.imageSize)));
    }

    const std::size_t trainingCount = training.images.itemCount();
    const std::size_t total = trainingCount + test.images.itemCount();
    const std::size_t width = training.images.dimensions()[1] * training.images.dimensions()[2];
    std::vector<std::uint8_t> labels;
    for (IdxFile* file : {&training.labels, &test.labels}) {
        std::copy_n(file->readValues(control).get(), file->itemCount(), std::back_inserter(labels));
    }
    auto unpacking = std::async(std::launch::async, [&] { return training.images.readValues(control); });
    const std::shared_ptr<const std::uint8_t> testBytes = test.images.readValues(control);
    for (std::size_t index = 0; index < total; ++index) {
        const bool isTest = index >= trainingCount;
        dataset.names << (isTest ? "test/" : "train/") + QString::number(isTest ? index - trainingCount : index);
        dataset.parts.push_back(isTest ? Part::Test : Part::Training);
    }
    const std::shared_ptr<const std::uint8_t> trainingBytes = unpacking.get();

    const std::shared_ptr<float> pixels = allocateLarge<float>(total * width);
    std::vector<std::size_t> hashes(total);
    constexpr std::size_t block = 2048;
    std::vector<int> threads(usableCores());
    forEachInParallel(threads, (total + block - 1) / block, [&](int /*thread*/, std::size_t number) {
        control.checkpoint();
        for (std::size_t index = number * block; index < std::min(total, (number + 1) * block); ++index) {
            const std::uint8_t* image = index < trainingCount ? trainingBytes.get() + (index * width)
                                                              : testBytes.get() + ((index - trainingCount) * width);
            hashes[index] = XXH3_64bits(image, width);
            scale({image, width}, pixels.get() + (index * width));
        }
    });

    QCryptographicHash fingerprint(QCryptographicHash::Blake2b_256);
    fingerprint.addData((describe(dataset.imageSize) + ' ' + QString::number(trainingCount)).toUtf8());
    fingerprint.addData(QByteArrayView(std::as_bytes(std::span(hashes))));
    fingerprint.addData(viewOf(labels));
    dataset.fingerprint = fingerprint.result().toHex();
    std::vector<std::size_t> offsets(total + 1);
    std::ranges::iota(offsets, 0);
    dataset.samples = SampleArray(pixels, std::move(offsets), width, 1);
    dataset.columns = {classColumn(labels)};
    nameDataset(dataset, labels, files.testImages);
    dataset.origins = findOrigins(dataset.samples, hashes);
    leaveOutTrainingCopiesOfTests(dataset);
    return dataset;
}

} // namespace oddscope
