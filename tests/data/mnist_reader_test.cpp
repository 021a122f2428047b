#include "core/data/load.h"
#include "core/numeric/random.h"
#include "tests/support/fixtures.h"

using namespace oddscope;
using namespace oddscope::testing;

namespace {

using Files = QMap<QString, QByteArray>;

constexpr const char* trainImages = "train-images-idx3-ubyte";
constexpr const char* trainLabels = "train-labels-idx1-ubyte";
constexpr const char* testImages = "t10k-images-idx3-ubyte";

Files cleanFiles()
{
    return ToyImages{.trainingCount = 30, .testCount = 10}.files();
}

Files renamed(const std::function<QString(QString)>& rename, bool gzip = false)
{
    Files files;
    const Files clean = cleanFiles();
    for (auto file = clean.begin(); file != clean.end(); ++file) {
        files[rename(file.key())] = gzip ? gzipped(*file) : *file;
    }
    return files;
}

std::shared_ptr<const Dataset> loadFiles(const Files& files, const QString& opened = {})
{
    const QTemporaryDir folder;
    writeFiles(folder.path(), files);
    return load(folder.filePath(opened));
}

} // namespace

class MnistReaderTest : public QObject {
    Q_OBJECT

private slots:
    void readsValuesLabelsAndParts()
    {
        const auto dataset = loadFiles({{trainImages, idxBytes({2, 1, 3}, QByteArray::fromHex("0033ff010203"))},
                                        {trainLabels, idxBytes({2}, QByteArray::fromHex("0a02"))},
                                        {testImages, idxBytes({1, 1, 3}, QByteArray::fromHex("ffff00"))},
                                        {"t10k-labels-idx1-ubyte", idxBytes({1}, QByteArray::fromHex("0a"))}});
        QCOMPARE(dataset->imageSize, QSize(3, 1));
        QVERIFY(std::ranges::equal(dataset->samples.frames(SampleId(0)), std::vector{0.0F, 0.2F, 1.0F}));
        QCOMPARE(dataset->names, (QStringList{"train/0", "train/1", "test/0"}));
        QCOMPARE(dataset->parts, (std::vector{Part::Training, Part::Training, Part::Test}));
        QCOMPARE(dataset->columns.front().values, (QStringList{"2", "10"}));
        QCOMPARE(dataset->columns.front().codes, (std::vector{1, 0, 1}));
    }

    void everyLayoutGivesTheSameData_data()
    {
        QTest::addColumn<Files>("files");
        QTest::addColumn<QString>("opened");
        const Files zipped = renamed([](const QString& name) { return name + ".gz"; }, true);
        QTest::newRow("gzipped") << zipped << "";
        Files inParts = cleanFiles();
        const QByteArray whole = inParts[trainImages];
        inParts[trainImages] = gzipped(whole.first(1001)) + gzipped(whole.sliced(1001)) + QByteArray(512, 0);
        QTest::newRow("gzipped in two parts, and padded") << inParts << "";
        QTest::newRow("unpacked by a browser") << renamed([](const QString& name) { return name + ".gz"; }) << "";
        QTest::newRow("dotted") << renamed([](QString name) { return name.replace("-idx", ".idx"); }) << "";
        QTest::newRow("upper case") << renamed([](const QString& name) { return name.toUpper(); }) << "";
        QTest::newRow("under raw") << renamed([](const QString& name) { return "MNIST/raw/" + name; }) << "";
        QTest::newRow("other scripts") << renamed([](const QString& name) { return "Lüfter 昨天/" + name; }) << "";
        QTest::newRow("one file opened") << cleanFiles() << trainLabels;
        Files cluttered = zipped;
        cluttered.insert(cleanFiles());
        cluttered.insert(renamed([](const QString& name) { return "._" + name; }));
        cluttered[".DS_Store"] = "x";
        QTest::newRow("both forms and clutter") << cluttered << "";
    }

    void everyLayoutGivesTheSameData()
    {
        QFETCH(Files, files);
        QFETCH(QString, opened);
        QCOMPARE(loadFiles(files, opened)->fingerprint, loadFiles(cleanFiles())->fingerprint);
    }

    void severalSetsNeedAChoice()
    {
        const QTemporaryDir folder;
        writeFiles(folder.path(), renamed([](const QString& name) { return "digits-" + name; }));
        writeFiles(folder.path(), ToyImages().files());
        VERIFY_CONTAINS(errorOf([&] { load(folder.path()); }), "several data sets");
        const auto dataset = load(folder.filePath(QString("digits-") + trainImages));
        QCOMPARE(dataset->size(), 40U);
        QCOMPARE(load(dataset->path)->fingerprint, dataset->fingerprint);
    }

    void faultsNameTheFileAndTheCause_data()
    {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("cause");
        const QByteArray images = cleanFiles()[trainImages];
        const QByteArray zipped = gzipped(images);
        QByteArray badChecksum = zipped;
        badChecksum[zipped.size() - 6] ^= 1;
        const auto add = [](const char* row, const QString& name, const QByteArray& bytes, const QString& cause) {
            QTest::newRow(row) << name << bytes << cause;
        };
        add("empty", trainImages, {}, "is empty");
        add("web page", trainImages, "<!DOCTYPE html><html>404</html>", "web page");
        add("nonsense", trainImages, "label,pixel1,pixel2", "not an IDX file");
        add("cut in the header", trainImages, images.first(10), "truncated");
        add("cut by a byte", trainImages, images.chopped(1), "truncated");
        add("cut gzip", trainImages, zipped.first(zipped.size() / 2), "truncated");
        add("gzip without its end", trainImages, zipped.chopped(3), "truncated");
        add("gzip checksum", trainImages, badChecksum, "damaged");
        add("too long", trainImages, images + 'x', "more data");
        add("2^31 images", trainImages, idxBytes({1U << 31U, 28, 28}, "x"), "limit");
        add("overflowing size", trainImages, idxBytes({~0U, ~0U, ~0U}, "x"), "limit");
        add("large claim in a small gzip", trainImages, gzipped(idxBytes({1'000'000, 28, 28}, "x")), "truncated");
        add("no images", trainImages, idxBytes({0, 8, 8}, {}), "no data");
        add("floats", trainImages, QByteArray(images).replace(2, 1, "\x0d"), "unsigned bytes");
        add("labels for images", trainImages, cleanFiles()[trainLabels], "should hold images");
        add("images for labels", trainLabels, images, "should hold labels");
        add("too few labels", trainLabels, idxBytes({2}, "ab"), "2 labels, but train-images-idx3-ubyte holds 30");
        add("other image size", testImages, idxBytes({10, 2, 2}, QByteArray(40, 0)), "2 x 2 pixels");
    }

    void faultsNameTheFileAndTheCause()
    {
        QFETCH(QString, name);
        QFETCH(QByteArray, bytes);
        QFETCH(QString, cause);
        Files files = cleanFiles();
        files[name] = bytes;
        const QString message = errorOf([&] { loadFiles(files); });
        VERIFY_CONTAINS(message, name + ": ");
        VERIFY_CONTAINS(message, cause);
    }

    void aDamagedGzipNeverLoadsAsOtherData()
    {
        const QString fingerprint = loadFiles(cleanFiles())->fingerprint;
        const QByteArray zipped = gzipped(cleanFiles()[trainImages]);
        Random random(0, "damage");
        for (int trial = 0; trial < 100; ++trial) {
            Files files = cleanFiles();
            files[trainImages] = zipped;
            files[trainImages][static_cast<qsizetype>(random.below(zipped.size()))] ^=
                static_cast<char>(1U << random.below(8));
            QString loaded;
            const QString message = errorOf([&] { loaded = loadFiles(files)->fingerprint; });
            QVERIFY2(loaded == fingerprint || message.contains(trainImages), qPrintable(message));
        }
    }

    void missingThingsAreNamed()
    {
        Files files = cleanFiles();
        files.remove(trainLabels);
        VERIFY_CONTAINS(errorOf([&] { loadFiles(files); }), "train-labels-idx1-ubyte is missing");
        VERIFY_CONTAINS(errorOf([] { loadFiles({{"notes.txt", "x"}}); }), "holds no data");
        VERIFY_CONTAINS(errorOf([] { loadFiles({}, "gone"); }), "gone: there is no such file");
    }

    void aTestImageAmongTheTrainingImagesIsKeptOut()
    {
        Files files = cleanFiles();
        files[trainImages].replace(16 + (5 * 64), 64, files[testImages].mid(16 + (2 * 64), 64));
        const auto dataset = loadFiles(files);
        QCOMPARE(dataset->parts[5], Part::LeftOut);
        QCOMPARE(dataset->problems.size(), 1U);
        VERIFY_CONTAINS(dataset->problems.front().cause, "test/2");
    }

    void loadingCanBeCancelled()
    {
        const QTemporaryDir folder;
        JobControl control;
        control.cancel();
        QVERIFY_THROWS_EXCEPTION(Cancelled, loadDataset(ToyImages().writeTo(folder.path()), control));
    }

    void readsRealMnist()
    {
        if (realData("mnist").isEmpty()) {
            QSKIP("ODDSCOPE_TEST_DATA is not set");
        }
        const auto dataset = load(realData("mnist"));
        QCOMPARE(dataset->title, "MNIST");
        QCOMPARE(dataset->count(Part::Training), 60'000U);
        QCOMPARE(dataset->columns.front().counts(),
                 (std::vector{6903, 7877, 6990, 7141, 6824, 6313, 6876, 7293, 6825, 6958}));
    }
};

QTEST_GUILESS_MAIN(MnistReaderTest)
#include "mnist_reader_test.moc"
