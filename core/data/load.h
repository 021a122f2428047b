#pragma once

#include "core/data/dataset.h"
#include "core/numeric/job_control.h"

namespace oddscope {

/// Recognises the layout at `path` and reads it. Throws Error, naming the file and the cause.
std::shared_ptr<const Dataset> loadDataset(const QString& path, JobControl& control);

} // namespace oddscope
