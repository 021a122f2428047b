#include "core/data/download.h"

#include "core/data/failure.h"
#include "core/data/files.h"

#include <QCryptographicHash>
#include <QDir>
#include <QEventLoop>
#include <QNetworkAccessManager>
#include <QNetworkReply>
#include <QTimer>

#include <functional>

namespace oddscope {
namespace {

constexpr int partialContent = 206;
constexpr int rangeNotSatisfiable = 416;
constexpr int stallTimeoutMs = 30'000;
constexpr int pollIntervalMs = 20;

/// Appends the rest of the file to `part`. `report` gets the bytes so far, and may throw to cancel.
void fetchRest(const RemoteFile& file, QFile& part, const std::function<void(qint64)>& report)
{
    QNetworkRequest request(file.url);
    request.setTransferTimeout(stallTimeoutMs);
    // Otherwise Qt would unpack a .gz that a server labels as gzip-encoded.
    request.setRawHeader("Accept-Encoding", "identity");
    if (part.size() > 0) {
        request.setRawHeader("Range", "bytes=" + QByteArray::number(part.size()) + '-');
    }
    QNetworkAccessManager network;
    const std::unique_ptr<QNetworkReply> reply(network.get(request));
    QEventLoop loop;
    QTimer poll;
    QObject::connect(&poll, &QTimer::timeout, &loop, &QEventLoop::quit);
    QObject::connect(reply.get(), &QNetworkReply::finished, &loop, &QEventLoop::quit);
    poll.start(pollIntervalMs);

    int status = 0;
    bool started = false;
    while (!reply->isFinished()) {
        loop.exec();
        status = reply->attribute(QNetworkRequest::HttpStatusCodeAttribute).toInt();
        const QByteArray bytes = reply->readAll();
        if (status / 100 == 2) {
            const bool restarts = !std::exchange(started, true) && status != partialContent;
            if ((restarts && !part.resize(0)) || part.write(bytes) != bytes.size() || !part.flush()) {
                fail(part.fileName(), part.errorString());
            }
        }
        report(part.size());
    }
    if (reply->error() != QNetworkReply::NoError && status != rangeNotSatisfiable) {
        fail(QObject::tr("Could not download %1: %2").arg(file.name, reply->errorString()));
    }
    // Qt sometimes takes a broken connection for the end, and the checksum would then throw away all that came.
    if (part.size() < file.bytes && status != rangeNotSatisfiable) {
        fail(QObject::tr("Could not download %1: the connection closed early.").arg(file.name));
    }
}

QByteArray md5Of(QFile& file, JobControl& control)
{
    QCryptographicHash hash(QCryptographicHash::Md5);
    file.seek(0);
    for (QByteArray block; !(block = file.read(1 << 20)).isEmpty();) {
        control.checkpoint();
        hash.addData(block);
    }
    return hash.result().toHex();
}

} // namespace

void downloadFiles(const std::vector<RemoteFile>& files, const QString& folder, JobControl& control)
{
    makeFolder(folder);
    double total = 0;
    for (const RemoteFile& file : files) {
        total += static_cast<double>(file.bytes);
    }
    qint64 before = 0;
    for (const RemoteFile& file : files) {
        const QString target = QDir(folder).filePath(file.name);
        if (!QFile::exists(target)) {
            QFile part(target + ".part");
            if (!part.open(QIODevice::ReadWrite | QIODevice::Append)) {
                fail(part.fileName(), part.errorString());
            }
            fetchRest(file, part, [&](qint64 received) {
                control.setProgress(static_cast<double>(before + received) / total);
                control.checkpoint();
            });
            if (md5Of(part, control) != file.md5) {
                part.remove();
                fail(QObject::tr("The download of %1 has the wrong checksum and was discarded. Try again.")
                         .arg(file.name));
            }
            if (!part.rename(target)) {
                fail(target, part.errorString());
            }
        }
        before += file.bytes;
    }
}

} // namespace oddscope
