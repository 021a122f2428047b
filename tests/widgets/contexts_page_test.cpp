#include "tests/support/window_driver.h"

#include <QDir>
#include <QLineEdit>

using namespace oddscope;
using namespace oddscope::testing;

namespace {

constexpr int trainColumn = 11;
constexpr int testNovelColumn = 14;

struct Scene {
    Scene()
    {
        ui.open(project.experiment.store.folder());
        ui.goTo(PageId::Contexts);
        ui.testModelOf("scheme");
    }

    [[nodiscard]] bool shows(int row, int column, const QString& text) const
    {
        return eventually([&] { return ui.cell("scheme", row, column) == text; });
    }

    void rename(int row, const QString& name) const
    {
        ui.clickCell("scheme", row);
        ui.click("renameContext");
        auto* editor = ui.get<QWidget>("scheme").findChild<QLineEdit*>();
        QTest::keyClicks(editor, name);
        QTest::keyClick(editor, Qt::Key_Return);
    }

    TemporaryHome home;
    ToyProject project;
    WindowDriver ui;
};

} // namespace

class ContextsPageTest : public QObject {
    Q_OBJECT

private slots:
    void aCellGoesRoundItsRolesAndTheCountsFollow()
    {
        Scene scene;
        QVERIFY(scene.shows(0, trainColumn, "162"));
        scene.ui.clickCell("scheme", 0, 10);
        QVERIFY(scene.shows(0, trainColumn, "216"));
        QTest::keyClick(&scene.ui.get<QWidget>("scheme"), Qt::Key_Space);
        QVERIFY(scene.shows(0, testNovelColumn, "40"));
        QCOMPARE(scene.ui.document().protocol().scheme.contexts[0].novel, (QStringList{"3", "9"}));
        scene.ui.clickCell("scheme", 0, 10);
        QVERIFY(scene.ui.document().protocol() == scene.project.experiment.protocol());
    }

    void aDoubleClickCountsAsTwoClicks()
    {
        Scene scene;
        const auto& table = scene.ui.get<QTableView>("scheme");
        const QPoint cell = table.visualRect(table.model()->index(0, 10)).center();
        QTest::mouseDClick(scene.ui.window().windowHandle(), Qt::LeftButton, {},
                           table.viewport()->mapTo(&scene.ui.window(), cell));
        QCOMPARE(scene.ui.document().protocol().scheme.contexts[0].roleOf("9"), Role::Novel);
    }

    void manyContextsFitTheWindow()
    {
        Scene scene;
        for (int i = 0; i < 6; ++i) {
            scene.ui.click("addContext");
        }
        QVERIFY(eventually([&] { return scene.ui.label("schemeErrors").contains("And 3 more"); }));
        QCoreApplication::processEvents();
        const auto& table = scene.ui.get<QTableView>("scheme");
        QVERIFY(table.parentWidget()->rect().contains(table.geometry()));
        QCOMPARE(scene.ui.window().size(), QSize(1280, 720));
    }

    void aChangeFromOutsideIsFollowedAndCanBeUndone()
    {
        Scene scene;
        ProjectFile changed = scene.project.experiment.project;
        changed.protocol.scheme.contexts[0].name = "From outside";
        scene.project.experiment.store.write(changed);
        QVERIFY(scene.shows(0, 0, "From outside"));
        scene.ui.click("undo");
        QVERIFY(eventually([&] { return scene.project.experiment.store.read() == scene.project.experiment.project; }));
    }

    void aFailedSaveIsShownAndTriedAgain()
    {
        Scene scene;
        const QString folder = scene.project.experiment.store.folder();
        QVERIFY(QDir().rename(folder, folder + " away"));
        scene.ui.click("removeContext");
        VERIFY_CONTAINS(scene.ui.get<QLabel>("saveError").text(), "cannot be written");
        QVERIFY(QDir().rename(folder + " away", folder));
        QVERIFY(eventually([&] { return scene.ui.label("saveError").isEmpty(); }));
        QCOMPARE(scene.project.experiment.store.read().protocol.scheme.contexts.size(), 2U);
    }

    void changesAreSavedAndCanBeUndone()
    {
        Scene scene;
        const auto saved = [&] { return scene.project.experiment.store.read().protocol; };
        scene.ui.click("addContext");
        scene.ui.clickCell("scheme", 3, 10);
        scene.rename(3, "<b>=1+1 & 50%_x");
        QVERIFY(scene.shows(3, 0, "<b>=1+1 & 50%_x"));
        scene.ui.clickCell("scheme", 0);
        scene.ui.click("removeContext");
        scene.ui.choose("split", "random");
        QVERIFY(eventually([&] { return saved().split == SplitKind::Random; }));
        QCOMPARE(saved().scheme.names(), (QStringList{"Context 2", "Context 3", "<b>=1+1 & 50%_x"}));
        QVERIFY(eventually([&] { return scene.ui.label("schemeNotes").startsWith("<b>=1+1 & 50%_x has no novel"); }));
        QCOMPARE(scene.ui.get<QLabel>("schemeNotes").textFormat(), Qt::PlainText);

        for (int step = 0; step < 5; ++step) {
            scene.ui.click("undo");
        }
        QVERIFY(eventually([&] { return saved() == scene.project.experiment.protocol(); }));
        scene.ui.click("redo");
        QCOMPARE(scene.ui.cell("scheme", 3, 0), "Context 4");
    }

    void theLastChangeIsSavedOnClosing()
    {
        const TemporaryHome home;
        const ToyProject project;
        {
            WindowDriver ui;
            ui.open(project.experiment.store.folder());
            ui.goTo(PageId::Contexts);
            ui.clickCell("scheme", 0, 10);
            ui.clickCell("scheme", 0, 10);
        }
        QCOMPARE(project.experiment.store.read().protocol.scheme.contexts[0].roleOf("9"), Role::Novel);
    }

    void aFaultySchemeIsExplainedAndStopsTraining()
    {
        Scene scene;
        scene.rename(1, "Context 1");
        VERIFY_CONTAINS(scene.ui.get<QLabel>("schemeErrors").text(), "Several contexts are named Context 1");
        scene.ui.click("undo");
        scene.ui.click("addContext");
        QVERIFY(eventually([&] { return scene.ui.label("schemeErrors").contains("Context 4 has no normal class"); }));
        scene.ui.goTo(PageId::Train);
        VERIFY_CONTAINS(scene.ui.label("obstacle"), "Context 4 has no normal class");
        QVERIFY(!scene.ui.get<QWidget>("train").isEnabled());
    }

    void aChangeOutdatesRunsAndUndoBringsThemBack()
    {
        Scene scene;
        trainAll(scene.project.experiment, briefRequest({"ae"}));
        scene.ui.goTo(PageId::Explore);
        static_cast<void>(scene.ui.get<QWidget>("residual"));
        scene.ui.goTo(PageId::Contexts);
        scene.ui.click("removeContext");
        scene.ui.goTo(PageId::Explore);
        VERIFY_CONTAINS(scene.ui.label("hint"), "have changed");
        scene.ui.goTo(PageId::Train);
        QCOMPARE(scene.ui.cell("runs", 0, 2), "Outdated");
        scene.ui.goTo(PageId::Contexts);
        scene.ui.click("undo");
        scene.ui.goTo(PageId::Report);
        VERIFY_CONTAINS(scene.ui.cell("aucTable", 0, 0), "Unconditioned AE");
    }

    void aClickWithCtrlOnlySelectsAndRemoveTakesAllThatIsSelected()
    {
        Scene scene;
        scene.ui.clickCell("scheme", 0);
        const auto& table = scene.ui.get<QTableView>("scheme");
        QTest::mouseClick(table.viewport(), Qt::LeftButton, Qt::ControlModifier,
                          table.visualRect(table.model()->index(2, 10)).center());
        QVERIFY(scene.ui.document().protocol() == scene.project.experiment.protocol());
        scene.ui.click("removeContext");
        QCOMPARE(scene.ui.document().protocol().scheme.names(), QStringList{"Context 2"});
    }
};

QTEST_MAIN(ContextsPageTest)
#include "contexts_page_test.moc"
