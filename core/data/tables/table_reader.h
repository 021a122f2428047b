#pragma once

#include "core/data/dataset.h"
#include "core/numeric/job_control.h"

namespace oddscope {

/// Those of the files that readTable() takes.
const QStringList& tableSuffixes();

/// Reads a file of separated text, ARFF or NumPy arrays. `changes` are to tableSpecs(). Throws Error, naming the file
/// and the cause.
Dataset readTable(const QString& path, const SettingValues& changes, JobControl& control);

} // namespace oddscope
