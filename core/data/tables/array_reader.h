#pragma once

#include "core/data/dataset.h"
#include "core/numeric/job_control.h"

namespace oddscope {

/// Reads a .npy file, or an .npz file with `X` and perhaps `y` and `context`. Samples by features make a table, and
/// samples by frames by bands make spectrograms without sound. Throws Error with the cause alone.
Dataset readArrays(const QString& path, JobControl& control);

} // namespace oddscope
