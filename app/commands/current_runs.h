#pragma once

#include "core/experiment/run_result.h"

namespace oddscope {

/// The experiment's current runs. Tells the user of any that are damaged or outdated, or that there are none.
RunList currentRunsOf(const Experiment& experiment);

} // namespace oddscope
