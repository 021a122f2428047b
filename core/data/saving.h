#pragma once

#include <QSaveFile>

#include <unistd.h>

namespace oddscope {

/// QSaveFile::commit(), which in Qt 6.4 overlooks a failure of the last buffered write and of the sync. The latter is
/// where a network's disk says that it is full. After a failure, errno has the cause.
inline bool commitWhole(QSaveFile& file)
{
    return file.error() == QSaveFile::NoError && file.flush() && fdatasync(file.handle()) == 0 && file.commit();
}

} // namespace oddscope
