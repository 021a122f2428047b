#include "core/data/files.h"
#include "core/data/tables/column_roles.h"
#include "core/experiment/verdicts/judge.h"
#include "core/numeric/text.h"
#include "core/numeric/thresholds.h"
#include "core/project/model_file.h"
#include "core/project/run_record.h"
#include "tests/support/fixtures.h"
#include "tests/support/sounds.h"
#include "tests/support/window_driver.h"
#include "widgets/common/page.h"
#include "widgets/document/document.h"
#include "widgets/plot/figure.h"
#include "widgets/plot/figure_view.h"
#include "widgets/sound/clip_view.h"
#include "widgets/verdicts/new_context_dialog.h"
#include "widgets/verdicts/verdict_list.h"

#include <QDateTime>
#include <QFile>
#include <QIODevice>
#include <QPushButton>
#include <QTableView>
#include <QTest>

#include <algorithm>

using namespace oddscope;
using namespace oddscope::testing;

namespace {

int rowsIn(const WindowDriver& ui)
{
    return ui.get<QTableView>("verdicts").model()->rowCount();
}

} // namespace

class VerdictsTest : public QObject {
    Q_OBJECT

private slots:
    void droppedSoundsGetTheStoredScoresAndTheFullInspection()
    {
        const TemporaryHome home;
        const Files files = machineFiles();
        writeFiles(home.filePath("known"), files);
        WindowDriver ui;
        ui.explore(home.filePath("known"), {"auto", "ae"});
        Files fresh = files;
        fresh["broken.wav"] = "no sound";
        writeFiles(home.filePath("new"), fresh);
        ui.drop(home.filePath("new"));
        QVERIFY(eventually([&] { return rowsIn(ui) == files.size(); }));
        ui.testModelOf("verdicts");
        VERIFY_CONTAINS(ui.label("complaints"), "broken.wav is not a sound file");

        ui.saveThrough("exportVerdicts", home.filePath("verdicts.csv"));
        const QString csv = readFile(home.filePath("verdicts.csv"));
        const Document& document = ui.document();
        for (const ScoredCase& each : document.currentRuns().at(0)->record().test) {
            VERIFY_CONTAINS(csv, document.dataset().nameOf(each.source.sample) + ',' +
                                     document.experiment().contexts()[each.source.context.index()].name + ',' +
                                     exactText(each.score).c_str());
        }

        VERIFY_CONTAINS(ui.cell("verdicts", 0, VerdictList::VerdictColumn), "Novel");
        QVERIFY(eventually([&] {
            return ui.label("inspectedFacts").contains("flagged") && ui.get<ClipView>("clip").picture() != nullptr;
        }));
        QVERIFY(ui.get<QPushButton>("compare").isEnabled());
        ui.chooseTab("inspectorTabs", "What if");
        QVERIFY(eventually([&] { return ui.get<QTableView>("whatIfContexts").model()->rowCount() == 2; }));
        ui.chooseTab("inspectorTabs", "Nearest");
        QVERIFY(eventually([&] { return ui.label("nearestName").contains("normal/"); }));
        ui.clickCell("verdicts", 3);
        QVERIFY(eventually([&] { return ui.label("inspectedName") == ui.cell("verdicts", 3, 0); }));
        QCOMPARE(ui.clippedTexts(), QStringList());
    }

    void aWatchedFolderJudgesARecordingOnceItIsWhole()
    {
        const TemporaryHome home;
        const Files files = machineFiles();
        writeFiles(home.filePath("known"), files);
        writeFiles(home.filePath("inbox"), {{"first.wav", files.last()}});
        QFile first(home.filePath("inbox/first.wav"));
        QVERIFY(first.open(QIODevice::ReadWrite) &&
                first.setFileTime(QDateTime::currentDateTime().addSecs(-3600), QFile::FileModificationTime));
        WindowDriver ui;
        ui.explore(home.filePath("known"), {"auto", "ae"});
        ui.goTo(PageId::Verdicts);
        ui.answerFileDialog("watch", home.filePath("inbox"));
        QVERIFY(eventually([&] { return rowsIn(ui) == 1; }));

        // A recorder that pauses leaves half a file, which gets a complaint and no verdict until it is whole.
        writeFile(home.filePath("inbox/second.wav"), files.last().chopped(3000));
        QVERIFY(eventually([&] { return ui.label("complaints").contains("second.wav is truncated"); }));
        QCOMPARE(rowsIn(ui), 1);
        writeFile(home.filePath("inbox/second.wav"), files.last());
        QVERIFY(eventually([&] { return rowsIn(ui) == 2; }));
        QCOMPARE(ui.label("complaints"), "");
        const Figure& figure = ui.get<FigureView>("timeline").figure();
        QVERIFY(figure.x.timeOrigin.isValid() && figure.dots.size() == 2);
        QCOMPARE_GE(std::abs(figure.dots[1].place.x() - figure.dots[0].place.x()), 3599);
        const std::vector<Threshold> thresholds = ui.document().currentRuns().at(0)->thresholds({});
        QCOMPARE(
            std::ranges::count(thresholds, static_cast<float>(figure.series.at(0).points.at(0).y()), &Threshold::value),
            1);
        ui.click("watch");
        QVERIFY(!ui.label("verdictSummary").contains("Watching"));
    }

    void aModelFileJudgesATableWithoutItsProjectAndLearnsAnotherContext()
    {
        const TemporaryHome home;
        TableProject project(pumpTable());
        project.setRole(project.experiment.dataset->table.front().name, ColumnRole::Context);
        writeModelFile(home.filePath("pumps.safetensors"),
                       modelOf(project.experiment, *project.train(briefRequest({"auto"})).at(0), {}));
        writeFile(home.filePath("bad.safetensors"), "nothing");
        writeFile(home.filePath("third.csv"), pumpTable(120).replace("left", "third").replace("right", "third"));

        WindowDriver ui;
        ui.drop(home.filePath("bad.safetensors"));
        QVERIFY(eventually([&] { return ui.label("verdictsError").contains("not a valid safetensors file"); }));
        ui.drop(home.filePath("pumps.safetensors"));
        ui.drop(home.filePath("third.csv"));
        QVERIFY(eventually([&] { return ui.label("complaints").contains("Its contexts are: left, right"); }));

        ui.click("addContext");
        auto& dialog = ui.get<NewContextDialog>({});
        dropOn(dialog, home.filePath("third.csv"));
        ui.saveThrough("learnContext", home.filePath("more.safetensors"));
        QVERIFY(eventually([&] { return rowsIn(ui) == 120; }));
        QCOMPARE(ui.cell("verdicts", 0, VerdictList::ContextColumn), "third");
        QVERIFY(eventually([&] { return ui.get<QTableView>("rowExplanation").model()->rowCount() > 2; }));
        ui.choose("verdictContext", "left");
        QVERIFY(eventually(
            [&] { return rowsIn(ui) == 120 && ui.cell("verdicts", 0, VerdictList::ContextColumn) == "left"; }));
    }
};

QTEST_MAIN(VerdictsTest)
#include "verdicts_test.moc"
