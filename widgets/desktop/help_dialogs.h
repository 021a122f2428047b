#pragma once

#include <QWidget>

namespace oddscope {

// Neither is modal, and each deletes itself when it is closed.

/// The log, which follows new lines and can be copied.
void showLog(QWidget& parent);
/// The versions, the devices, the licence and the papers.
void showAbout(QWidget& parent);

} // namespace oddscope
