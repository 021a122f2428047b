#include "core/data/files.h"
#include "tests/support/http_server.h"
#include "tests/support/window_driver.h"
#include "widgets/plot/figure_view.h"
#include "widgets/samples/picture_view.h"
#include "widgets/samples/sample_grid.h"
#include "widgets/samples/sample_picture.h"

#include <QApplication>
#include <QClipboard>
#include <QMenu>
#include <QMessageBox>

using namespace oddscope;
using namespace oddscope::testing;

namespace {

double areaUnder(const QList<QPointF>& points)
{
    double area = 0;
    for (qsizetype i = 1; i < points.size(); ++i) {
        area += (points[i].x() - points[i - 1].x()) * (points[i].y() + points[i - 1].y()) / 2;
    }
    return area;
}

/// Waits for the chance line and `count` curves.
bool showsCurves(const FigureView& view, std::size_t count)
{
    return eventually([&] { return view.figure().series.size() == 1 + count; });
}

} // namespace

class JourneyTest : public QObject {
    Q_OBJECT

private slots:
    void fromTheStartPageToARocCurveAndBack()
    {
        const TemporaryHome home;
        const HttpServer server(ToyImages().files());
        const Example example{.title = "Toy",
                              .description = {},
                              .credit = {},
                              .folder = home.filePath("toy"),
                              .downloads = server.remoteFiles()};
        QString meanAuc;
        {
            WindowDriver ui({example});
            VERIFY_CONTAINS(ui.get<QPushButton>("example Toy").text(), "Download 52.0 kB");
            ui.click("example Toy");
            ui.testModelOf("samples");
            QCOMPARE(ui.label("shown"), "Samples: 800");
            ui.clickCell("balance", 4);
            ui.choose("part", "Test");
            QCOMPARE(ui.label("shown"), "Samples: 20");
            QCOMPARE(ui.cell("samples", 0, 0), "3");

            ui.goTo(PageId::Explore);
            VERIFY_CONTAINS(ui.label("hint"), "no results yet");
            ui.click("goToTrain");
            ui.click("method ae");
            ui.type("seeds", "2");
            ui.typeBriefSettings();
            ui.click("train");
            ui.click("next");
            QVERIFY(eventually([&] { return ui.document().currentRuns().size() == 4; }));

            ui.choose("run", "Unconditioned AE (layers=32,8 steps=320 batch=32), seed 1");
            const RunPointer run = ui.document().currentRuns()[1];
            const auto& byContext = ui.get<FigureView>("roc");
            QVERIFY(eventually([&] { return byContext.figure().markers.size() == 3; }));
            ui.chooseTab("views", "Curves");
            ui.choose("curveSeeds", "This run's seed");
            const auto& byMethod = ui.get<FigureView>("curves");
            QVERIFY(showsCurves(byMethod, 2));
            QVERIFY(eventually(
                [&] { return qFuzzyCompare(areaUnder(byMethod.drawnPoints(1)), run->meanAuc().value_or(-1)); }));
            for (int context = 0; context < 3; ++context) {
                const double auc = run->metrics(ContextId(context)).value_or(Metrics{.auc = -1}).auc;
                QCOMPARE(areaUnder(byContext.drawnPoints(1 + context)), auc);
                QCOMPARE(byContext.figure().series[1 + context].name,
                         QString("%1  Context %2").arg(auc, 0, 'f', 3).arg(1 + context));
            }

            ui.choose("run", "CANDE one-hot");
            ui.choose("context", "Context 2");
            const auto& gallery = ui.get<SampleGrid>("gallery");
            QVERIFY(eventually([&] { return gallery.tiles().size() == 80; }));
            QVERIFY(std::ranges::is_sorted(gallery.tiles(), std::greater(), &Tile::score));
            ui.clickCell("gallery", 2);
            const SampleId sample = gallery.tiles()[2].item.sample;
            VERIFY_CONTAINS(ui.label("inspectedName"), ui.document().dataset().nameOf(sample) + ", class 6");
            VERIFY_CONTAINS(ui.label("inspectedFacts"), "Novel in Context 2");
            const QImage input = pictureOf(ui.document().dataset(), sample);
            QVERIFY(eventually([&] { return ui.get<PictureView>("input").picture() == input; }));
            QCOMPARE(ui.get<PictureView>("reconstruction").picture().size(), input.size());
            QVERIFY(ui.get<PictureView>("reconstruction").picture() != input);
            QVERIFY(!ui.get<PictureView>("residual").picture().allGray());

            ui.click("next");
            VERIFY_CONTAINS(ui.cell("aucTable", 1, 0), "CANDE one-hot");
            QCOMPARE(ui.cell("aucTable", 1, 6), "1.00");
            meanAuc = ui.cell("aucTable", 0, 5);
            VERIFY_CONTAINS(meanAuc, " ± ");
            ui.get<QPushButton>("copy").menu()->actions().front()->trigger();
            VERIFY_CONTAINS(QApplication::clipboard()->text(), meanAuc);
        }

        WindowDriver reopened;
        reopened.clickCell("recent", 0);
        QVERIFY(showsCurves(reopened.get<FigureView>("roc"), 3));
        reopened.goTo(PageId::Report);
        QCOMPARE(reopened.cell("aucTable", 0, 5), meanAuc);
        QVERIFY(reopened.document().jobs().jobs().empty());
    }

    void manyRecentProjectsAndAnErrorDoNotGrowTheWindow()
    {
        const TemporaryHome home;
        WindowDriver ui(builtInExamples());
        for (int number = 0; number < 4; ++number) {
            const QString name = QString("toy%1").arg(number);
            ui.drop(ToyImages().writeTo(home.filePath(name)));
            QVERIFY(eventually([&] {
                return ui.visible<QWidget>("navigation") != nullptr && ui.document().dataset().path.contains(name);
            }));
        }
        ui.drop(home.filePath("missing"));
        QVERIFY(eventually([&] { return ui.label("openError").contains("missing"); }));
        QCOMPARE(ui.clippedTexts(), QStringList());
        QCOMPARE(ui.window().size(), QSize(1280, 720));
    }

    void threeClicksLeadFromFashionMnistToARocCurve()
    {
        const TemporaryHome home;
        WindowDriver ui(builtInExamples());
        ui.click("example Fashion-MNIST");
        QCOMPARE(ui.cell("balance", 10, 0), "Ankle boot");
        ui.goTo(PageId::Train);
        ui.click("train");
        ui.goTo(PageId::Explore);
        QVERIFY(showsCurves(ui.get<FigureView>("roc"), 3));
        ui.chooseTab("views", "Curves");
        const auto& roc = ui.get<FigureView>("curves");
        QVERIFY(showsCurves(roc, 2));
        QVERIFY(roc.figure().series[1].name.endsWith("Automatic"));
        const double auc = ui.document().currentRuns().at(0)->meanAuc().value_or(-1);
        QCOMPARE(areaUnder(roc.figure().series[1].points), auc);
        // A long curve is drawn to the nearest pixel.
        QCOMPARE_LE(std::abs(areaUnder(roc.drawnPoints(1)) - auc), 0.001);
        QCOMPARE_GE(areaUnder(roc.drawnPoints(1)), 0.55);
        for (const PageId page : {PageId::Contexts, PageId::Report}) {
            ui.goTo(page);
        }
        QCOMPARE(ui.clippedTexts(), QStringList());
    }

    void badDataIsExplainedAndTheOpenProjectStays()
    {
        const TemporaryHome home;
        WindowDriver ui;
        ui.open(ToyImages().writeTo(home.filePath("good")));
        writeFile(ToyImages().writeTo(home.filePath("bad")) + "/t10k-labels-idx1-ubyte", "<html>");
        ui.drop(home.filePath("bad"));
        VERIFY_CONTAINS(ui.get<QLabel>("openError").text(), "bad/t10k-labels-idx1-ubyte: is a web page");
        ui.click("return");
        QCOMPARE(ui.label("shown"), "Samples: 800");
    }

    void runsFromAnotherProcessAppear()
    {
        const TemporaryHome home;
        const ToyProject project;
        WindowDriver ui;
        ui.open(project.experiment.store.folder());
        ui.goTo(PageId::Report);
        trainAll(project.experiment, briefRequest({"cande-embed-32"}));
        QCOMPARE(ui.cell("accuracyTable", 0, 2), "1.0000");
    }

    void quittingMidRunAsksFirst()
    {
        const TemporaryHome home;
        const ToyProject project;
        JobPointer job;
        {
            WindowDriver ui;
            ui.open(project.experiment.store.folder());
            ui.goTo(PageId::Train);
            ui.typeBriefSettings("1000000000");
            ui.click("train");
            QVERIFY(eventually([&] { return ui.cell("runs", 0, 2) == "Training"; }));
            job = ui.document().jobs().jobs().front();
            QTimer::singleShot(0, [&] { QTest::keyClick(ui.window().findChild<QMessageBox*>(), Qt::Key_Escape); });
            QVERIFY(!ui.window().close());
            QTimer::singleShot(0, [&] { ui.click("leave"); });
            QVERIFY(ui.window().close());
        }
        QCOMPARE(job->state(), RunJob::State::Cancelled);
        QVERIFY(project.inventory() == RunInventory());
    }
};

QTEST_MAIN(JourneyTest)
#include "journey_test.moc"
