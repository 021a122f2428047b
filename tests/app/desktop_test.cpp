#include "app/main_window.h"
#include "core/data/audio/cache_folder.h"
#include "core/project/run_record.h"
#include "tests/support/fixtures.h"
#include "tests/support/shell.h"
#include "tests/support/sounds.h"
#include "tests/support/window_driver.h"
#include "widgets/common/page.h"
#include "widgets/desktop/preferences.h"
#include "widgets/theme/theme.h"

#include <QApplication>
#include <QComboBox>
#include <QDialog>
#include <QDir>
#include <QFile>
#include <QProcess>
#include <QPushButton>
#include <QSplitter>
#include <QTest>
#include <QTextBrowser>
#include <QTimer>
#include <QUrl>

#include <array>

#include <QClipboard>
#include <QMenu>
#include <QScrollBar>

using namespace oddscope;
using namespace oddscope::testing;

class DesktopTest : public QObject {
    Q_OBJECT

private slots:
    void preferencesActAtOnceAndLast()
    {
        const TemporaryHome home;
        writeFiles(home.filePath("sounds"), machineFiles());
        for (const bool isFirstStart : {true, false}) {
            WindowDriver ui;
            ui.open(home.filePath("sounds"));
            ui.goTo(PageId::Train);
            if (isFirstStart) {
                ui.chooseFromMenu({"Edit", "Preferences"});
                ui.choose("theme", "Dark");
                ui.choose("language", "Deutsch (model-translated)");
                VERIFY_CONTAINS(ui.label("restart"), "next starts");
                QVERIFY(eventually([&] { return ui.get<QComboBox>("preferredDevice").count() > 1; }));
                ui.choose("preferredDevice", "CPU");
                ui.type("preferredThreads", "7");
                ui.type("cacheLimit", "3");
                QVERIFY(eventually([&] { return ui.label("cacheUse").contains("kB"); }));
                ui.click("clearCache");
                QVERIFY(eventually([&] { return ui.label("cacheUse") == "In use: 0 bytes"; }));
                QTest::keyClick(&ui.get<QDialog>("preferences"), Qt::Key_Escape);
            }
            QVERIFY(theme().dark);
            QVERIFY(eventually([&] { return ui.get<QComboBox>("device").currentData() == "cpu"; }));
            QCOMPARE(ui.document().jobs().threads(), 7);
            QCOMPARE(cacheLimitInGigabytes(), 3);
            QCOMPARE(preferredLanguage(), "de");
        }
    }

    void theCacheDropsWhatWasUsedLongestAgo()
    {
        const TemporaryHome home;
        for (const QString name : {"a", "b", "c", "a"}) {
            if (!QFile::exists(home.filePath(name))) {
                writeFiles(home.filePath(name), {{"1.wav", anyClip(name[0].unicode())}});
            }
            load(home.filePath(name));
            QTest::qWait(20);
        }
        const qint64 each = featureCacheBytes() / 3;
        trimFeatureCache((2 * each) + 50);
        for (const auto& [name, count] : {std::pair("a", 2), {"c", 2}, {"b", 3}}) {
            load(home.filePath(name));
            QCOMPARE((featureCacheBytes() + 50) / each, count);
        }
    }

    void recentProjectsAndTheLayoutAreRemembered()
    {
        const TemporaryHome home;
        QList<int> sizes;
        {
            WindowDriver ui;
            ui.explore(ToyImages().writeTo(home.filePath("R&D")), {"ae"});
            const auto* splitter = ui.window().findChild<QSplitter*>();
            const QList<int> first = splitter->sizes();
            QTest::mousePress(splitter->handle(1), Qt::LeftButton, {}, {50, 4});
            QTest::mouseMove(splitter->handle(1), {50, -30});
            QTest::mouseRelease(splitter->handle(1), Qt::LeftButton, {}, {50, 4});
            sizes = splitter->sizes();
            QVERIFY(sizes != first);
            ui.press(Qt::Key_W, Qt::ControlModifier);
            QVERIFY(ui.window().workbench() == nullptr);
            ui.chooseFromMenu({"File", "Open recent", "RD"});
            QVERIFY(eventually([&] { return ui.label("inspectedFacts").contains("Score"); }));
            QCOMPARE(ui.window().findChild<QSplitter*>()->sizes(), sizes);
            ui.chooseFromMenu({"View", "Full screen"});
            QVERIFY(ui.window().isFullScreen());
            QVERIFY(ui.window().close());
        }
        QVERIFY(MainWindow().isFullScreen());
    }

    void theLogAboutAndTheManual()
    {
        const TemporaryHome home;
        WindowDriver ui;
        ui.drop(home.filePath("missing"));
        QVERIFY(eventually([&] { return !ui.label("openError").isEmpty(); }));
        ui.explore(ToyImages().writeTo(home.filePath("toy")), {"ae"});
        ui.press(Qt::Key_L, Qt::ControlModifier);
        ui.click("copyAll");
        VERIFY_CONTAINS(QApplication::clipboard()->text(), "missing: there is no such file");
        VERIFY_CONTAINS(QApplication::clipboard()->text(), "seed 0: mean AUC");
        ui.get<QDialog>("log").close();

        ui.chooseFromMenu({"Help", "About"});
        QVERIFY(eventually([&] { return ui.label("versions").contains("LibTorch 2."); }));
        ui.click("copyAll");
        VERIFY_CONTAINS(QApplication::clipboard()->text(), "Deep Context-Aware Novelty Detection");
        VERIFY_CONTAINS(QApplication::clipboard()->text(), "Domingues");

        ui.get<QDialog>("about").close();
        ui.press(Qt::Key_F1);
        auto& page = ui.get<QTextBrowser>("manualPage");
        QVERIFY(
            !page.loadResource(QTextDocument::ImageResource, QUrl("docs/images/explore.png")).value<QImage>().isNull());
        page.setSource(QUrl("docs/results.md#gpu"));
        VERIFY_CONTAINS(page.toPlainText(), "Measured on");
        QCOMPARE_GT(page.verticalScrollBar()->value(), 0);
        ui.click("manualBack");
        VERIFY_CONTAINS(page.toPlainText(), "desktop workbench");
    }

    void aRemovedRunIsRestored()
    {
        const TemporaryHome home;
        WindowDriver ui;
        ui.explore(ToyImages().writeTo(home.filePath("toy")), {"ae"});
        const RunRecord before = ui.document().currentRuns().front()->record();
        ui.goTo(PageId::Train);
        ui.clickCell("runs", 0);
        ui.click("removeRun");
        QVERIFY(eventually([&] { return ui.document().currentRuns().empty(); }));
        QTimer::singleShot(0, [menu = ui.get<QPushButton>("restoreRun").menu()] {
            QTest::mouseClick(menu, Qt::LeftButton, {}, menu->actionGeometry(menu->actions().front()).center());
        });
        ui.click("restoreRun");
        QVERIFY(eventually([&] { return ui.document().currentRuns().size() == 1; }));
        QCOMPARE(ui.document().currentRuns().front()->record().test, before.test);
        QVERIFY(!ui.get<QPushButton>("restoreRun").isEnabled());
    }

    void movedDataIsLocatedAndChangedDataIsNoticed()
    {
        const TemporaryHome home;
        const ToyProject project;
        const QString folder = project.experiment.store.folder();
        trainAll(project.experiment, briefRequest({"ae"}));
        QVERIFY(QDir().rename(project.experiment.dataset->path, project.folder.filePath("moved")));
        WindowDriver ui;
        ui.drop(folder);
        ui.answerFileDialog("locate", ToyImages{.testSeed = 5}.writeTo(home.filePath("other")));
        QVERIFY(eventually([&] { return ui.label("openError").contains("is not the data"); }));
        ui.answerFileDialog("locate", project.folder.filePath("moved"));
        QVERIFY(eventually([&] { return ui.label("inspectedFacts").contains("Score"); }));
        QCOMPARE(ui.label("dataChanged"), "");

        const Shell shell;
        QCOMPARE(shell("locate " + folder + " toy").status, 0);
        ToyImages{.testSeed = 5}.writeTo(shell.filePath("toy"));
        ui.drop(folder);
        QVERIFY(eventually([&] { return ui.label("dataChanged").contains("has changed"); }));
    }

    void twoWindowsAndThreeCommandsShareAProject()
    {
        const TemporaryHome home;
        const Shell shell;
        shell.tool("oddscope new p --data toy");
        std::array<WindowDriver, 2> windows{WindowDriver(), WindowDriver()};
        std::vector<std::unique_ptr<QProcess>> commands;
        for (WindowDriver& ui : windows) {
            ui.open(shell.filePath("p"));
        }
        // They overlap. The second is what a task on a cluster runs.
        for (const QString seeds : {"--seeds 4", "--first-seed 7 --threads 1", "--first-seed 2 --seeds 5"}) {
            commands.push_back(shell.start("train p --method iforest " + seeds));
        }
        for (WindowDriver& ui : windows) {
            ui.document().train({.methods = {"iforest"}, .seedCount = 3}, "cpu");
            ui.document().decisions().pin({.caption = "A figure", .recipe = {.kind = "roc"}});
        }
        for (const auto& command : commands) {
            QVERIFY(eventually([&] { return command->state() == QProcess::NotRunning; }));
            QCOMPARE(command->exitCode(), 0);
        }
        for (WindowDriver& ui : windows) {
            QVERIFY(eventually([&] {
                return ui.document().currentRuns().size() == 8 &&
                       ui.document().decisions().current().pins.size() == 2 && ui.document().jobs().status().isIdle();
            }));
            QVERIFY(ui.document().inventory().damaged.isEmpty());
            QVERIFY(eventually([&] { return ui.label("queueState") == "Nothing is training"; }));
        }
        VERIFY_CONTAINS(shell("train p --method iforest --seeds 8").messages, "Skipping 8 of 8");
        QCOMPARE(shell.tool("ls -A p/runs | wc -l"), "8\n");
    }
};

QTEST_MAIN(DesktopTest)
#include "desktop_test.moc"
