#include "core/data/files.h"
#include "tests/support/fixtures.h"
#include "tests/support/http_server.h"

#include <QDir>

using namespace oddscope;
using namespace oddscope::testing;

namespace {

struct Download {
    QString fetch()
    {
        return errorOf([this] { downloadFiles(server.remoteFiles(), folder.path(), control); });
    }

    [[nodiscard]] QStringList names() const { return QDir(folder.path()).entryList(QDir::Files); }
    [[nodiscard]] bool isComplete() const
    {
        return names() == QStringList{"a.gz"} && readFile(folder.filePath("a.gz")) == contents;
    }

    QByteArray contents = QByteArray("0123456789abc").repeated(5000);
    HttpServer server{{{"a.gz", contents}}};
    QTemporaryDir folder;
    JobControl control;
};

} // namespace

class DownloadTest : public QObject {
    Q_OBJECT

private slots:
    void fetchesOnce()
    {
        Download download;
        download.fetch();
        download.fetch();
        QVERIFY(download.isComplete());
        QCOMPARE(download.server.requestedOffsets.size(), 1);
    }

    void continuesAfterABreak()
    {
        for (const bool honoursRanges : {true, false}) {
            Download download;
            download.server.honoursRanges = honoursRanges;
            download.server.statesLength = honoursRanges;
            download.server.cutAfter = 20'000;
            VERIFY_CONTAINS(download.fetch(), "Could not download a.gz");
            QCOMPARE(download.names(), QStringList{"a.gz.part"});
            download.server.cutAfter = -1;
            download.fetch();
            QVERIFY(download.isComplete());
            QCOMPARE(download.server.requestedOffsets.back(), 20'000);
        }
    }

    void aCompletePartIsOnlyChecked()
    {
        Download download;
        writeFile(download.folder.filePath("a.gz.part"), download.contents);
        download.fetch();
        QVERIFY(download.isComplete());
    }

    void aWrongChecksumKeepsNothing()
    {
        Download download;
        download.server.files["a.gz"][7] = 'x';
        VERIFY_CONTAINS(download.fetch(), "wrong checksum");
        QCOMPARE(download.names(), QStringList());
    }

    void anErrorPageIsNotSaved()
    {
        Download download;
        download.server.files.clear();
        VERIFY_CONTAINS(download.fetch(), "Not Found");
        QCOMPARE(QFileInfo(download.folder.filePath("a.gz.part")).size(), 0);
    }

    void aStalledDownloadCanBeCancelled()
    {
        Download download;
        download.server.cutAfter = 100;
        download.server.hangsAtCut = true;
        connect(&download.server, &QTcpServer::newConnection, [&download] { download.control.cancel(); });
        QVERIFY_THROWS_EXCEPTION(Cancelled, download.fetch());
    }
};

QTEST_GUILESS_MAIN(DownloadTest)
#include "download_test.moc"
