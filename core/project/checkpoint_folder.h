#pragma once

#include "core/numeric/named_arrays.h"
#include "core/project/project_store.h"

namespace oddscope {

/// The checkpoints of one run, by its RunSpec::key(). They only save time, so nothing here throws: one that is
/// damaged, or from another version of the program, counts as absent.
class CheckpointFolder {
public:
    CheckpointFolder(ProjectStore store, const QString& key);

    [[nodiscard]] NamedArrays load(std::size_t network) const;
    /// Returns why it failed, if it did.
    [[nodiscard]] QString save(std::size_t network, const NamedArrays& state) const;
    void remove() const;

private:
    [[nodiscard]] QString pathOf(std::size_t network) const;

    ProjectStore m_store;
    QString m_folder;
};

} // namespace oddscope
