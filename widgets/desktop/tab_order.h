#pragma once

#include <QWidget>

namespace oddscope {

/// Makes Tab go through what shows of `root` in the order of its layouts, whatever order the widgets were made in.
void orderTabsAsLaidOut(QWidget& root);

} // namespace oddscope
