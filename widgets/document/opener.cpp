#include "widgets/document/opener.h"

#include "core/data/failure.h"
#include "core/data/load.h"

#include <QFileInfo>
#include <QStandardPaths>

namespace oddscope {

QString Opener::library()
{
    return QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation) + "/Oddscope";
}

void Opener::open(const QString& path)
{
    begin(tr("Opening %1").arg(path), [path](JobControl& control) {
        return ProjectStore(path).exists() ? openExperiment(path, control)
                                           : experimentInLibrary(library(), loadDataset(path, control), false);
    });
}

void Opener::openExample(const Example& example)
{
    const QString activity = example.missingBytes() > 0 ? tr("Downloading %1") : tr("Opening %1");
    begin(activity.arg(example.title), [example](JobControl& control) {
        if (!example.downloads.empty()) {
            downloadFiles(example.downloads, example.folder, control);
        } else if (!QFileInfo::exists(example.folder)) {
            fail(example.installHint);
        }
        return experimentInLibrary(library(), loadDataset(example.folder, control), false);
    });
}

void Opener::openFresh(std::shared_ptr<const Dataset> dataset)
{
    begin(tr("Making a project"), [dataset = std::move(dataset)](JobControl& /*control*/) {
        return experimentInLibrary(library(), dataset, true);
    });
}

void Opener::begin(const QString& activity, std::function<Experiment(JobControl&)> load)
{
    request(
        [load = std::move(load)](JobControl& control) {
            const Experiment experiment = load(control);
            return std::pair(experiment, listRuns(experiment.store, control));
        },
        [this](const std::pair<Experiment, RunInventory>& loaded) { emit opened(loaded.first, loaded.second); });
    emit started(activity);
}

} // namespace oddscope
