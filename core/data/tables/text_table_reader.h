#pragma once

#include "core/data/dataset.h"
#include "core/numeric/job_control.h"

class QIODevice;

namespace oddscope {

/// Reads ARFF, or text with commas, semicolons, tabs, bars or spaces between its cells. A row that does not fit the
/// others becomes a problem. Throws Error with the cause alone.
Dataset readTextTable(QIODevice& file, const Settings& settings, JobControl& control);

} // namespace oddscope
