#pragma once

#include "core/data/download.h"

#include <QMap>
#include <QTcpServer>

namespace oddscope::testing {

/// Serves files on loopback while the event loop runs.
class HttpServer : public QTcpServer {
public:
    explicit HttpServer(QMap<QString, QByteArray> served);

    /// With the checksums that the files had at the start.
    [[nodiscard]] const std::vector<RemoteFile>& remoteFiles() const { return m_remoteFiles; }

    QMap<QString, QByteArray> files;
    bool honoursRanges = true;
    /// Each response ends after this many bytes of its body; -1 for no limit.
    qsizetype cutAfter = -1;
    /// Without it, a client cannot tell a cut from the end.
    bool statesLength = true;
    bool hangsAtCut = false;
    /// The first byte that each request asked for.
    QList<qsizetype> requestedOffsets;

private:
    void answer(QTcpSocket* socket, const QString& request);

    std::vector<RemoteFile> m_remoteFiles;
};

} // namespace oddscope::testing
