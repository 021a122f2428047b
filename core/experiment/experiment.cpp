#include "core/experiment/experiment.h"

#include "core/data/failure.h"
#include "core/data/load.h"
#include "core/data/tables/column_roles.h"
#include "core/experiment/run_result.h"

#include <QDir>

#include <algorithm>

namespace oddscope {
namespace {

/// Empty for a folder that holds no readable project.
QString dataPathOf(const QString& folder)
{
    try {
        return ProjectStore(folder).read().dataPath;
    } catch (const Error&) {
        return {};
    }
}

} // namespace

DetectorSetup Experiment::setupFor(const RunSpec& spec, Device device) const
{
    DetectorSetup setup{.settings = spec.settings,
                        .rowWidth = dataset->kind == DataKind::Table ? 0 : dataset->samples.rowWidth(),
                        .contextCount = contexts().size(),
                        .device = device,
                        .kind = dataset->kind,
                        .fields = fieldsOf(*dataset, protocol()),
                        .framesPerRow = dataset->samples.framesPerRow()};
    for (const Field& field : setup.fields) {
        setup.rowWidth += field.isCategorical ? dataset->table[field.column].categories.size() : 1;
    }
    return setup;
}

Experiment openExperiment(const QString& projectPath, JobControl& control)
{
    const ProjectStore store(projectPath);
    const ProjectFile project = store.read();
    const QString dataPath = QDir(store.folder()).absoluteFilePath(project.dataPath);
    if (!QFileInfo::exists(dataPath)) {
        fail(dataPath,
             QObject::tr("the project's data is no longer here. If it has moved, locate it in the window or with "
                         "oddscope locate."));
    }
    return {.store = store, .project = project, .dataset = loadDataset(dataPath, control, project.features)};
}

QString lostDataOf(const QString& projectPath)
{
    const QString stored = dataPathOf(projectPath);
    const QString path = QDir(ProjectStore(projectPath).folder()).absoluteFilePath(stored);
    return stored.isEmpty() || QFileInfo::exists(path) ? QString() : path;
}

Experiment relocateData(const QString& projectPath, const QString& dataPath, JobControl& control)
{
    const ProjectStore store(projectPath);
    ProjectFile project = store.read();
    const std::shared_ptr<const Dataset> dataset = loadDataset(dataPath, control, project.features);
    RunInventory inventory = listRuns(store, control);
    // Their fingerprints would differ on the right data too.
    std::erase_if(inventory.runs, [&dataset](const RunPointer& run) {
        return run->record().spec.kind == dataset->kind && run->record().features != dataset->features.values();
    });
    if (inventory.isOfOtherData(*dataset)) {
        fail(dataPath, QObject::tr("is not the data that the project's runs trained on. To use it all the same, put "
                                   "its path after \"data =\" in project.toml."));
    }
    project.dataPath = dataset->path;
    store.write(project);
    return {.store = store, .project = project, .dataset = dataset};
}

Experiment createExperiment(const QString& projectPath, std::shared_ptr<const Dataset> dataset, Protocol protocol)
{
    const ProjectStore store(projectPath);
    const ProjectFile project{
        .dataPath = dataset->path, .protocol = std::move(protocol), .features = dataset->features.values()};
    store.create(project);
    return {.store = store, .project = project, .dataset = std::move(dataset)};
}

Experiment createInLibrary(const QString& library, std::shared_ptr<const Dataset> dataset)
{
    QString folder = QDir(library).filePath(dataset->title);
    for (int number = 2; QFileInfo::exists(folder); ++number) {
        folder = QDir(library).filePath(dataset->title + ' ' + QString::number(number));
    }
    Protocol protocol = defaultProtocol(*dataset);
    return createExperiment(folder, std::move(dataset), std::move(protocol));
}

Experiment openInLibrary(const QString& library, const QString& dataPath, JobControl& control)
{
    const QString source = sourcePathOf(dataPath);
    for (const QFileInfo& folder : QDir(library).entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot, QDir::Name)) {
        if (dataPathOf(folder.filePath()) == source) {
            return openExperiment(folder.filePath(), control);
        }
    }
    return createInLibrary(library, loadDataset(dataPath, control));
}

} // namespace oddscope
