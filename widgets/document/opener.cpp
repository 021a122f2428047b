#include "widgets/document/opener.h"

#include "core/data/failure.h"
#include "core/data/load.h"
#include "core/detectors/engine.h"
#include "widgets/desktop/log.h"

#include <QFileInfo>
#include <QStandardPaths>

namespace oddscope {

QString Opener::library()
{
    return QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation) + "/Oddscope";
}

void Opener::open(const QString& path)
{
    begin(
        tr("Opening %1").arg(path),
        [path](JobControl& control) {
            return ProjectStore(path).exists() ? openExperiment(path, control)
                                               : openInLibrary(library(), path, control);
        },
        path);
}

void Opener::relocate(const QString& dataPath)
{
    begin(
        tr("Opening %1").arg(dataPath),
        [project = m_lastProject, dataPath](JobControl& control) { return relocateData(project, dataPath, control); },
        m_lastProject);
}

void Opener::openExample(const Example& example)
{
    const QString activity = example.missingBytes() > 0 ? tr("Downloading %1") : tr("Opening %1");
    begin(activity.arg(example.title), [example](JobControl& control) {
        const bool isNew = example.missingBytes() > 0;
        if (!example.downloads.empty()) {
            downloadFiles(example.downloads, example.folder, control);
        } else if (example.generate != nullptr) {
            example.generate(example.folder, control);
        } else if (!QFileInfo::exists(example.folder)) {
            fail(example.installHint);
        }
        Experiment experiment = openInLibrary(library(), example.folder, control);
        if (example.offersChoice && isNew) {
            ContextScheme& scheme = experiment.project.protocol.scheme;
            const Dataset& dataset = *experiment.dataset;
            scheme.addContexts(dataset, scheme.usualRoles(dataset), [&](SampleId sample) {
                return dataset.clips.at(sample.index()).file.path.endsWith('/' + example.downloads.front().name);
            });
            experiment.store.write(experiment.project);
        }
        return experiment;
    });
}

void Opener::openFresh(std::shared_ptr<const Dataset> dataset)
{
    begin(tr("Making a project"),
          [dataset = std::move(dataset)](JobControl& /*control*/) { return createInLibrary(library(), dataset); });
}

void Opener::reopenWithFeatures(const Experiment& experiment, const SettingValues& features)
{
    begin(experiment.dataset->hasSound() ? tr("Making features") : tr("Reading the table"),
          [experiment, features](JobControl& control) {
              Experiment changed = experiment;
              changed.dataset = loadDataset(experiment.dataset->path, control, features);
              changed.project.features = changed.dataset->features.values();
              // Roles go by name, so they mean nothing among other columns.
              if (!std::ranges::equal(changed.dataset->table, experiment.dataset->table, {}, &TableColumn::name,
                                      &TableColumn::name)) {
                  changed.project.protocol = defaultProtocol(*changed.dataset);
              }
              return changed;
          });
}

void Opener::begin(const QString& activity, std::function<Experiment(JobControl&)> load, const QString& project)
{
    m_lastProject = project;
    addToLog(activity);
    request(
        [load = std::move(load)](JobControl& control) {
            const Experiment experiment = load(control);
            // The pages list the methods, and the GUI thread must not wait for them.
            engine();
            return std::pair(experiment, listRuns(experiment.store, control));
        },
        [this](const std::pair<Experiment, RunInventory>& loaded) { emit opened(loaded.first, loaded.second); });
    emit started(activity);
}

} // namespace oddscope
