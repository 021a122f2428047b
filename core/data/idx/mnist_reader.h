#pragma once

#include "core/data/dataset.h"
#include "core/data/idx/mnist_layout.h"
#include "core/numeric/job_control.h"

namespace oddscope {

/// Training images first, then test images, with pixels divided by 255 and one column, "class".
/// Throws Error, naming the file, if one is damaged or does not match the others.
Dataset readMnist(const MnistFiles& files, JobControl& control);

} // namespace oddscope
