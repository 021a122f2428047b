#pragma once

#include "core/detectors/projection.h"
#include "core/numeric/job_control.h"
#include "core/numeric/points.h"

#include <ATen/ATen.h>

namespace oddscope {

/// The leading axes of rows that are centred already, [width, at most `count`], and the share of all variance along
/// each.
std::pair<at::Tensor, at::Tensor> principalAxes(const at::Tensor& centred, std::size_t count);

/// These do the work of principalComponents() and nearestNeighbours().
Components componentsOf(const Points& points, std::size_t count);
Neighbours neighboursAmong(const Points& points, std::size_t count, JobControl& control);

} // namespace oddscope
