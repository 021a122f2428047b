#include "core/data/examples.h"

#include <QDir>
#include <QStandardPaths>

namespace oddscope {

qint64 Example::missingBytes() const
{
    qint64 bytes = 0;
    for (const RemoteFile& file : downloads) {
        bytes += QDir(folder).exists(file.name) ? 0 : file.bytes;
    }
    return bytes;
}

std::vector<Example> builtInExamples()
{
    const auto mnistFile = [](const QString& name, qint64 bytes, const QByteArray& md5) {
        return RemoteFile{
            .url = "https://ossci-datasets.s3.amazonaws.com/mnist/" + name, .name = name, .bytes = bytes, .md5 = md5};
    };
    return {
        {.title = "Fashion-MNIST",
         .description = QObject::tr("70,000 small photos of clothes in ten classes."),
         .credit = QObject::tr("Zalando Research, MIT licence"),
         .folder = "/usr/share/datasets/fashion-mnist",
         .installHint = QObject::tr("Fashion-MNIST is not installed. Install Debian's package dataset-fashion-mnist.")},
        {.title = "MNIST",
         .description = QObject::tr("70,000 handwritten digits, as in the CANDE paper."),
         .credit = QObject::tr("LeCun, Cortes and Burges, CC BY-SA 3.0"),
         .folder = QStandardPaths::writableLocation(QStandardPaths::AppDataLocation) + "/examples/mnist",
         .downloads = {mnistFile("train-images-idx3-ubyte.gz", 9'912'422, "f68b3c2dcbeaaa9fbdd348bbdeb94873"),
                       mnistFile("train-labels-idx1-ubyte.gz", 28'881, "d53e105ee54ea40749a09fcbcd1e9432"),
                       mnistFile("t10k-images-idx3-ubyte.gz", 1'648'877, "9fb629c4189551a2d022fa330f9573f3"),
                       mnistFile("t10k-labels-idx1-ubyte.gz", 4'542, "ec29112dd5afa0611ce80d1b7f02629c")}},
    };
}

} // namespace oddscope
