#include "core/data/tables/table_reader.h"

#include "core/data/failure.h"
#include "core/data/source_file.h"
#include "core/data/tables/array_reader.h"
#include "core/data/tables/text_layout.h"
#include "core/data/tables/text_table_reader.h"

#include <QDir>

namespace oddscope {

const QStringList& tableSuffixes()
{
    static const QStringList suffixes{"csv", "tsv", "tab", "txt", "data", "dat", "arff", "npy", "npz"};
    return suffixes;
}

Dataset readTable(const QString& path, const SettingValues& changes, JobControl& control)
{
    const Settings settings = tableSettings(changes);
    const QFileInfo file(path);
    return readingFrom(path, [&] {
        Dataset dataset;
        if (file.suffix().startsWith("np", Qt::CaseInsensitive)) {
            dataset = readArrays(path, control);
        } else {
            dataset =
                readTextTable(*FileOpener().open({.path = path, .name = {}, .bytes = file.size()}), settings, control);
            dataset.features = settings;
        }
        dataset.title = file.completeBaseName();
        dataset.path = QDir::cleanPath(file.absoluteFilePath());
        return dataset;
    });
}

} // namespace oddscope
