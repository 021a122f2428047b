#pragma once

#include "core/detectors/projection.h"
#include "core/numeric/job_control.h"
#include "core/numeric/points.h"

namespace oddscope {

/// These do the work of principalComponents() and nearestNeighbours().
Components componentsOf(const Points& points, std::size_t count);
Neighbours neighboursAmong(const Points& points, std::size_t count, JobControl& control);

} // namespace oddscope
