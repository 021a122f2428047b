#pragma once

#include "core/numeric/job_control.h"

#include <QUrl>

#include <vector>

namespace oddscope {

struct RemoteFile {
    QUrl url;
    QString name;
    /// For progress and for telling the user beforehand.
    qint64 bytes = 0;
    QByteArray md5;
};

/// Fetches each file that `folder` lacks, and blocks until done. A file gets its name only once its checksum is right.
/// An interrupted one stays as `<name>.part`, and the next call continues it. Throws Error with the cause.
void downloadFiles(const std::vector<RemoteFile>& files, const QString& folder, JobControl& control);

} // namespace oddscope
