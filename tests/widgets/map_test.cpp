#include "core/data/context_scheme.h"
#include "core/data/files.h"
#include "core/experiment/run_result.h"
#include "core/numeric/error.h"
#include "core/numeric/ids.h"
#include "core/project/run_record.h"
#include "tests/support/fixtures.h"
#include "tests/support/window_driver.h"
#include "widgets/document/selection.h"
#include "widgets/explore/map/case_scatter.h"
#include "widgets/plot/figure.h"
#include "widgets/plot/figure_view.h"
#include "widgets/samples/sample_grid.h"
#include "widgets/samples/sample_view.h"

#include <QApplication>
#include <QComboBox>
#include <QPushButton>
#include <QSet>
#include <QTest>
#include <QTimer>
#include <QWheelEvent>

#include <algorithm>
#include <set>

using namespace oddscope;
using namespace oddscope::testing;

namespace {

CaseScatter& scatterOf(const WindowDriver& ui, const QString& tab, const QString& name)
{
    ui.chooseTab("views", tab);
    auto& scatter = ui.get<CaseScatter>(name);
    if (!eventually([&] { return !scatter.cases().empty(); })) {
        throw Error("No samples appeared.");
    }
    return scatter;
}

QList<QPointF> placesOf(const CaseScatter& scatter)
{
    QList<QPointF> places;
    std::ranges::transform(scatter.figure().dots, std::back_inserter(places), &Figure::Dot::place);
    return places;
}

std::set<Case> casesIn(const SampleGrid& gallery)
{
    std::set<Case> cases;
    for (const Tile& tile : gallery.tiles()) {
        cases.insert({.sample = tile.item.sample, .context = tile.item.context.value_or(ContextId())});
    }
    return cases;
}

} // namespace

class MapTest : public QObject {
    Q_OBJECT

private slots:
    void theMapAndTheGalleryShareTheSelection()
    {
        const TemporaryHome home;
        WindowDriver ui;
        ui.explore(ToyImages().writeTo(home.filePath("toy")), {"cande-embed-32"});
        CaseScatter& map = scatterOf(ui, "Map", "map");
        const auto& gallery = ui.get<SampleGrid>("gallery");
        const std::vector<Figure::Dot>& dots = map.figure().dots;
        QCOMPARE(ui.get<QComboBox>("mapSpace").currentText(), "Embedding");
        QPointF mean;
        for (std::size_t dot = 0; dot < dots.size(); ++dot) {
            mean += map.cases()[dot].source.context == ContextId(1) && dots[dot].role == Role::Normal
                        ? dots[dot].place / 60
                        : QPointF();
        }
        QCOMPARE(map.figure().markers.at(1).label, "Context 2");
        QCOMPARE_LT((map.figure().markers[1].place - mean).manhattanLength(), 1e-3);

        ui.choose("mapSpace", "Bottleneck");
        ui.click("mapTraining");
        QVERIFY(eventually([&] { return dots.size() == 240 + 540; }));
        ui.clickCell("gallery", 7);
        const Selection::Item item = gallery.tiles()[7].item;
        QCOMPARE(map.markedPlace(), dots[findCase(map.cases(), item.sample, item.context) - map.cases().data()].place);

        const auto leftmost = static_cast<std::size_t>(
            std::ranges::min_element(dots, {}, [](const Figure::Dot& dot) { return dot.place.x(); }) - dots.begin());
        turnWheel(map, settledPixelOf(map, dots[leftmost].place), 40);
        const QPointF pixel = settledPixelOf(map, dots[leftmost].place);
        QCOMPARE(map.thumbnailCount(), 1U);
        const QString name = ui.document().dataset().nameOf(map.cases()[leftmost].source.sample) + ',';
        moveMouse(map, pixel, Qt::NoButton);
        QVERIFY2(map.tipText().startsWith(name), qPrintable(map.tipText()));
        dragThrough(map, {pixel + QPointF(10, 0)});
        QVERIFY(eventually([&] { return ui.label("inspectedName").startsWith(name); }));
        dragThrough(map, {QPointF(200, 100), QPointF(230, 110)});
        QCOMPARE_LT((map.pixelOf(dots[leftmost].place) - pixel - QPointF(30, 10)).manhattanLength(), 0.1);
        ui.press(Qt::Key_Home);

        const int edge = settledPixelOf(map, mean * 0).toPoint().x();
        QCOMPARE(map.thumbnailCount(), 0U);
        const double bottom = map.height();
        dragThrough(map, {QPointF(edge, 1), QPointF(0, 1), QPointF(0, bottom), QPointF(edge, bottom)},
                    Qt::ShiftModifier);
        std::set<Case> inside;
        for (std::size_t dot = 0; dot < dots.size(); ++dot) {
            const bool isInside = map.pixelOf(dots[dot].place).x() < edge;
            QCOMPARE(dots[dot].isFaded, !isInside);
            if (isInside) {
                inside.insert(map.cases()[dot].source);
            }
        }
        QVERIFY(eventually([&] { return casesIn(gallery) == inside; }));
        QCOMPARE(ui.label("matrixTotal"), QString("Samples: %1").arg(inside.size()));
        ui.click("group");
        QVERIFY(eventually([&] { return gallery.tiles().size() == 240; }));
        QVERIFY(std::ranges::none_of(dots, &Figure::Dot::isFaded));
    }

    void dotsAreDrawnWhereTheyAreAndInTheirColour()
    {
        const TemporaryHome home;
        writeFile(home.filePath("pumps.csv"), pumpTable());
        WindowDriver ui;
        ui.explore(home.filePath("pumps.csv"), {"dgp-gs1"});
        CaseScatter& map = scatterOf(ui, "Map", "map");
        ui.choose("mapColour", "By speed");
        QCOMPARE(map.figure().series.size(), 5U);
        QVERIFY(map.figure().series.front().name.startsWith("from "));
        const Figure::Dot dot = map.figure().dots[map.selectedDot() == 0U ? 1 : 0];
        ui.choose("mapColour", "Flagged or passed");
        const QPoint pixel = settledPixelOf(map, dot.place).toPoint();
        const QColor drawn = map.grab().toImage().pixelColor(pixel);
        QVERIFY2(std::abs(drawn.hue() - QColor(0x6699cc).hue()) < 15 ||
                     std::abs(drawn.hue() - QColor(0xe8762c).hue()) < 15,
                 qPrintable(drawn.name()));
    }

    void tsneMovesStopsAndRepeats()
    {
        const TemporaryHome home;
        WindowDriver ui;
        ui.explore(ToyImages{.trainingCount = 4000}.writeTo(home.filePath("toy")), {"ae"});
        CaseScatter& map = scatterOf(ui, "Map", "map");
        ui.choose("mapLayout", "t-SNE");
        const auto settled = [&] {
            return eventually([&] { return ui.label("mapHint").contains("Scroll to zoom"); }) ? placesOf(map)
                                                                                              : QList<QPointF>();
        };
        const QList<QPointF> first = settled();
        QCOMPARE(first.size(), 240);
        ui.type("mapSeed", "1");
        QVERIFY(settled() != first);
        ui.type("mapSeed", "0");
        QCOMPARE(settled(), first);

        // The click comes with the second picture, however fast the machine is.
        QTimer watcher;
        QSet<QString> steps;
        watcher.callOnTimeout([&] {
            if (ui.label("mapHint").startsWith("Step ") && (steps << ui.label("mapHint")).size() == 2) {
                watcher.stop();
                ui.click("mapStop");
            }
        });
        watcher.start(1);
        ui.click("mapTraining");
        QVERIFY(eventually([&] { return ui.label("mapHint").startsWith("Stopped at step "); }));
        QCOMPARE(map.cases().size(), 240U + 3600);
    }

    void twoRunsListTheSamplesOnWhichTheyDisagree()
    {
        const TemporaryHome home;
        WindowDriver ui;
        ui.explore(ToyImages().writeTo(home.filePath("toy")), {"ae", "cande-onehot"});
        CaseScatter& scatter = scatterOf(ui, "Two runs", "twoRuns");
        const RunResult& other = *ui.document().currentRuns()[0];
        const RunResult& own = *ui.document().currentRuns()[1];
        std::set<Case> onlyOwn;
        for (std::size_t index = 0; index < own.record().test.size(); ++index) {
            const ScoredCase& each = own.record().test[index];
            const float otherScore = other.record().test[index].score;
            QCOMPARE(scatter.figure().dots.at(index).place, QPointF(each.score, otherScore));
            const std::size_t context = each.source.context.index();
            if (own.thresholds({})[context].flags(each.score) && !other.thresholds({})[context].flags(otherScore)) {
                onlyOwn.insert(each.source);
            }
        }
        QCOMPARE_GT(onlyOwn.size(), 30U);
        QCOMPARE(ui.get<QPushButton>("onlyThis").text(), QString("Only this flags: %1").arg(onlyOwn.size()));
        ui.click("onlyThis");
        const auto& gallery = ui.get<SampleGrid>("gallery");
        QVERIFY(eventually([&] { return casesIn(gallery) == onlyOwn; }));

        // The group stays in the other run, where none of it is flagged, and shows on its map.
        ui.choose("run", "Unconditioned");
        QVERIFY(eventually([&] { return std::ranges::none_of(gallery.tiles(), &Tile::isFlagged); }));
        QVERIFY(casesIn(gallery) == onlyOwn);
        QCOMPARE(std::ranges::count(scatterOf(ui, "Map", "map").figure().dots, false, &Figure::Dot::isFaded),
                 std::ssize(onlyOwn));
    }
};

QTEST_MAIN(MapTest)
#include "map_test.moc"
