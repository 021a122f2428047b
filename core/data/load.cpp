#include "core/data/load.h"

#include "core/data/failure.h"
#include "core/data/folders/folder_reader.h"
#include "core/data/idx/mnist_reader.h"
#include "core/data/tables/table_reader.h"

#include <QDir>

namespace oddscope {

bool isTableFile(const QString& path)
{
    return QFileInfo(path).isFile() && tableSuffixes().contains(QFileInfo(path).suffix(), Qt::CaseInsensitive);
}

std::shared_ptr<const Dataset> loadDataset(const QString& path, JobControl& control, const SettingValues& features)
{
    if (!QFileInfo::exists(path)) {
        fail(path, QObject::tr("there is no such file or folder."));
    }
    if (isTableFile(path)) {
        return std::make_shared<const Dataset>(readTable(path, features, control));
    }
    if (const std::optional<MnistFiles> files = findMnistFiles(path)) {
        return std::make_shared<const Dataset>(readMnist(*files, control));
    }
    if (std::optional<Dataset> dataset = readFolder(path, features, control)) {
        return std::make_shared<const Dataset>(std::move(*dataset));
    }
    fail(path,
         QObject::tr("holds no data that Oddscope reads. It looks for sound files, PNG or JPEG images, or the "
                     "four IDX files of MNIST and its kin, such as train-images-idx3-ubyte.gz. For a table, open the "
                     "file itself: %1.")
             .arg(tableSuffixes().join(", ")));
}

QString sourcePathOf(const QString& path)
{
    const std::optional<MnistFiles> files = isTableFile(path) ? std::nullopt : findMnistFiles(path);
    return files ? files->source : QDir::cleanPath(QFileInfo(path).absoluteFilePath());
}

} // namespace oddscope
