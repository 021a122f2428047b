#include "core/data/context_scheme.h"
#include "core/data/files.h"
#include "core/data/protocol.h"
#include "core/experiment/results/comparison.h"
#include "core/experiment/run_result.h"
#include "core/experiment/wording.h"
#include "core/numeric/error.h"
#include "core/numeric/ids.h"
#include "core/numeric/points.h"
#include "core/numeric/statistics.h"
#include "core/numeric/thresholds.h"
#include "core/project/decisions.h"
#include "core/project/model_file.h"
#include "core/project/project_store.h"
#include "core/project/run_record.h"
#include "tests/support/fixtures.h"
#include "tests/support/window_driver.h"
#include "widgets/common/captions.h"
#include "widgets/common/controls.h"
#include "widgets/document/selection.h"
#include "widgets/plot/figure.h"
#include "widgets/plot/figure_view.h"
#include "widgets/plot/marker_view.h"
#include "widgets/samples/picture_view.h"
#include "widgets/samples/row_table.h"
#include "widgets/samples/sample_grid.h"
#include "widgets/samples/sample_picture.h"
#include "widgets/samples/sample_view.h"
#include "widgets/theme/theme.h"

#include <QApplication>
#include <QDoubleSpinBox>
#include <QFile>
#include <QImage>
#include <QLineEdit>
#include <QPushButton>
#include <QRegularExpression>
#include <QSlider>
#include <QTabBar>
#include <QTest>
#include <QTimer>

#include <algorithm>

using namespace oddscope;
using namespace oddscope::testing;

namespace {

std::size_t numberOn(const WindowDriver& ui, const QString& button)
{
    return ui.get<QPushButton>(button).text().section('\n', 0, 0).toULongLong();
}

std::size_t countAbove(const RunResult& run, Role role, const std::vector<Threshold>& thresholds)
{
    return std::ranges::count_if(run.record().test, [&](const ScoredCase& each) {
        return each.role == role && each.score > thresholds[each.source.context.index()].value;
    });
}

MarkerView& markersOf(const WindowDriver& ui, const QString& name, std::size_t count)
{
    auto& view = ui.get<MarkerView>(name);
    if (!eventually([&] { return view.figure().markers.size() == count; })) {
        throw Error("The thresholds did not appear.");
    }
    return view;
}

Selection::Item selectedIn(WindowDriver& ui)
{
    return ui.document().selection().current().value_or(Selection::Item());
}

} // namespace

class ExploreTest : public QObject {
    Q_OBJECT

private slots:
    void aDraggedThresholdShowsEverywhereIsSavedAndCanBeUndone()
    {
        const TemporaryHome home;
        WindowDriver ui;
        ui.explore(ToyImages().writeTo(home.filePath("toy")), {"ae"});
        const RunResult& run = *ui.document().currentRuns().front();
        const Decisions& decisions = ui.document().decisions().current();
        MarkerView& distributions = markersOf(ui, "distributions", 3);
        MarkerView& roc = markersOf(ui, "roc", 3);
        const auto& gallery = ui.get<SampleGrid>("gallery");
        std::vector<Threshold> thresholds = run.thresholds({});
        const std::size_t usualAlarms = countAbove(run, Role::Normal, thresholds);
        QCOMPARE(numberOn(ui, "falseAlarms"), usualAlarms);
        QCOMPARE(numberOn(ui, "misses"), 60 - countAbove(run, Role::Novel, thresholds));
        ui.click("falseAlarms");
        QCOMPARE(gallery.tiles().size(), usualAlarms);

        const QPointF middle = settledPixelOf(distributions, {run.heldOutScores(ContextId(1))[8], 1}).toPoint();
        QTest::mousePress(&distributions, Qt::LeftButton, {},
                          distributions.pixelOf(distributions.figure().markers[1].place).toPoint());
        moveMouse(distributions, middle);
        thresholds[1].value = static_cast<float>(distributions.placeOf(middle).x());
        const std::size_t moreAlarms = countAbove(run, Role::Normal, thresholds);
        QCOMPARE_GT(moreAlarms, usualAlarms + 10);
        QCOMPARE(numberOn(ui, "falseAlarms"), moreAlarms);
        QCOMPARE(gallery.tiles().size(), moreAlarms);
        QVERIFY(std::ranges::all_of(gallery.tiles(),
                                    [](const Tile& tile) { return tile.isFlagged && tile.role == Role::Normal; }));
        QCOMPARE(roc.figure().markers[1].place.x(),
                 std::ranges::count(gallery.tiles(), ContextId(1), [](const Tile& tile) { return tile.item.context; }) /
                     60.0);
        QVERIFY(decisions.thresholds.empty());
        QTest::mouseRelease(&distributions, Qt::LeftButton, {}, middle.toPoint());
        QVERIFY(eventually([&] {
            return run.thresholds(readDecisions(ui.document().experiment().store))[1].value == thresholds[1].value;
        }));
        QCOMPARE(ui.label("thresholdOrigin"), "Your own thresholds: 1 of 3.");
        ui.press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(numberOn(ui, "falseAlarms"), usualAlarms);
        QVERIFY(eventually([&] { return readDecisions(ui.document().experiment().store) == Decisions(); }));

        ui.choose("context", "Context 3");
        markersOf(ui, "roc", 1);
        QVERIFY(eventually([&] { return ui.label("matrixTotal") == "Samples: 80"; }));
        const QPointF corner = roc.figure().series[1].points[40];
        dragThrough(roc, {settledPixelOf(roc, roc.figure().markers[0].place), roc.pixelOf(corner)});
        QCOMPARE(numberOn(ui, "falseAlarms") + numberOn(ui, "hits"), 40U);
        moveMouse(roc, roc.pixelOf(corner), Qt::NoButton);
        VERIFY_CONTAINS(roc.tipText(), "Threshold " + describeScore(run.thresholds(decisions)[2].value) +
                                           "\nHit rate " + percentText(corner.y()) + "\nFalse-alarm rate " +
                                           percentText(corner.x()));
        const float dragged = run.thresholds(decisions)[2].value;
        ui.press(Qt::Key_Right);
        QCOMPARE_LT(run.thresholds(decisions)[2].value, dragged);

        ui.type("falseAlarmRate", "25");
        QCOMPARE(run.thresholds(decisions)[2], thresholdFor(run.heldOutScores(ContextId(2)), 0.25));
        QCOMPARE(distributions.figure().markers[0].place.x(), run.thresholds(decisions)[2].value);

        ui.saveThrough("exportModel", home.filePath("model.safetensors"));
        QVERIFY(readModelFile(home.filePath("model.safetensors")).thresholds == run.thresholds(decisions));
    }

    void curvesOfAnyMethodsAndContextsHaveBandsAndIntervals()
    {
        const TemporaryHome home;
        WindowDriver ui;
        ui.explore(ToyImages().writeTo(home.filePath("toy")), {"ae", "cande-onehot"}, 2);
        ui.chooseTab("views", "Curves");
        auto& view = ui.get<FigureView>("curves");
        const std::vector<Figure::Series>& series = view.figure().series;
        QVERIFY(eventually([&] { return series.size() == 1 + 2; }));
        const double mean = compareRuns(ui.document().currentRuns()).front().mean.value_or(Spread()).mean;
        const QStringList numbers = series[1].name.split(QRegularExpression("[][, ]+"));
        QCOMPARE(numbers[0], describeAuc(mean));
        QVERIFY(numbers[1].toDouble() < mean - 0.02 && mean + 0.02 < numbers[2].toDouble());
        QVERIFY(!series[1].band.isEmpty());
        moveMouse(view, settledPixelOf(view, series[1].points[series[1].points.size() / 2]), Qt::NoButton);
        VERIFY_CONTAINS(view.tipText(), "Unconditioned AE");
        VERIFY_CONTAINS(view.tipText(), "Thresholds ");

        ui.click("curveContexts");
        ui.clickCell("curveContextsList", 2);
        QVERIFY(eventually([&] { return series.size() == 1 + 4; }));
        QVERIFY(series[2].name.endsWith(", Context 2"));
        QTest::keyClick(QApplication::activePopupWidget(), Qt::Key_Escape);
        ui.click("curveMethods");
        ui.clickCell("curveMethodsList", 0);
        QVERIFY(eventually([&] { return series.size() == 1 + 2; }));
        QCOMPARE(series[2].colour, contextColour(ContextId(1)));
    }

    void theInspectorTriesOtherContextsAndShowsNeighbours()
    {
        const TemporaryHome home;
        WindowDriver ui;
        ui.explore(ToyImages().writeTo(home.filePath("toy")), {"cande-embed-32"});
        const auto& gallery = ui.get<SampleGrid>("gallery");
        ui.choose("show", "Novel");
        ui.type("search", "class=3");
        QVERIFY(eventually([&] { return gallery.tiles().size() == 20; }));
        ui.clickCell("gallery", 19);
        ui.chooseTab("inspectorTabs", "What if");
        QVERIFY(eventually([&] { return ui.label("blendOutcome").endsWith(" under Context 2"); }));
        QCOMPARE(ui.cell("whatIfContexts", 0, 0) + ui.cell("whatIfContexts", 0, 2), "Context 1 (own)Flagged");
        QCOMPARE_LT(2 * ui.cell("whatIfContexts", 1, 1).toDouble(), ui.cell("whatIfContexts", 0, 1).toDouble());
        const QImage rebuilt = ui.get<PictureView>("whatIfOther").picture();
        QTest::keyClick(&ui.get<QSlider>("blend"), Qt::Key_PageDown);
        QVERIFY(eventually([&] { return ui.label("blendOutcome").endsWith("10% Context 1 and 90% Context 2"); }));
        QTest::keyClick(&ui.get<QSlider>("blend"), Qt::Key_Home);
        QVERIFY(eventually([&] {
            return ui.label("blendOutcome") == "Score " + ui.cell("whatIfContexts", 0, 1) + " under Context 1";
        }));
        QVERIFY(ui.get<PictureView>("whatIfOther").picture() != rebuilt);

        ui.chooseTab("inspectorTabs", "Nearest");
        const auto& nearest = ui.get<SampleGrid>("nearest");
        QVERIFY(eventually([&] { return nearest.tiles().size() == 5; }));
        ui.clickCell("nearest", 2);
        const SampleId neighbour = nearest.tiles()[2].item.sample;
        QCOMPARE(ui.get<PictureView>("nearestOther").picture(), pictureOf(ui.document().dataset(), neighbour));
        QCOMPARE(ui.get<PictureView>("nearestOwn").picture(),
                 pictureOf(ui.document().dataset(), gallery.tiles()[19].item.sample));
        ui.press(Qt::Key_Return);
        QVERIFY(eventually(
            [&] { return ui.label("inspectedName").startsWith(ui.document().dataset().nameOf(neighbour) + ','); }));
        VERIFY_CONTAINS(ui.label("inspectedFacts"), "Normal in Context 1");

        ui.chooseTab("views", "Contexts");
        auto& confusion = ui.get<FigureView>("contextConfusion");
        QVERIFY(eventually([&] { return confusion.figure().heatmap.cells.size() == 3; }));
        moveMouse(confusion, settledPixelOf(confusion, {2, 2}), Qt::NoButton);
        QCOMPARE(confusion.tipText(), "Samples of Context 3 named Context 3: 100.0%");
        const Points& film = ui.get<FigureView>("film").figure().heatmap.cells;
        QCOMPARE(film.width, 32U);
        ui.choose("filmLayer", "Layer 2, beta");
        QCOMPARE(film.width, 8U);
        QCOMPARE(ui.clippedTexts(), QStringList());
    }

    void unlabelledRowsAreReviewedByKeyboardAndTheMarksLast()
    {
        const TemporaryHome home;
        QByteArray table = "speed,flow\n";
        for (int row = 0; row < 200; ++row) {
            table +=
                QString("%1,%2\n").arg(row % 50).arg((2 * (row % 50)) + (row % 7) + (row % 13 == 0 ? 30 : 0)).toUtf8();
        }
        writeFile(home.filePath("plain.csv"), table);
        std::vector<Tile> first;
        {
            WindowDriver ui;
            ui.explore(home.filePath("plain.csv"), {"dgp-gs1"});
            ui.testModelOf("gallery");
            const auto& gallery = ui.get<RowTable>("gallery");
            first = gallery.tiles();
            ui.type("falseAlarmRate", "40");
            const std::size_t flagged = std::ranges::count_if(gallery.tiles(), &Tile::isFlagged);
            QCOMPARE(numberOn(ui, "unlabelledFlagged"), flagged);
            ui.choose("show", "Flagged, to review");
            ui.clickCell("gallery", 0, 1);
            for (const Qt::Key key :
                 {Qt::Key_C, Qt::Key_D, Qt::Key_A, Qt::Key_C, Qt::Key_A, Qt::Key_D, Qt::Key_Return, Qt::Key_C}) {
                ui.press(key);
            }
            QCOMPARE(gallery.tiles().size(), flagged - 3);
            QCOMPARE(selectedIn(ui), first[3].item);
            ui.press(Qt::Key_Z, Qt::ControlModifier);
            QCOMPARE(gallery.tiles().front().item, first[2].item);
            QCOMPARE(selectedIn(ui), first[2].item);
            ui.press(Qt::Key_Down);
            QCOMPARE(numberOn(ui, "unlabelledFlagged"), flagged);

            // A note that is still being typed when the window closes.
            ui.press(Qt::Key_A);
            ui.press(Qt::Key_X);
        }

        WindowDriver ui;
        ui.clickCell("recent", 0);
        const auto& gallery = ui.get<RowTable>("gallery");
        QVERIFY(eventually([&] { return gallery.tiles().size() == first.size() && gallery.tiles()[3].hasNote; }));
        QCOMPARE(gallery.tiles()[0].status, Mark::Status::Confirmed);
        QCOMPARE(gallery.tiles()[1].status, Mark::Status::Dismissed);
        QCOMPARE(ui.get<QDoubleSpinBox>("falseAlarmRate").value(), 40);
        ui.type("search", "CAD");
        QVERIFY(eventually([&] { return gallery.tiles().size() == 1; }));
        QCOMPARE(ui.get<QLineEdit>("note").text(), "cad");
        ui.type("search", "speed>24");
        ui.choose("order", "By flow");
        QVERIFY(eventually([&] {
            return gallery.tiles().size() > 3 &&
                   std::ranges::is_sorted(gallery.tiles(), std::greater(), [&](const Tile& tile) {
                       return ui.document().dataset().samples.frames(tile.item.sample)[1];
                   });
        }));

        ui.saveThrough("exportMarks", home.filePath("marks.csv"));
        const QString csv = readFile(home.filePath("marks.csv"));
        QCOMPARE(csv.count('\n'), 1 + 4);
        VERIFY_CONTAINS(csv, ui.document().dataset().nameOf(first[2].item.sample) + ",n/a,open,cad,0");
    }

    void marksOutlastAFileThatCannotBeReadAndChangeNoMetric()
    {
        const TemporaryHome home;
        WindowDriver ui;
        ui.explore(ToyImages().writeTo(home.filePath("toy")), {"ae"});
        const ProjectStore& store = ui.document().experiment().store;
        const QString legend = markersOf(ui, "roc", 3).figure().series[1].name;
        const std::size_t alarms = numberOn(ui, "falseAlarms");
        writeFile(store.folder() + "/review.json", "{");
        ui.click("falseAlarms");
        ui.click("confirm");
        QVERIFY(eventually([&] { return ui.label("saveError").contains("review.json"); }));
        QVERIFY(ui.document().hasFailedToSave());
        QFile::remove(store.folder() + "/review.json");
        QVERIFY(eventually([&] { return ui.label("saveError").isEmpty(); }));
        QCOMPARE(readDecisions(store).marks.size(), 1U);
        QCOMPARE(numberOn(ui, "falseAlarms"), alarms);
        QCOMPARE(markersOf(ui, "roc", 3).figure().series[1].name, legend);
    }

    void everyViewSurvivesAChangeOfContexts()
    {
        const TemporaryHome home;
        WindowDriver ui;
        ui.explore(ToyImages().writeTo(home.filePath("toy")), {"dgp-film", "cande-onehot"});
        ui.choose("run", "FiLM");
        ui.choose("context", "Context 3");
        Protocol fewer = ui.document().protocol();
        fewer.scheme.contexts.resize(1);
        auto& tabs = ui.get<QTabBar>("views");
        for (int tab = 0; tab < tabs.count(); ++tab) {
            ui.chooseTab("views", tabs.tabText(tab));
            if (ui.visible<QTabBar>("inspectorTabs") != nullptr) {
                ui.chooseTab("inspectorTabs", tab % 2 == 0 ? "What if" : "Nearest");
            }
            QTest::qWait(20 * tab);
            QCOMPARE(ui.clippedTexts(), QStringList());
            ui.document().changeProtocol("Fewer", fewer);
            VERIFY_CONTAINS(ui.label("hint"), "have changed");
            QTest::qWait(30);
            ui.press(Qt::Key_Z, Qt::ControlModifier);
        }
        ui.chooseTab("views", "Overview");
        QVERIFY(eventually([&] { return ui.label("matrixTotal") == "Samples: 240"; }));
    }
};

QTEST_MAIN(ExploreTest)
#include "explore_test.moc"
