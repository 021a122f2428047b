#include "core/experiment/experiment.h"

#include "core/data/failure.h"
#include "core/data/load.h"

#include <QDir>

namespace oddscope {

DetectorSetup Experiment::setupFor(const RunSpec& spec, Device device) const
{
    return {.settings = spec.settings,
            .rowWidth = dataset->samples.rowWidth(),
            .contextCount = contexts().size(),
            .device = device};
}

Experiment openExperiment(const QString& projectPath, JobControl& control)
{
    const ProjectStore store(projectPath);
    const ProjectFile project = store.read();
    const QString dataPath = QDir(store.folder()).absoluteFilePath(project.dataPath);
    if (!QFileInfo::exists(dataPath)) {
        fail(dataPath, QObject::tr("the project's data is no longer here. If it has moved, put its new place after "
                                   "\"data =\" in %1/project.toml.")
                           .arg(store.folder()));
    }
    return {.store = store, .project = project, .dataset = loadDataset(dataPath, control)};
}

Experiment createExperiment(const QString& projectPath, std::shared_ptr<const Dataset> dataset, Protocol protocol)
{
    const ProjectStore store(projectPath);
    const ProjectFile project{.dataPath = dataset->path, .protocol = std::move(protocol)};
    store.create(project);
    return {.store = store, .project = project, .dataset = std::move(dataset)};
}

Experiment experimentInLibrary(const QString& library, std::shared_ptr<const Dataset> dataset, bool fresh)
{
    for (int number = 1;; ++number) {
        const ProjectStore store(
            QDir(library).filePath(number == 1 ? dataset->title : dataset->title + ' ' + QString::number(number)));
        if (!QFileInfo::exists(store.folder())) {
            Protocol protocol = defaultProtocol(*dataset);
            return createExperiment(store.folder(), std::move(dataset), std::move(protocol));
        }
        try {
            if (ProjectFile project = store.read(); !fresh && project.dataPath == dataset->path) {
                return {.store = store, .project = std::move(project), .dataset = std::move(dataset)};
            }
        } catch (const Error&) {
            continue; // A folder that holds no readable project is left as it is.
        }
    }
}

} // namespace oddscope
