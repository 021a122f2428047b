#include "tests/support/window_driver.h"
#include "widgets/plot/figure_view.h"
#include "widgets/train/preview_strip.h"

#include <QCheckBox>
#include <QDir>
#include <QLineEdit>

using namespace oddscope;
using namespace oddscope::testing;

namespace {

struct Scene {
    Scene()
    {
        ui.open(project.experiment.store.folder());
        ui.goTo(PageId::Train);
        ui.click("method auto");
        ui.testModelOf("runs");
    }

    [[nodiscard]] bool reaches(int row, const QString& state) const
    {
        return eventually([&] { return ui.cell("runs", row, 2) == state; });
    }

    TemporaryHome home;
    ToyProject project;
    WindowDriver ui;
};

} // namespace

class TrainPageTest : public QObject {
    Q_OBJECT

private slots:
    void runsCanBePausedStoppedCancelledAndRemoved()
    {
        Scene scene;
        WindowDriver& ui = scene.ui;
        ui.type("threads", "1");
        ui.type("seeds", "2");
        ui.typeBriefSettings();
        ui.type("setting epochs", "1000000");
        ui.click("train");
        QVERIFY(scene.reaches(0, "Training") && scene.reaches(1, "Queued"));
        QVERIFY(eventually([&] { return ui.get<FigureView>("loss").figure().series.size() == 2; }));
        QVERIFY(eventually([&] { return ui.get<PreviewStrip>("previews").previews().size() == 6; }));
        QVERIFY(eventually([&] { return ui.label("queueState").startsWith("1 training, 1 queued, about "); }));

        ui.click("pause");
        QVERIFY(scene.reaches(0, "Paused"));
        ui.click("resume");
        QVERIFY(scene.reaches(0, "Training"));
        ui.click("stop");
        QVERIFY(scene.reaches(0, "Stopped") && scene.reaches(1, "Training"));
        ui.clickCell("runs", 1);
        ui.click("cancel");
        QVERIFY(scene.reaches(1, "Cancelled"));
        QCOMPARE(scene.project.inventory().runs.size(), 1U);

        ui.click("selectAllRuns");
        ui.click("removeRun");
        QVERIFY(eventually(
            [&] { return scene.project.experiment.store.runIds().isEmpty() && ui.cell("runs", 0, 0).isEmpty(); }));
        QVERIFY(!QDir(scene.project.experiment.store.folder() + "/trash").isEmpty());
    }

    void thePresetTrainsThePapersSevenMethodsOnce()
    {
        Scene scene;
        WindowDriver& ui = scene.ui;
        QVERIFY(ui.visible<QWidget>("setting discriminator_steps") == nullptr);
        ui.click("paperComparison");
        QCOMPARE(ui.get<QPushButton>("train").text(), "Train 7 runs");
        ui.typeBriefSettings();
        ui.type("setting discriminator_steps", "32");
        ui.click("train");
        QVERIFY(eventually([&] { return ui.document().currentRuns().size() == 7; }));
        ui.clickCell("runs", 6);
        VERIFY_CONTAINS(ui.label("accuracy"), "Discriminator accuracy");
        QCOMPARE(ui.document().currentRuns().back()->record().summary.steps, 320 + 32);
        ui.click("train");
        VERIFY_CONTAINS(ui.get<QLabel>("skipped").text(), "exist already");
        QCOMPARE(ui.document().jobs().jobs().size(), 7U);
        ui.goTo(PageId::Explore);
        VERIFY_CONTAINS(ui.get<QComboBox>("run").currentText(), "CANDE one-hot");
    }

    void theSelectionSurvivesNewRunsButNotARemoval()
    {
        Scene scene;
        const auto selectedCount = [&] {
            return scene.ui.get<QTableView>("runs").selectionModel()->selectedRows().size();
        };
        trainAll(scene.project.experiment, briefRequest({"ae", "ae-individual"}));
        QVERIFY(scene.reaches(1, "Done"));
        scene.ui.click("selectAllRuns");
        trainAll(scene.project.experiment, briefRequest({"cande-onehot"}));
        QVERIFY(scene.reaches(2, "Done"));
        QCOMPARE(selectedCount(), 2);
        scene.ui.click("removeRun");
        QVERIFY(scene.reaches(1, ""));
        QCOMPARE(selectedCount(), 0);
    }

    void theFormFollowsTheRecipeAndChecksValues()
    {
        Scene scene;
        WindowDriver& ui = scene.ui;
        ui.type("setting batch", "lots");
        VERIFY_CONTAINS(ui.label("obstacle"), "batch must be a whole number");
        QVERIFY(!ui.get<QWidget>("train").isEnabled());
        ui.choose("recipe", "Paper");
        QCOMPARE(ui.label("obstacle"), "");
        QCOMPARE(ui.get<QLineEdit>("setting epochs").text(), "3000");
        ui.type("setting steps", "10");
        QCOMPARE(ui.get<QLineEdit>("setting epochs").text(), "");
        ui.click("train");
        QVERIFY(scene.reaches(0, "Done"));
        QCOMPARE(ui.cell("runs", 0, 0), "CANDE one-hot (paper steps=10)");
        ui.click("method cande-onehot");
        VERIFY_CONTAINS(ui.label("obstacle"), "at least one method");
    }

    void aFailureIsShownInPlace()
    {
        Scene scene;
        scene.ui.type("setting learning_rate", "10");
        scene.ui.click("train");
        QVERIFY(scene.reaches(0, "Failed"));
        VERIFY_CONTAINS(scene.ui.get<QLabel>("runTrouble").text(), "diverged");
    }

    void oneContextRulesOutTheDiscriminator()
    {
        Scene scene;
        scene.ui.goTo(PageId::Contexts);
        scene.ui.click("removeContext");
        scene.ui.click("removeContext");
        scene.ui.goTo(PageId::Train);
        const auto& box = scene.ui.get<QCheckBox>("method cande-embed-64");
        QVERIFY(eventually([&] { return !box.isEnabled(); }));
        VERIFY_CONTAINS(box.toolTip(), "at least 2");
    }
};

QTEST_MAIN(TrainPageTest)
#include "train_page_test.moc"
