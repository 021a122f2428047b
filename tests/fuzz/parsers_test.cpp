#include "core/data/files.h"
#include "core/numeric/random.h"
#include "tests/fuzz/parsers.h"
#include "tests/support/fixtures.h"

#include <QDir>
#include <QSet>
#include <QTemporaryDir>
#include <QTest>

using namespace oddscope;
using namespace oddscope::testing;

namespace {

QByteArray mutated(QByteArray bytes, Random& random)
{
    for (std::size_t count = 1 + random.below(3); count > 0 && !bytes.isEmpty(); --count) {
        const auto at = static_cast<qsizetype>(random.below(bytes.size()));
        const auto length = 1 + static_cast<qsizetype>(random.below(12));
        switch (random.below(4)) {
        case 0:
            bytes[at] = static_cast<char>(random.below(256));
            break;
        case 1:
            bytes[at] = static_cast<char>('0' + random.below(10));
            break;
        case 2:
            bytes.remove(at, length);
            break;
        default:
            bytes.insert(at, bytes.mid(static_cast<qsizetype>(random.below(bytes.size())), length));
        }
    }
    return bytes;
}

} // namespace

class ParsersTest : public QObject {
    Q_OBJECT

private slots:
    void aLineOfCommentMarksIsPassedOver()
    {
        QCOMPARE(TableProject("##\n" + pumpTable()).experiment.dataset->fingerprint,
                 TableProject(pumpTable()).experiment.dataset->fingerprint);
    }

    /// Each file in refused/ once crashed the parser whose name it starts with.
    void whatTheFuzzerFoundIsRefused()
    {
        const QTemporaryDir scratch;
        for (const Parser& parser : allParsers()) {
            for (const QFileInfo& file :
                 QDir(ODDSCOPE_SOURCE_DIR "/tests/fuzz/refused").entryInfoList({parser.name + "-*"})) {
                QVERIFY2(errorOf([&] { parser.parse(readFile(file.filePath()), scratch.path()); }) !=
                             "(nothing was thrown)",
                         qPrintable(file.fileName()));
            }
        }
    }

    void damageGivesAResultOrAnError()
    {
        const QTemporaryDir scratch;
        for (const Parser& parser : allParsers()) {
            Random random(0, parser.name.toStdString());
            QSet<QString> outcomes;
            for (const QByteArray& seed : parser.seeds()) {
                // An array's seed is no label, which is what some lengths make of it.
                const QString plain = errorOf([&] {
                    parser.parse(seed + (parser.name == "arrays" && seed.size() % 4 == 0 ? " " : ""), scratch.path());
                });
                QCOMPARE(parser.name + plain, parser.name + "(nothing was thrown)");
                for (int turn = 0; turn < 250; ++turn) {
                    outcomes << errorOf([&] { parser.parse(mutated(seed, random), scratch.path()); });
                }
            }
            QVERIFY2(outcomes.size() > (parser.name == "cache" ? 1 : 2) || parser.name == "names",
                     qPrintable(parser.name));
        }
    }
};

QTEST_GUILESS_MAIN(ParsersTest)
#include "parsers_test.moc"
