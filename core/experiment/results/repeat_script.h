#pragma once

#include "core/experiment/experiment.h"
#include "core/experiment/run_result.h"

namespace oddscope {

/// Shell commands that make a project like this one in the folder `repeat`, and train these runs again. Runs that were
/// stopped early are left out.
QString repeatScript(const Experiment& experiment, const RunList& runs);

} // namespace oddscope
