#pragma once

#include "core/experiment/run_result.h"

namespace oddscope {

/// Writes the challenge's score and decision files for each run into a folder of `folder` named after the run. A clip
/// is flagged if it scores above nine tenths of its context's held-out normal clips. Throws Error unless the data has
/// DCASE's layout.
void writeDcaseSubmissions(const RunList& runs, const Experiment& experiment, const QString& folder);

} // namespace oddscope
