#include "core/data/load.h"

#include "core/data/failure.h"
#include "core/data/mnist_reader.h"

#include <QFileInfo>

namespace oddscope {

std::shared_ptr<const Dataset> loadDataset(const QString& path, JobControl& control)
{
    if (!QFileInfo::exists(path)) {
        fail(path, QObject::tr("there is no such file or folder."));
    }
    if (const std::optional<MnistFiles> files = findMnistFiles(path)) {
        return std::make_shared<const Dataset>(readMnist(*files, control));
    }
    fail(path, QObject::tr("holds no data that Oddscope reads. It looks for the four IDX files of MNIST and its kin, "
                           "such as train-images-idx3-ubyte.gz."));
}

} // namespace oddscope
