#pragma once

#include "core/project/project_file.h"
#include "core/project/run_record.h"

namespace oddscope {

/// A project's folder. It keeps no state, so any number of threads and processes can use one folder.
/// Every member throws Error, naming the file and the cause.
class ProjectStore {
public:
    /// `path` is the folder or its project.toml.
    explicit ProjectStore(const QString& path);

    [[nodiscard]] const QString& folder() const { return m_folder; }
    [[nodiscard]] bool exists() const;
    /// Of something in the project that is to be written. It fails where a link leads that out of the folder, since a
    /// project may come from anyone.
    [[nodiscard]] QString pathOf(const QString& relative) const;

    /// The folder must be new or empty.
    void create(const ProjectFile& project) const;
    [[nodiscard]] ProjectFile read() const;
    void write(const ProjectFile& project) const;

    [[nodiscard]] QStringList runIds() const;
    [[nodiscard]] RunRecord readRecord(const QString& id) const;
    [[nodiscard]] NamedArrays readWeights(const QString& id) const;
    /// Reads all of the run; readRecord() checks only the size of its weights. Never throws.
    [[nodiscard]] bool isSound(const QString& id) const;
    /// To find out before training that a run could not be stored. It also clears away what killed programs left.
    void requireWritable() const;
    /// The run appears whole, by one rename, or not at all. A sound run with its id stays; a damaged one is discarded.
    void publish(const RunRecord& record, const NamedArrays& weights) const;
    /// Moves the run to the project's trash folder.
    void discard(const QString& id) const;
    /// The names of the runs there.
    [[nodiscard]] QStringList discarded() const;
    /// Moves one of those back, unless its run has been trained again.
    void restore(const QString& name) const;

private:
    [[nodiscard]] QString projectFilePath() const;
    [[nodiscard]] QString runsFolder() const;
    [[nodiscard]] QString makeStagingFolder() const;

    QString m_folder;
};

} // namespace oddscope
