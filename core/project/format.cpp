#include "core/project/format.h"

#include "core/data/failure.h"

namespace oddscope {

void checkFormatVersion(qint64 version, int newest)
{
    if (version > newest) {
        fail(QObject::tr("it has format %1, from a newer Oddscope. This one reads up to format %2.")
                 .arg(version)
                 .arg(newest));
    }
    if (version < 1) {
        fail(QObject::tr("it has no valid format number."));
    }
}

} // namespace oddscope
