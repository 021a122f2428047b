#pragma once

#include "core/data/examples.h"
#include "core/experiment/run_result.h"
#include "widgets/common/worker.h"

namespace oddscope {

/// Turns a path or an example into a loaded project, in the background. Data gets a project in library().
class Opener : public Worker {
    Q_OBJECT

public:
    /// The folder for the projects that the window makes: Oddscope in the user's documents.
    static QString library();

    /// A project, or data. Data that has a project in the library opens that one.
    void open(const QString& path);
    void openExample(const Example& example);
    /// Another project for data that is loaded already.
    void openFresh(std::shared_ptr<const Dataset> dataset);
    /// Loads the project's data with other settings. Saving them is left to whoever takes the project.
    void reopenWithFeatures(const Experiment& experiment, const SettingValues& features);

    /// The project that the last request was to open, if it was one.
    [[nodiscard]] const QString& lastProject() const { return m_lastProject; }
    /// Opens that one with its data at a new place.
    void relocate(const QString& dataPath);

signals:
    void started(const QString& activity);
    void opened(const oddscope::Experiment& experiment, const oddscope::RunInventory& inventory);

private:
    void begin(const QString& activity, std::function<Experiment(JobControl&)> load, const QString& project = {});

    QString m_lastProject;
};

} // namespace oddscope
