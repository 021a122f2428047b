#include "core/data/audio/feature_cache.h"
#include "core/data/audio/feature_settings.h"
#include "core/data/protocol_review.h"
#include "core/data/split.h"
#include "tests/support/fixtures.h"
#include "tests/support/sounds.h"

#include <QBuffer>
#include <QImage>
#include <QStringEncoder>

#include <ranges>

using namespace oddscope;
using namespace oddscope::testing;

namespace {

std::shared_ptr<const Dataset> loadFiles(const Files& files, const QString& opened = {})
{
    const QTemporaryDir folder;
    qputenv("XDG_CACHE_HOME", folder.filePath("cache").toUtf8());
    writeFiles(folder.filePath("data"), files);
    QFile::link(folder.filePath("data"), folder.filePath("data/loop"));
    return load(folder.filePath("data/" + opened));
}

Files clipsNamed(const QStringList& names)
{
    Files files;
    for (const QString& name : names) {
        files[name] = anyClip(static_cast<int>(files.size()));
    }
    return files;
}

/// Each sample's value.
QStringList valuesOf(const Dataset& dataset, const QString& name)
{
    const Column& column = columnNamed(dataset, name);
    auto values = column.codes | std::views::transform([&](int code) { return column.values[code]; }) |
                  std::ranges::to<QStringList>();
    return values;
}

std::array<int, 4> countsOf(const Dataset& dataset, const Protocol& protocol)
{
    const ContextCounts counts = reviewProtocol(dataset, protocol).counts.at(0);
    return {counts.training, counts.validation, counts.testNormal, counts.testNovel};
}

} // namespace

class FoldersTest : public QObject {
    Q_OBJECT

private slots:
    void mimiiIsRecognisedAtAnyLevel()
    {
        for (const QString opened : {"", "-6_dB", "-6_dB/fan", "-6_dB/fan/id_00"}) {
            const auto dataset = loadFiles(machineFiles("-6_dB/"), opened);
            const Protocol protocol = defaultProtocol(*dataset);
            QCOMPARE(protocol.scheme.names().front(), "fan id_00");
            QCOMPARE(valuesOf(*dataset, "snr").front(), "-6 dB");
            QCOMPARE(countsOf(*dataset, protocol), (std::array{5, 1, 3, 3}));
        }
    }

    void everySpellingOfTheSnrIsRead()
    {
        for (const auto& [folder, snr] : {std::pair("min6dB", "-6 dB"),
                                          {"6_dB_pump", "6 dB"},
                                          {"-6dB_fan", "-6 dB"},
                                          {"mimii_-6_dB", "-6 dB"},
                                          {"0 dB", "0 dB"},
                                          {"SNR-6dB", "-6 dB"},
                                          {"SNR+6dB", "6 dB"},
                                          {"snr0dB", "0 dB"},
                                          {"neg6dB", "-6 dB"},
                                          {"pump-0dB", "0 dB"}}) {
            QCOMPARE(valuesOf(*loadFiles(clipsNamed({QString(folder) + "/fan/id_00/normal/0.wav"})), "snr").front(),
                     snr);
        }
    }

    void aHyphenBesideADoubleOneIsNoMinus()
    {
        const auto dataset = loadFiles(clipsNamed({"a--6dB/fan/id_00/normal/0.wav", "a-6dB/fan/id_00/normal/0.wav"}));
        QCOMPARE(valuesOf(*dataset, "snr"), (QStringList{"-6 dB", "6 dB"}));
    }

    void anArchiveBesideItsContentsIsReadOnce()
    {
        Files files = machineFiles();
        files["pack.zip"] = zipped(files);
        QCOMPARE(loadFiles(files)->size(), 24U);
        QCOMPARE(loadFiles({{"pack.zip", files["pack.zip"]}, {"pack/notes.txt", "x"}})->size(), 24U);
    }

    void straysAndSamplesInNoContextAreReported()
    {
        Files files = machineFiles();
        files["fan/id_00/other/0.wav"] = anyClip(90);
        const auto dataset = loadFiles(files);
        QCOMPARE(dataset->problems.at(0).where, "fan/id_00/other/0.wav");
        VERIFY_CONTAINS(reviewProtocol(*dataset, defaultProtocol(*dataset)).notes.join(' '), "left out: 1.");
    }

    void aTableOutdatesRunsOnlyThroughColumnsInUse()
    {
        const auto fingerprintWith = [](const QByteArray& table) {
            Files files = machineFiles();
            files["notes.csv"] = "file," + table;
            const auto dataset = loadFiles(files);
            return experimentFingerprint(*dataset, defaultProtocol(*dataset));
        };
        QCOMPARE(fingerprintWith("id,score\nfan/id_00/normal/0.wav,7,0.5"), fingerprintWith(""));
        QVERIFY(fingerprintWith("label\nfan/id_00/normal/0.wav,abnormal") != fingerprintWith(""));
    }

    void theTwinOfANoveltyNeverTrains()
    {
        Files files = machineFiles();
        files["fan/id_00/abnormal/twin.wav"] = files["fan/id_00/normal/8.wav"];
        const auto dataset = loadFiles(files);
        for (std::uint32_t seed = 0; seed < 5; ++seed) {
            const Split split =
                makeSplit(*dataset, {.scheme = defaultScheme(*dataset), .split = SplitKind::Random}, seed);
            QCOMPARE(std::ranges::count(split.roles, Role::Novel), 7);
        }
    }

    void wordsInPathsMeanWhatTheySay()
    {
        const auto named = loadFiles(clipsNamed({"a_no_fault.wav", "b_not_ok_1.wav", "mic_test_ok.wav"}));
        QCOMPARE(defaultScheme(*named).contexts.front().novel, QStringList{"not_ok"});
        QCOMPARE(defaultProtocol(*named).split, SplitKind::Random);
        const auto nested = loadFiles(clipsNamed({"test/anomaly/fan/a.wav", "train/fan/b.wav"}));
        QCOMPARE(valuesOf(*nested, "folder1"), (QStringList{"fan", "fan"}));
        QCOMPARE(columnNamed(*nested, "folder1").valueLike("Fan"), "fan");

        Files files = clipsNamed({"a.wav", "b.wav"});
        files["labels.csv"] = "filename,label\na,0\nb,1";
        QCOMPARE(defaultScheme(*loadFiles(files)).contexts.front().novel, QStringList{"1"});
    }

    void contextsAreAddedWithoutTouchingTheOthers()
    {
        const auto dataset = loadFiles(machineFiles());
        ContextScheme scheme = defaultScheme(*dataset);
        scheme.contexts.front().name = "Left";
        scheme.contexts.front().setRole("abnormal", Role::Unused);
        scheme.contexts.pop_back();
        scheme.addContexts(*dataset, scheme.usualRoles(*dataset), [](SampleId /*sample*/) { return true; });
        QCOMPARE(scheme.names(), (QStringList{"Left", "fan id_01"}));
        QCOMPARE(scheme.contexts.back().roleOf("abnormal"), Role::Unused);
    }

    void aZipGivesWhatItsFolderGives()
    {
        const QString fingerprint = loadFiles(machineFiles("-6_dB_fan/"))->fingerprint;
        Files members = machineFiles();
        members["__MACOSX/fan/._0.wav"] = "x";
        Files files{{"-6_dB_fan.zip", zipped(members)}};
        QCOMPARE(loadFiles(files)->fingerprint, fingerprint);
        QCOMPARE(loadFiles(files, "-6_dB_fan.zip")->fingerprint, fingerprint);
        files.first()[files.first().size() / 2] ^= 1;
        VERIFY_CONTAINS(loadFiles(files)->problems.at(0).cause, "cannot be unpacked");
        files.insert(machineFiles("-6_dB_fan/"));
        QCOMPARE(loadFiles(files)->fingerprint, fingerprint);
    }

    void aRecordingStaysOnOneSideAtEverySnr()
    {
        Files files = machineFiles("0_dB/");
        files.insert(machineFiles("6_dB/", 1));
        const auto dataset = loadFiles(files);
        for (const SplitKind kind : {SplitKind::Mimii, SplitKind::Random, SplitKind::Contaminated}) {
            const Split split = makeSplit(*dataset, {.scheme = defaultScheme(*dataset), .split = kind}, 3);
            for (const auto* side : {&split.training, &split.validation, &split.test}) {
                QStringList recordings;
                for (const Case& source : *side) {
                    recordings << dataset->nameOf(source.sample).section('/', 1);
                }
                QVERIFY(!recordings.isEmpty());
                QVERIFY(
                    std::ranges::all_of(recordings, [&](const QString& name) { return recordings.count(name) == 2; }));
                if (side == &split.test && kind == SplitKind::Mimii) {
                    QCOMPARE(recordings.mid(3, 3), (QStringList{"fan/id_00/normal/0.wav", "fan/id_00/normal/1.wav",
                                                                "fan/id_00/normal/2.wav"}));
                }
            }
        }
    }

    void theContaminatedSplitTrainsOnNovelties()
    {
        const auto dataset = loadFiles(machineFiles());
        QCOMPARE(countsOf(*dataset, {.scheme = defaultScheme(*dataset), .split = SplitKind::Contaminated}),
                 (std::array{7, 2, 2, 1}));
    }

    void dcaseNamesBecomeColumns()
    {
        const auto old =
            loadFiles(clipsNamed({"ToyCar/train/normal_id_05_00000000.wav", "ToyCar/train/normal_id_05_00000001.wav",
                                  "ToyCar/test/id_05_00000000.wav", "ToyCar/test/anomaly_id_05_00000000.wav"}),
                      "ToyCar");
        QCOMPARE(old->features.integer("bands"), 128);
        QCOMPARE(defaultScheme(*old).names(), QStringList{"toycar id_05"});
        QCOMPARE(makeSplit(*old, defaultProtocol(*old), 0).roles, (std::vector{Role::Novel, Role::Unused}));

        Files files = clipsNamed({"fan/source_test/section_00_source_test_anomaly_0000.wav",
                                  "fan/train/section_00_target_train_normal_0000_vel_6.wav"});
        files["fan/attributes_00.csv"] =
            "file_name,d1p,d1v\nfan/train/section_00_target_train_normal_0000_vel_6.wav,id,6\n";
        const auto recent = loadFiles(files, "fan");
        QCOMPARE(defaultScheme(*recent).names(), QStringList{"fan section_00"});
        QCOMPARE(recent->features.choice("padding"), "zeros");
        QCOMPARE(recent->parts, (std::vector{Part::Test, Part::Training}));
        QCOMPARE(valuesOf(*recent, "domain"), (QStringList{"source", "target"}));
        QCOMPARE(valuesOf(*recent, "table_id"), (QStringList{"", "6"}));
    }

    void aUsersOwnTreeGivesColumnsWhateverItsClutter()
    {
        Files files =
            clipsNamed({"Lüfter 1/Normal/昨天_day.wav", "Lüfter 1/normal/CLIP_night.WAV", "Lüfter 1/Faulty/c_day.wav",
                        "Pump/normal/a_Day.wav", "Pump/normal/b_day.wav", "Pump/c_day.wav"});
        files.insert({{"Pump/._a.wav", "x"}, {".DS_Store", "x"}, {"__MACOSX/a.wav", "x"}, {"notes.txt", "x"}});
        const auto dataset = loadFiles(files);
        QVERIFY(dataset->problems.empty());
        QCOMPARE(valuesOf(*dataset, "label"), (QStringList{"faulty", "normal", "normal", "", "normal", "normal"}));
        QCOMPARE(columnNamed(*dataset, "name2").values, (QStringList{"day", "night"}));
        const ContextScheme scheme = defaultScheme(*dataset);
        QCOMPARE(scheme.names(), (QStringList{"Lüfter 1", "Pump"}));
        QCOMPARE(scheme.contexts.front().novel, QStringList{"faulty"});
    }

    void aCopyOfATestRecordingIsKeptOutOfTraining()
    {
        Files files = clipsNamed({"train/a.wav", "train/b.wav", "train/c.wav"});
        files["test/other name.wav"] = files["train/b.wav"];
        const auto dataset = loadFiles(files);
        QCOMPARE(dataset->parts, (std::vector{Part::Test, Part::Training, Part::LeftOut, Part::Training}));
        VERIFY_CONTAINS(dataset->problems.at(0).cause, "test/other name.wav, so it is kept out of training");
    }

    void aTableBesideTheFilesAddsColumnsHoweverItIsSaved()
    {
        for (const QByteArray& table :
             QByteArrayList{"file,site\n-,place\na.wav,Ko\xcc\x88ln\nb.wav,\"x,  y\"",
                            "file,Site\na.wav,Köln\nsub/b.wav,\"x, y\"\n",
                            "\xef\xbb\xbfMy recordings\r\n\r\nsite;file\r\n;\r\nelse;gone.wav\r\nKöln; A.WAV\r\nx, "
                            "y;sub\\b.wav\r\n",
                            QStringEncoder(QStringEncoder::Utf16, QStringEncoder::Flag::WriteBom)(
                                u"file\tsite\n./a.wav\tKöln\nb.wav\tx, y")}) {
            Files files = clipsNamed({"a.wav", "sub/b.wav"});
            files["list.csv"] = table;
            QCOMPARE(valuesOf(*loadFiles(files), "site"), (QStringList{"Köln", "x, y"}));
        }
        for (const auto& [table, cause] : {std::pair("file,site\na.wav,x", "any of 2"),
                                           {"x/a.wav,1", "no heading"},
                                           {"file,site\nx/a.wav,K\xf6ln", "UTF-8"}}) {
            Files files = clipsNamed({"x/a.wav", "y/a.wav"});
            files["list.csv"] = table;
            VERIFY_CONTAINS(loadFiles(files)->problems.at(0).cause, cause);
        }
    }

    void aTreeOfImagesLoads()
    {
        Files files{{"cats/broken.png", "x"}};
        for (const auto& [name, side, grey] : {std::tuple("cats/a.png", 128, 255), {"dogs/b.JPG", 30, 0}}) {
            QImage image(side, side / 2, QImage::Format_RGB32);
            image.fill(QColor(grey, grey, grey));
            QBuffer buffer(&files[name]);
            image.save(&buffer, grey > 0 ? "PNG" : "JPG");
        }
        const auto dataset = loadFiles(files);
        QCOMPARE(dataset->imageSize, QSize(64, 32));
        QCOMPARE(valuesOf(*dataset, "folder1"), (QStringList{"cats", "dogs"}));
        QCOMPARE(dataset->samples.frames(SampleId(0)).back(), 1.0F);
        QCOMPARE(dataset->samples.frames(SampleId(1)).back(), 0.0F);
        QCOMPARE(dataset->problems.at(0).where, "cats/broken.png");
    }

    void anArchiveIsNotTakenForAnothersUnpackedFiles()
    {
        Files files = machineFiles();
        files["0_dB_fan.zip"] = zipped(machineFiles());
        files["6_dB_fan.zip"] = zipped(machineFiles({}, 1));
        const auto dataset = loadFiles(files);
        QCOMPARE(dataset->size(), 48U);
        QCOMPARE(dataset->names.filter("6_dB_fan/").size(), 24);
    }

    void anArchiveWithBackslashesHasFolders()
    {
        Files members;
        const Files files = machineFiles();
        for (const auto& [name, bytes] : files.asKeyValueRange()) {
            members[QString(name).replace('/', '\\')] = bytes;
        }
        QCOMPARE(loadFiles({{"pack.zip", zipped(members)}})->fingerprint, loadFiles(files)->fingerprint);
    }

    void aNameThatAllFilesShareCountsLast()
    {
        const auto marked = loadFiles({{"test.zip", zipped(clipsNamed({"test/a.wav", "train/b.wav"}))}}, "test.zip");
        QCOMPARE(marked->parts, (std::vector{Part::Test, Part::Training}));
        QCOMPARE(valuesOf(*loadFiles(clipsNamed({"fault/a_ok.wav", "fault/b_bad.wav", "fault/c.wav"})), "label"),
                 (QStringList{"ok", "bad", "fault"}));
        QCOMPARE(loadFiles(clipsNamed({"train/mic_test_1.wav", "train/b.wav"}))->count(Part::Test), 0U);
        QCOMPARE(defaultProtocol(*loadFiles(clipsNamed({"test/a.wav", "test/b.wav"}))).split, SplitKind::Random);
    }

    void eachFolderMayHaveATableOfItsOwn()
    {
        Files files = clipsNamed({"x/a.wav", "xy/a.wav", "z/a.wav"});
        files["x/list.csv"] = "file,part\na.wav,Train";
        files["xy/list.csv"] = "file,part,label\na.wav,TEST,bad";
        const auto dataset = loadFiles(files);
        QCOMPARE(valuesOf(*dataset, "label"), (QStringList{"normal", "bad", ""}));
        QCOMPARE(dataset->parts, (std::vector{Part::Training, Part::Test, Part::Training}));
    }

    void aFileThatFailedForAMomentIsReadAgain()
    {
        const QTemporaryDir folder;
        qputenv("XDG_CACHE_HOME", folder.filePath("cache").toUtf8());
        const SourceFile file{.path = folder.filePath("a.wav"), .name = "a.wav", .bytes = anyClip(0).size()};
        const auto problem = [&] {
            JobControl control;
            return cachedFeatures(folder.path(), {&file, 1}, featureSettings({{"rate", "16000"}}), control)
                .files.at(0)
                .problem;
        };
        VERIFY_CONTAINS(problem(), "cannot be read");
        writeFiles(folder.path(), {{"a.wav", anyClip(0)}});
        QCOMPARE(problem(), "");
    }

    void anImageLoadsAsAViewerShowsIt()
    {
        QImage drawing(16, 8, QImage::Format_ARGB32);
        drawing.fill(Qt::transparent);
        drawing.setPixelColor(0, 0, Qt::black);
        Files files;
        QBuffer png(&files["a.png"]);
        drawing.save(&png, "PNG");
        const auto dataset = loadFiles(files);
        QCOMPARE(dataset->samples.frames(SampleId(0)).front(), 0.0F);
        QVERIFY(std::abs(dataset->samples.frames(SampleId(0)).back() - 0.5F) < 0.01F);

        QBuffer jpeg;
        drawing.save(&jpeg, "JPG");
        // An Exif block whose one entry says that the camera was held upright.
        const QByteArray exif =
            QByteArray::fromHex("ffe100224578696600004d4d002a00000008000101120003000000010006000000000000");
        QCOMPARE(loadFiles({{"a.jpg", QByteArray(jpeg.data()).insert(2, exif)}})->imageSize, QSize(8, 16));
    }
};

QTEST_GUILESS_MAIN(FoldersTest)
#include "folders_test.moc"
