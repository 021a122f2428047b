#pragma once

#include "core/data/dataset.h"
#include "core/numeric/job_control.h"

namespace oddscope {

/// Reads the sounds, or else the PNG and JPEG images, at or below `path`. `features` changes the audio settings that
/// suit the layout. Files that cannot be used become problems. Nothing if there is no such file; throws Error if none
/// of them can be used.
std::optional<Dataset> readFolder(const QString& path, const SettingValues& features, JobControl& control);

} // namespace oddscope
