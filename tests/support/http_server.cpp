#include "tests/support/http_server.h"

#include <QCryptographicHash>
#include <QRegularExpression>
#include <QTcpSocket>

namespace oddscope::testing {

HttpServer::HttpServer(QMap<QString, QByteArray> served) : files(std::move(served))
{
    listen(QHostAddress::LocalHost);
    for (auto file = files.begin(); file != files.end(); ++file) {
        m_remoteFiles.push_back({.url = QString("http://127.0.0.1:%1/%2").arg(serverPort()).arg(file.key()),
                                 .name = file.key(),
                                 .bytes = file->size(),
                                 .md5 = QCryptographicHash::hash(*file, QCryptographicHash::Md5).toHex()});
    }
    connect(this, &QTcpServer::newConnection, this, [this] {
        QTcpSocket* socket = nextPendingConnection();
        connect(socket, &QTcpSocket::readyRead, this, [this, socket] {
            if (socket->peek(socket->bytesAvailable()).endsWith("\r\n\r\n")) {
                answer(socket, socket->readAll());
            }
        });
    });
}

void HttpServer::answer(QTcpSocket* socket, const QString& request)
{
    const QString name = request.section(' ', 1, 1).mid(1);
    requestedOffsets << QRegularExpression("[Rr]ange: bytes=(\\d+)-").match(request).captured(1).toLongLong();
    const qsizetype offset = honoursRanges ? requestedOffsets.back() : 0;
    QByteArray body = files.value(name).mid(offset);
    QByteArray status = offset > 0 ? "206 Partial Content" : "200 OK";
    if (body.isEmpty()) {
        status = files.contains(name) ? "416 Range Not Satisfiable" : "404 Not Found";
        body = "<html>No.</html>";
    }
    const QByteArray length =
        statesLength ? "Content-Length: " + QByteArray::number(body.size()) + "\r\n" : QByteArray();
    socket->write("HTTP/1.1 " + status + "\r\nConnection: close\r\n" + length + "\r\n" + body.mid(0, cutAfter));
    if (!hangsAtCut) {
        socket->disconnectFromHost();
    }
}

} // namespace oddscope::testing
