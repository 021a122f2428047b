#pragma once

#include "core/data/protocol.h"

namespace oddscope {

/// The contents of project.toml.
struct ProjectFile {
    /// Absolute, or relative to the project's folder.
    QString dataPath;
    Protocol protocol;
    /// As Dataset::features.
    SettingValues features{};

    bool operator==(const ProjectFile&) const = default;
};

QByteArray toToml(const ProjectFile& project);
/// Throws Error with the line or key at fault.
ProjectFile fromToml(const QByteArray& text);

} // namespace oddscope
