#include "core/data/files.h"
#include "core/experiment/results/listings.h"
#include "core/experiment/results/result_tables.h"
#include "core/numeric/random.h"
#include "tests/support/http_server.h"
#include "tests/support/sounds.h"
#include "tests/support/window_driver.h"
#include "widgets/explore/map/case_scatter.h"
#include "widgets/samples/picture_view.h"
#include "widgets/sound/clip_view.h"

#include <QMenu>
#include <QProcess>

using namespace oddscope;
using namespace oddscope::testing;

namespace {

/// PulseAudio on a private socket. With its null sink, `recorder` gives what is played.
class SoundServer {
public:
    SoundServer()
    {
        qputenv("PULSE_SERVER", "unix:" + m_folder.filePath("socket").toUtf8());
        m_server.setEnvironment({"HOME=" + m_folder.path(), "XDG_RUNTIME_DIR=" + m_folder.path()});
        m_server.start("pulseaudio",
                       {"-n", "--exit-idle-time=-1", "--use-pid-file=no", "-L",
                        "module-native-protocol-unix auth-anonymous=1 socket=" + m_folder.filePath("socket"), "-L",
                        "module-null-sink sink_name=void"});
        if (!eventually(
                [] { return QProcess::execute("sh", {"-c", "pactl get-sink-mute void >/dev/null 2>&1"}) == 0; })) {
            throw Error("PulseAudio did not start.");
        }
        recorder.start(
            "parec", {"--device=void.monitor", "--format=s16le", "--channels=1", "--rate=16000", "--latency-msec=20"});
    }

    SoundServer(const SoundServer&) = delete;
    SoundServer& operator=(const SoundServer&) = delete;
    ~SoundServer() { end(); }

    void end()
    {
        for (QProcess* process : {&recorder, &m_server}) {
            process->kill();
            process->waitForFinished();
        }
    }

    /// Waits for a quarter of a second of sound whose pitch is within 3% of `hertz`.
    [[nodiscard]] bool hears(double hertz)
    {
        return eventually([&] {
            while (recorder.bytesAvailable() >= 8000) {
                const QByteArray bytes = recorder.read(8000);
                int crossings = 0;
                for (qsizetype high = 3; high < bytes.size(); high += 2) {
                    crossings += ((bytes[high] ^ bytes[high - 2]) & 0x80) != 0 ? 1 : 0;
                }
                if (std::abs((2 * crossings) - hertz) < 0.03 * hertz) {
                    return true;
                }
            }
            return false;
        });
    }

    QProcess recorder;

private:
    QTemporaryDir m_folder;
    QProcess m_server;
};

/// With the faint noise that any microphone adds.
QByteArray recordingOf(std::vector<float> samples, std::uint32_t seed)
{
    Random noise(seed, "microphone");
    for (float& sample : samples) {
        sample += noise.uniform(-0.003F, 0.003F);
    }
    return soundBytes(samples, 16'000);
}

void tick(QMenu* menu, const QString& text)
{
    const QList<QAction*> actions = menu->actions();
    const auto found = std::ranges::find(actions, text, &QAction::text);
    menu->setActiveAction(actions.at(found - actions.begin()));
    QTest::keyClick(menu, Qt::Key_Return);
}

} // namespace

class SoundTest : public QObject {
    Q_OBJECT

private slots:
    void fromAFolderToHearingTheSuspiciousClip()
    {
        // Only this test plays, because Qt connects to a sound server once per process.
        SoundServer sound;
        const TemporaryHome home;
        Files files;
        for (int clip = 0; clip < 8; ++clip) {
            files[QString("Lüfter 1/normal/%1.wav").arg(clip)] = recordingOf(tone(500 + clip, 16'000, 2), clip);
        }
        std::vector<float> fault = tone(500, 16'000, 1);
        fault.append_range(tone(2000, 16'000, 1));
        files["Lüfter 1/broken/昨天.wav"] = recordingOf(fault, 9);
        files["Lüfter 1/normal/empty.wav"] = {};
        writeFiles(home.filePath("sounds"), files);

        WindowDriver ui;
        ui.open(home.filePath("sounds"));
        QCOMPARE(ui.cell("problems", 0, 0), "Lüfter 1/normal/empty.wav is empty.");
        ui.goTo(PageId::Train);
        ui.typeBriefSettings();
        ui.click("train");
        ui.goTo(PageId::Explore);
        auto& view = ui.get<ClipView>("clip");
        const Player& player = *ui.window().findChild<Player*>();
        VERIFY_CONTAINS(ui.label("inspectedName"), "昨天.wav");
        const ClipPicture& picture = *view.picture();
        QVERIFY(picture.errorByFrame[45] > 10 * picture.errorByFrame[15]);
        const auto errorAt = [&](double hertz) {
            return picture.errorByBand.at(std::ranges::lower_bound(picture.hertz, hertz) - picture.hertz.begin());
        };
        QCOMPARE_GT(errorAt(2000), 2 * errorAt(6000));
        QCOMPARE_GT(picture.worstSeconds, 0.9);
        QVERIFY(picture.worstHertz > 400 && picture.worstHertz < 3000);

        QTest::mouseClick(&view, Qt::LeftButton, {}, {view.xOf(0.5), 100});
        QVERIFY(std::abs(player.position() - 0.5) < 0.01);
        ui.click("play");
        QVERIFY(sound.hears(2000));
        QVERIFY(eventually([&] { return !player.isPlaying(); }));

        QTest::mousePress(&view, Qt::LeftButton, {}, {view.xOf(1.25), 100});
        QTest::mouseRelease(&view, Qt::LeftButton, {}, {view.xOf(1.75), 100});
        QTest::keyClick(&view, Qt::Key_P);
        QVERIFY(eventually([&] { return player.position() > 1.5; }));
        QVERIFY(eventually([&] { return player.position() < 1.5; }));
        QVERIFY(player.isPlaying() && player.position() > 1.2);
        sound.recorder.readAll();
        QVERIFY(sound.hears(2000));
        QTest::keyClick(&view, Qt::Key_N);
        VERIFY_CONTAINS(ui.label("clipCaption"), "Showing normal");
        QVERIFY(sound.hears(504));
        // Each switch closes a sink that has only just been opened.
        for (int turn = 0; turn < 10; ++turn) {
            ui.get<QPushButton>("compare").click();
        }
        QVERIFY(sound.hears(504));
        ui.click("play");
        ui.clickCell("gallery", 1);
        ui.chooseTab("views", "Map");
        auto& map = ui.get<CaseScatter>("map");
        QVERIFY(eventually([&] { return !map.cases().empty(); }));
        const auto faulty = std::ranges::find(map.figure().dots, Role::Novel, &Figure::Dot::role);
        dragThrough(map, {settledPixelOf(map, faulty->place)});
        QVERIFY(sound.hears(2000));
        QVERIFY(eventually([&] { return !player.isPlaying(); }));
        ui.click("play");
        ui.goTo(PageId::Report);
        QVERIFY(!player.isPlaying());
        VERIFY_CONTAINS(QString::fromUtf8(scoresCsv(*ui.document().currentRuns().front(), ui.document().experiment())),
                        ",Lüfter 1/broken/昨天.wav,1,");

        sound.end();
        ui.goTo(PageId::Explore);
        QVERIFY(eventually([&] {
            ui.click("play");
            return ui.label("soundError").contains("sound device");
        }));
        QVERIFY(!player.isPlaying());
    }

    void contextsComeFromColumnsAndCanBeMerged()
    {
        const TemporaryHome home;
        WindowDriver ui(builtInExamples());
        ui.click("example Synthetic machines");
        ui.goTo(PageId::Contexts);
        ui.testModelOf("scheme");
        QCOMPARE(ui.cell("scheme", 3, 0), "synthetic_pump id_01");
        auto& table = ui.get<QTableView>("scheme");
        ui.clickCell("scheme", 0);
        QTest::mouseClick(table.viewport(), Qt::LeftButton, Qt::ControlModifier,
                          table.visualRect(table.model()->index(3, 0)).center());
        ui.click("mergeContexts");
        QCOMPARE(ui.cell("scheme", 0, 0), "synthetic_fan id_00 + synthetic_pump id_01");
        QVERIFY(eventually([&] { return ui.cell("scheme", 0, 6) == "12"; }));

        QTimer::singleShot(0, [&] { tick(ui.get<QPushButton>("contextBy").menu(), "id"); });
        ui.click("contextBy");
        QCOMPARE(ui.document().protocol().scheme.names(), (QStringList{"synthetic_fan", "synthetic_pump"}));
        QTimer::singleShot(0, [&] {
            QMenu* columns = ui.get<QPushButton>("filter").menu();
            tick(columns, "id");
            tick(columns->actions().at(2)->menu(), "id_01");
        });
        ui.click("filter");
        QVERIFY(eventually([&] { return ui.cell("scheme", 0, 6) == "6"; }));
        QVERIFY(
            eventually([&] { return ui.document().experiment().store.read().protocol == ui.document().protocol(); }));
        QCOMPARE(ui.clippedTexts(), QStringList());
    }

    void featureSettingsArePreviewedAndApplied()
    {
        const TemporaryHome home;
        writeFiles(home.filePath("sounds"), machineFiles());
        WindowDriver ui;
        ui.open(home.filePath("sounds"));
        const auto& preview = ui.get<PictureView>("featurePreview");
        QVERIFY(eventually([&] { return !preview.picture().isNull(); }));
        const QImage before = preview.picture();
        ui.type("setting bands", "500");
        VERIFY_CONTAINS(ui.get<QLabel>("featureError").text(), "Lower bands");
        ui.type("setting bands", "20");
        QVERIFY(eventually([&] { return preview.picture() != before; }));
        ui.click("applyFeatures");
        QVERIFY(eventually([&] { return ui.document().dataset().samples.frameWidth() == 20; }));
        QVERIFY(eventually([&] { return ui.document().experiment().store.read().features.at("bands") == "20"; }));
    }

    void archivesAreDownloadedOneAtATimeAndReportedPerSnr()
    {
        const TemporaryHome home;
        Files pumps;
        const Files fans = machineFiles({}, 1);
        for (const auto& [name, bytes] : fans.asKeyValueRange()) {
            pumps[QString(name).replace("fan", "pump")] = bytes;
        }
        const HttpServer server({{"-6_dB_fan.zip", zipped(machineFiles())}, {"6_dB_pump.zip", zipped(pumps)}});
        WindowDriver ui({{.title = "Two",
                          .description = {},
                          .credit = {},
                          .folder = home.filePath("two"),
                          .downloads = server.remoteFiles(),
                          .offersChoice = true}});
        ui.click("example Two");
        QCOMPARE(ui.get<QLabel>("shown").text(), "Samples: 24");
        QTest::keyClick(&ui.window(), Qt::Key_0, Qt::ControlModifier);
        ui.choose("choice Two", "6_dB_pump");
        ui.click("example Two");
        QCOMPARE(ui.get<QLabel>("shown").text(), "Samples: 48");
        QCOMPARE(ui.document().experiment().contexts().size(), 4U);

        ui.goTo(PageId::Train);
        ui.typeBriefSettings();
        ui.click("train");
        ui.goTo(PageId::Report);
        const QString fanAuc = ui.cell("aucTable", 0, 2);
        ui.choose("condition", "-6 dB");
        QCOMPARE((QStringList{ui.cell("aucTable", 0, 2), ui.cell("aucTable", 0, 4)}), (QStringList{fanAuc, "n/a"}));
        ui.choose("metric", "pAUC");
        QCOMPARE(ui.get<QTableView>("aucTable").model()->headerData(6, Qt::Horizontal), "Mean pAUC");
    }

    void theReportPageWritesDcaseSubmissions()
    {
        const TemporaryHome home;
        Files files;
        for (int clip = 0; clip < 8; ++clip) {
            files[QString("fan/%1/normal_id_00_%2.wav").arg(clip < 6 ? "train" : "test").arg(clip)] = anyClip(clip);
        }
        writeFiles(home.filePath("sounds"), files);
        WindowDriver ui;
        ui.open(home.filePath("sounds"));
        ui.goTo(PageId::Train);
        ui.typeBriefSettings();
        ui.click("train");
        ui.goTo(PageId::Report);
        ui.click("submission");
        const QString folder = ui.document().experiment().store.folder() + "/submission";
        VERIFY_CONTAINS(ui.get<QLabel>("written").text(), folder);
        const QString run = ui.document().currentRuns().front()->record().id;
        QCOMPARE(readFile(folder + '/' + run + "/anomaly_score_fan_id_00.csv").count('\n'), 2);
    }
};

QTEST_MAIN(SoundTest)
#include "sound_test.moc"
