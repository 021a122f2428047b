#pragma once

#include "core/data/tables/text_layout.h"

namespace oddscope {

/// Whether the text's first line that is no comment declares a relation.
bool isArff(const QByteArray& start);

/// Reads Weka's declarations, and blanks them in `start` so that the rows keep their line numbers. Throws Error, with
/// the cause alone.
TextLayout takeArffHeader(QByteArray& start);

} // namespace oddscope
