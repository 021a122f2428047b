#pragma once

#include "core/project/project_store.h"

namespace oddscope {

/// A project with its data loaded. A copy is cheap, and is a snapshot that a worker can keep.
struct Experiment {
    ProjectStore store;
    ProjectFile project;
    std::shared_ptr<const Dataset> dataset;

    [[nodiscard]] const Protocol& protocol() const { return project.protocol; }
    [[nodiscard]] const std::vector<Context>& contexts() const { return project.protocol.scheme.contexts; }
    [[nodiscard]] QString fingerprint() const { return experimentFingerprint(*dataset, protocol()); }
    [[nodiscard]] DetectorSetup setupFor(const RunSpec& spec, Device device) const;
};

/// Both throw Error, naming the file and the cause.
Experiment openExperiment(const QString& projectPath, JobControl& control);
Experiment createExperiment(const QString& projectPath, std::shared_ptr<const Dataset> dataset, Protocol protocol);

/// Where the project expects its data, if it is not there. Otherwise empty.
QString lostDataOf(const QString& projectPath);
/// Opens the project with its data at another place, and saves that. Throws Error for data that none of its runs saw.
Experiment relocateData(const QString& projectPath, const QString& dataPath, JobControl& control);

/// A new project with the default protocol, in a folder of `library` that is named after the data.
Experiment createInLibrary(const QString& library, std::shared_ptr<const Dataset> dataset);
/// The first project in `library` for the data at `dataPath`, or a new one.
Experiment openInLibrary(const QString& library, const QString& dataPath, JobControl& control);

} // namespace oddscope
