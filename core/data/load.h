#pragma once

#include "core/data/dataset.h"
#include "core/numeric/job_control.h"

namespace oddscope {

/// Recognises the layout at `path` and reads it; `features` changes the audio settings, or those for a table's text.
/// Throws Error, naming the file and the cause.
std::shared_ptr<const Dataset> loadDataset(const QString& path, JobControl& control,
                                           const SettingValues& features = {});

/// By its ending.
bool isTableFile(const QString& path);

/// The Dataset::path that loading `path` would give, found without loading.
QString sourcePathOf(const QString& path);

} // namespace oddscope
