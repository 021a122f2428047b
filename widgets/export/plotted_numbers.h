#pragma once

#include "widgets/plot/figure.h"

namespace oddscope {

/// As CSV, a line for each point of a line or a band, each dot in view, each marker and each cell:
/// panel,part,name,x,y,value
QByteArray plottedNumbersOf(const Figure& figure);

} // namespace oddscope
