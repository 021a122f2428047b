#pragma once

#include <QString>

namespace oddscope {

/// Adds a line to the log of this process, which keeps the last few thousand. Any thread may call it.
void addToLog(const QString& line);
/// From now on Qt's own warnings go there too.
void logQtMessages();
/// The versions, and then each line after its time.
QString logText();

} // namespace oddscope
