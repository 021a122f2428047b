#include "core/data/dataset.h"
#include "core/project/checkpoint_folder.h"
#include "core/project/decisions.h"
#include "core/project/project_store.h"
#include "core/project/safetensors.h"
#include "tests/support/fixtures.h"
#include "tests/support/shell.h"
#include "tests/support/sounds.h"

#include <QTest>

#include <QtEndian>

using namespace oddscope;
using namespace oddscope::testing;

namespace {

/// The archive, with each member claiming to unpack to so many bytes.
QByteArray claiming(QByteArray archive, quint32 bytes)
{
    for (const auto& [mark, offset] : {std::pair("PK\1\2", 24), {"PK\3\4", 22}}) {
        for (qsizetype at = archive.indexOf(mark); at >= 0; at = archive.indexOf(mark, at + 1)) {
            qToLittleEndian(bytes, archive.data() + at + offset);
        }
    }
    return archive;
}

} // namespace

class LimitsTest : public QObject {
    Q_OBJECT

    Shell m_shell;

    /// With half a gigabyte of memory and ten seconds of processor time.
    [[nodiscard]] Output capped(const QString& commands) const
    {
        return m_shell.script("ulimit -d 500000 && ulimit -t 10 && " + commands);
    }

private slots:
    void whatIsPastALimitIsRefusedInLittleMemory_data()
    {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("commands");
        QTest::addColumn<QString>("cause");
        const auto add = [](const char* name, const QByteArray& bytes, const QString& commands, const QString& cause) {
            QTest::newRow(name) << name << bytes << commands << cause;
        };
        add("toy/t10k-images-idx3-ubyte", idxBytes({1U << 31U, 28, 28}, "x"), "oddscope inspect toy", "over the limit");
        add("wide.csv", QByteArray("1,").repeated(30'000).append("1\n").repeated(3), "oddscope inspect wide.csv",
            "limit of 20000 columns");
        add("long.csv", QByteArray("1,2\n").repeated(600'000), "truncate -s 100G long.csv && oddscope inspect long.csv",
            "past the limit");
        add("line.csv", QByteArray(3'000'000, 'x'), "oddscope inspect line.csv", "too long");
        add("claim.npy", npyBytes("<f4", "999999999999, 99", "x"), "oddscope inspect claim.npy", "truncated");
        add("large.npy", npyBytes("|u1", "100000000, 99", "x"),
            "truncate -s 10G large.npy && oddscope inspect large.npy", "past the limit");
        add("member.npz", claiming(zipped({{"X.npy", "x"}}), 3'000'000'000), "oddscope inspect member.npz",
            "limit of 2000000000 bytes");
        add("bomb.zip", claiming(zipped({{"a.wav", "x"}, {"b.wav", "x"}, {"c.wav", "x"}}), 1'900'000'000),
            "oddscope inspect bomb.zip", "100 times its size");
        add("deep.zip", zipped({{QString("a/").repeated(5000) + "a.wav", anyClip(1)}}), "oddscope inspect deep.zip",
            "limit of 64 folders");
        add(qPrintable(QString("d/").repeated(70) + "a.wav"), anyClip(1), "oddscope inspect d", "limit of 64 folders");
        add("vast/a.png", "P5 20000 20000 255\n", "oddscope inspect vast", "limit of 250000000 pixels");
        add("heavy/a.png", "x", "truncate -s 9G heavy/a.png && oddscope inspect heavy", "larger than the limit");
        add("slow.wav", soundBytes(tone(0.1, 1, 60'000), 1), "oddscope features slow.wav --set rate=16000", "too few");
        add("big/project.toml", "x", "truncate -s 9G big/project.toml && oddscope results big",
            "larger than the limit");
        add("endless/x", "x", "ln -s /dev/zero endless/project.toml && oddscope results endless", "not a plain file");
        add("keys/project.toml", QByteArray("a.").repeated(1'000'000) + "a = 1", "oddscope results keys",
            "limit of 64 levels");
        add("lists/project.toml", "a = " + QByteArray(1'000'000, '['), "oddscope results lists", "nested");
        add("big.safetensors", "x", "truncate -s 9G big.safetensors && oddscope score big.safetensors toy",
            "larger than the limit");
        add("full.npy", npyBytes("|u1", "9000000, 99", "x"), "truncate -s 1G full.npy && oddscope inspect full.npy",
            "ran out of memory");
    }

    void whatIsPastALimitIsRefusedInLittleMemory()
    {
        QFETCH(QString, name);
        QFETCH(QByteArray, bytes);
        QFETCH(QString, commands);
        QFETCH(QString, cause);
        writeFiles(m_shell.path(), {{name, bytes}});
        const Output refused = capped(commands);
        VERIFY_CONTAINS(refused.messages, cause);
        QCOMPARE(refused.status, 1);
    }

    void anArchiveCannotReachOutside()
    {
        const Shell shell;
        writeFiles(shell.path(), {{"outside.wav", anyClip(9)},
                                  {"in/a.zip", zipped({{"../outside.wav", anyClip(1)},
                                                       {"x/../../made.wav", anyClip(2)},
                                                       {shell.filePath("made.wav"), anyClip(3)},
                                                       {"own.wav", anyClip(4)}})}});
        const std::shared_ptr<const Dataset> dataset = load(shell.filePath("in"));
        for (const Clip& clip : dataset->clips) {
            QCOMPARE(clip.file.path, shell.filePath("in/a.zip"));
            QVERIFY(!clip.file.name.contains(".."));
        }
        QCOMPARE(shell.tool("find . -name '*.wav'"), "./outside.wav\n");
    }

    void aProjectCannotWriteOutside()
    {
        const Shell shell;
        shell.tool("mkdir outside && echo mine > outside/file && oddscope new p --data toy");
        const ProjectStore store(shell.filePath("p"));
        shell.tool("cd p && for name in runs trash checkpoints; do ln -s ../outside $name; done; ln -s ../outside/new "
                   "review.json");
        VERIFY_CONTAINS(shell("train p --method iforest").messages, "leads out of the project's folder");
        VERIFY_CONTAINS(errorOf([&] { store.discard("file"); }), "leads out");
        VERIFY_CONTAINS(errorOf([&] { store.restore("file"); }), "leads out");
        VERIFY_CONTAINS(errorOf([&] { changeDecisions(store, {.falseAlarmRate = 0.1}); }), "leads out");
        VERIFY_CONTAINS(CheckpointFolder(store, "key").save(0, {}), "leads out");
        CheckpointFolder(store, ".").remove();
        QCOMPARE(shell.tool("ls -A outside; cat outside/file"), "file\nmine\n");
    }

    void arraysThatShareTheirBytesAreRefused()
    {
        const QByteArray entry = R"({"data_offsets":[0,4],"dtype":"F32","shape":[1]})";
        const QByteArray header = R"({"a":)" + entry + R"(,"b":)" + entry + '}';
        const QByteArray bytes = QByteArray(1, static_cast<char>(header.size())).leftJustified(8, 0) + header + "1234";
        VERIFY_CONTAINS(errorOf([&] { fromSafetensors(bytes); }), "not a valid");
    }
};

QTEST_GUILESS_MAIN(LimitsTest)
#include "limits_test.moc"
