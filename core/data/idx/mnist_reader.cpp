#include "core/data/idx/mnist_reader.h"

#include "core/data/failure.h"
#include "core/data/idx/idx_file.h"

#include <QCryptographicHash>
#include <QDir>

#include <algorithm>
#include <set>
#include <unordered_map>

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

/// Each byte's value over 255. Looking it up is several times faster than dividing.
std::vector<float> greyLevels()
{
    std::vector<float> levels(256);
    for (std::size_t value = 0; value < levels.size(); ++value) {
        levels[value] = static_cast<float>(value) / 255;
    }
    return levels;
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
        dataset.columns.front().captions = {"T-shirt", "Trouser", "Pullover", "Dress", "Coat",
                                            "Sandal",  "Shirt",   "Sneaker",  "Bag",   "Ankle boot"};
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
    std::unordered_map<std::size_t, SampleId> seen(hashes.size());
    for (std::size_t index = hashes.size(); index-- > 0;) {
        const SampleId sample(index);
        const auto [other, isNew] = seen.emplace(hashes[index], sample);
        const bool isCopy = !isNew && std::ranges::equal(samples.frames(sample), samples.frames(other->second));
        origins[index] = isCopy ? other->second : sample;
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

    const std::size_t total = training.images.itemCount() + test.images.itemCount();
    std::vector<std::uint8_t> image(training.images.dimensions()[1] * training.images.dimensions()[2]);
    const std::vector<float> levels = greyLevels();
    std::vector<float> scaled(image.size());
    std::vector<float> pixels;
    pixels.reserve(total * image.size());
    std::vector<std::uint8_t> labels(total);
    std::vector<std::size_t> hashes;
    QCryptographicHash fingerprint(QCryptographicHash::Blake2b_256);
    fingerprint.addData((describe(dataset.imageSize) + ' ' + QString::number(training.images.itemCount())).toUtf8());

    for (FilePair* pair : {&training, &test}) {
        pair->labels.read(std::span(labels).subspan(hashes.size(), pair->labels.itemCount()));
        pair->labels.expectEnd();
        const QString prefix = pair == &test ? "test/" : "train/";
        for (std::size_t index = 0; index < pair->images.itemCount(); ++index) {
            control.checkpoint();
            control.setProgress(static_cast<double>(hashes.size()) / static_cast<double>(total));
            pair->images.read(image);
            fingerprint.addData(viewOf(image));
            hashes.push_back(qHash(viewOf(image)));
            std::ranges::transform(image, scaled.begin(), [&levels](std::uint8_t value) { return levels[value]; });
            pixels.insert(pixels.end(), scaled.begin(), scaled.end());
            dataset.names << prefix + QString::number(index);
            dataset.parts.push_back(pair == &test ? Part::Test : Part::Training);
        }
        pair->images.expectEnd();
    }
    fingerprint.addData(viewOf(labels));

    dataset.fingerprint = fingerprint.result().toHex();
    dataset.samples = SampleArray(std::move(pixels), image.size());
    dataset.columns = {classColumn(labels)};
    nameDataset(dataset, labels, files.testImages);
    dataset.origins = findOrigins(dataset.samples, hashes);
    leaveOutTrainingCopiesOfTests(dataset);
    return dataset;
}

} // namespace oddscope
