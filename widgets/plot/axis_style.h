#pragma once

#include "widgets/plot/figure.h"

#include <QFont>

#include <qcustomplot.h>

namespace oddscope {

/// All but its range. Without `hasGrid`, no lines cross the plot.
void styleAxis(QCPAxis& axis, const Figure::Axis& spec, const QFont& font, bool hasGrid);
/// To the whole of its range, or of the data.
void fitAxis(QCPAxis& axis, const Figure::Axis& spec);

} // namespace oddscope
