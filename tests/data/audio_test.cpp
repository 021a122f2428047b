#include "core/data/audio/feature_cache.h"
#include "core/data/audio/synthetic_machines.h"
#include "core/data/files.h"
#include "core/data/load.h"
#include "tests/support/fixtures.h"
#include "tests/support/sounds.h"

#include <QDirIterator>

#include <filesystem>
#include <sndfile.h>

using namespace oddscope;
using namespace oddscope::testing;

namespace {

std::vector<float> framesOf(const QString& path, SettingValues changes = {})
{
    changes.emplace("rate", "16000");
    std::vector<float> frames;
    Extractor(featureSettings(changes)).extract({.path = path, .name = path, .bytes = QFileInfo(path).size()}, frames);
    return frames;
}

struct Folder : QTemporaryDir {
    explicit Folder(const Files& files)
    {
        qputenv("XDG_CACHE_HOME", cache.path().toUtf8());
        writeFiles(path(), files);
    }

    [[nodiscard]] std::shared_ptr<const Dataset> read(const SettingValues& features = {}) const
    {
        JobControl control;
        return loadDataset(path(), control, features);
    }

    [[nodiscard]] QString cacheFile() const
    {
        return QDirIterator(cache.path(), QDir::Files, QDirIterator::Subdirectories).next();
    }

    QTemporaryDir cache;
};

std::ptrdiff_t loudestBand(const Dataset& dataset, const QString& name)
{
    const auto frame = dataset.samples.frames(SampleId(dataset.names.indexOf(name))).subspan(5 * 64UL, 64);
    return std::ranges::max_element(frame) - frame.begin();
}

} // namespace

class AudioTest : public QObject {
    Q_OBJECT

private slots:
    void logMelEqualsLibrosa()
    {
        if (realData("reference").isEmpty()) {
            QSKIP("ODDSCOPE_TEST_DATA is not set");
        }
        const QString original = realData("mimii-original/-6_dB_valve/valve/id_02/normal/00000000.wav");
        for (const auto& [preset, file] :
             {std::pair("mimii", "reference/logmel-64-reflect.csv"), {"dcase2023", "reference/logmel-128-zeros.csv"}}) {
            const std::vector<float> frames = framesOf(original, {{"preset", preset}});
            const QByteArrayList expected = readFile(realData(file)).trimmed().replace('\n', ',').split(',');
            QCOMPARE(std::ssize(frames), expected.size());
            float worst = 0;
            for (qsizetype i = 0; i < expected.size(); ++i) {
                worst = std::max(worst, std::abs(frames[i] - expected[i].toFloat()));
            }
            qInfo() << preset << "differs by at most" << worst << "dB";
            QCOMPARE_LE(worst, 0.01F);
        }
        QCOMPARE(framesOf(realData("mimii/-6_dB/valve/id_02/normal/00000000.flac")), framesOf(original));
    }

    void badFilesAreListedAndTheRestLoad()
    {
        std::vector<float> withNan = tone(440, 16'000, 0.5);
        withNan[5000] = std::numeric_limits<float>::quiet_NaN();
        const QByteArray flac = soundBytes(tone(440, 16'000, 2), 16'000, 1, SF_FORMAT_FLAC | SF_FORMAT_PCM_16);
        const Folder folder({{"good.wav", anyClip(1)},
                             {"good.flac", flac},
                             {"silence.wav", soundBytes(std::vector<float>(8000), 16'000)},
                             {"cut.wav", anyClip(2).chopped(500)},
                             {"cut.flac", flac.first(flac.size() * 3 / 4)},
                             {"empty.wav", {}},
                             {"page.wav", "<html>Not found</html>"},
                             {"nan.wav", soundBytes(withNan, 16'000)},
                             {"short.wav", soundBytes(std::vector<float>(100, 0.1F), 16'000)},
                             {"broken.zip", "PK"}});
        const auto dataset = folder.read();
        QCOMPARE(dataset->names, (QStringList{"good.flac", "good.wav", "silence.wav"}));
        QMap<QString, QString> causes;
        for (const Problem& problem : dataset->problems) {
            causes[problem.where] = problem.cause;
        }
        for (const auto& [name, cause] : {std::pair("cut.wav", "truncated"),
                                          {"cut.flac", "truncated"},
                                          {"empty.wav", "empty"},
                                          {"page.wav", "not a sound file"},
                                          {"nan.wav", "not finite"},
                                          {"short.wav", "100 samples"},
                                          {"broken.zip", "damaged"}}) {
            VERIFY_CONTAINS(causes.take(name), cause);
        }
        QVERIFY(causes.isEmpty());
        QVERIFY(std::ranges::all_of(dataset->samples.frames(SampleId(2)),
                                    [](float value) { return std::abs(value + 156.536F) < 0.01F; }));
        VERIFY_CONTAINS(errorOf([] { static_cast<void>(Folder({{"only.wav", "x"}}).read()); }),
                        "only.wav is not a sound file");
    }

    void anotherRateIsResampledAndTheChosenChannelUsed()
    {
        std::vector<float> stereo;
        const std::vector<float> right = tone(3000, 44'100, 0.5);
        for (const float left : tone(500, 44'100, 0.5)) {
            stereo.insert(stereo.end(), {left, right[stereo.size() / 2]});
        }
        const Folder folder({{"a stereo.wav", soundBytes(stereo, 44'100, 2)},
                             {"low.wav", soundBytes(tone(500, 16'000, 0.5), 16'000)},
                             {"high.wav", soundBytes(tone(3000, 16'000, 0.5), 16'000)}});
        const auto left = folder.read();
        QCOMPARE(left->features.integer("rate"), 16'000);
        QCOMPARE(left->samples.rowCount(SampleId(0)), left->samples.rowCount(SampleId(1)));
        QCOMPARE(loudestBand(*left, "a stereo.wav"), loudestBand(*left, "low.wav"));
        const auto second = folder.read({{"channel", "1"}});
        QCOMPARE(loudestBand(*second, "a stereo.wav"), loudestBand(*left, "high.wav"));
        VERIFY_CONTAINS(second->problems.front().cause, "no channel 1");
    }

    void settingsThatCannotWorkAreNamed()
    {
        const Folder folder({{"a.wav", anyClip(0)}});
        for (const auto& [key, value] :
             {std::pair("bands", "500"), {"fft", "32"}, {"clip_seconds", "0.01"}, {"colour", "red"}}) {
            const SettingValues change{{key, value}};
            VERIFY_CONTAINS(errorOf([&] { static_cast<void>(folder.read(change)); }), key);
        }
    }

    void aLongRecordingIsCutIntoClipsOfOneOrigin()
    {
        std::vector<float> samples = tone(500, 16'000, 1);
        samples.append_range(tone(3000, 16'000, 1.3));
        const Folder folder({{"long.wav", soundBytes(samples, 16'000)}});
        const auto dataset = folder.read({{"clip_seconds", "1"}});
        QCOMPARE(dataset->names, (QStringList{"long.wav#0", "long.wav#1"}));
        QCOMPARE(dataset->origins[0], dataset->origins[1]);
        QVERIFY(dataset->problems.empty());
        QVERIFY(loudestBand(*dataset, "long.wav#0") < loudestBand(*dataset, "long.wav#1"));
        QCOMPARE(Extractor(dataset->features).waveOf(dataset->clips[1]).samples, tone(3000, 16'000, 1));
    }

    void truncationIsSeenInEveryFormatThatShowsIt()
    {
        for (const auto& [name, format] : {std::pair("w64", SF_FORMAT_W64 | SF_FORMAT_PCM_16),
                                           {"rf64", SF_FORMAT_RF64 | SF_FORMAT_PCM_16},
                                           {"ogg", SF_FORMAT_OGG | SF_FORMAT_VORBIS},
                                           {"opus", SF_FORMAT_OGG | SF_FORMAT_OPUS}}) {
            const QByteArray whole = soundBytes(syntheticMachineSound(0, 0, false, 5).samples, 16'000, 1, format);
            const auto dataset =
                Folder({{QString("cut.") + name, whole.left(whole.size() * 2 / 3)}, {QString("whole.") + name, whole}})
                    .read();
            QCOMPARE(dataset->names, QStringList{QString("whole.") + name});
        }
    }

    void aCopyElsewhereTakesItsFramesFromTheCache()
    {
        const Folder folder({{"a.wav", anyClip(0)}});
        QVERIFY(folder.read()->samples.frames(SampleId(0)).front() != 0);
        writeFile(folder.cacheFile(), readFile(folder.cacheFile()).replace(0, 4, QByteArray(4, 0)));
        const QTemporaryDir other;
        writeFiles(other.path(), {{"renamed.wav", anyClip(0)}});
        QCOMPARE(load(other.path())->samples.frames(SampleId(0)).front(), 0.0F);
    }

    void theCacheFollowsTheFilesAndSurvivesDamage()
    {
        const Folder folder({{"a.wav", anyClip(0)}, {"b.wav", anyClip(1)}});
        const auto first = folder.read();
        // A file that is written anew loses its other names.
        const std::filesystem::path cache = folder.cacheFile().toStdString();
        const QTemporaryDir aside;
        std::filesystem::create_hard_link(cache, aside.filePath("link").toStdString());
        QCOMPARE(folder.read()->fingerprint, first->fingerprint);
        QCOMPARE(std::filesystem::hard_link_count(cache), 2U);

        writeFiles(folder.path(), {{"a.wav", anyClip(2)}});
        const auto second = folder.read();
        QVERIFY(second->fingerprint != first->fingerprint);
        QVERIFY(std::ranges::equal(second->samples.frames(SampleId(0)), framesOf(folder.filePath("a.wav"))));
        QVERIFY(std::ranges::equal(second->samples.frames(SampleId(1)), first->samples.frames(SampleId(1))));
        writeFile(folder.cacheFile(), readFile(folder.cacheFile()).mid(100));
        QCOMPARE(folder.read()->fingerprint, second->fingerprint);
    }
};

QTEST_GUILESS_MAIN(AudioTest)
#include "audio_test.moc"
