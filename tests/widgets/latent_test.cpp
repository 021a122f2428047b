#include "core/data/files.h"
#include "tests/support/sounds.h"
#include "tests/support/window_driver.h"
#include "widgets/plot/scatter_view.h"
#include "widgets/samples/picture_view.h"
#include "widgets/sound/clip_view.h"

#include <set>

using namespace oddscope;
using namespace oddscope::testing;

namespace {

/// Opens `data`, trains the methods, and goes to the first one's latent space.
ScatterView& latentSpaceOf(WindowDriver& ui, const QString& data, const std::vector<std::string>& methods)
{
    ui.explore(data, methods);
    ui.chooseTab("views", "Latent space");
    auto& scatter = ui.get<ScatterView>("latent");
    if (!eventually([&] { return !scatter.figure().dots.empty() && !ui.label("decodedAt").isEmpty(); })) {
        throw Error("No samples appeared.");
    }
    return scatter;
}

std::size_t colourCount(const ScatterView& scatter)
{
    std::set<QRgb> colours;
    std::ranges::transform(scatter.figure().dots, std::inserter(colours, colours.end()), &Figure::Dot::colour);
    return colours.size();
}

} // namespace

class LatentTest : public QObject {
    Q_OBJECT

private slots:
    void imagesAreColouredPickedAndDecoded()
    {
        const TemporaryHome home;
        WindowDriver ui;
        ScatterView& scatter = latentSpaceOf(ui, ToyImages().writeTo(home.filePath("toy")), {"dgp-film", "iforest"});
        const std::vector<Figure::Dot>& dots = scatter.figure().dots;
        QCOMPARE(dots.size(), ui.document().currentRuns().front()->record().test.size());
        QCOMPARE(colourCount(scatter), 9U);
        for (const auto& [colouring, count] : {std::pair("By context", 3U), {"Normal or novel", 2}, {"By score", 5}}) {
            ui.choose("latentColour", colouring);
            QCOMPARE(colourCount(scatter), count);
        }
        ui.choose("latentAcross", "Latent 4");
        QCOMPARE(scatter.figure().x.label, "Latent 4");
        ui.click("latentUncertainty");
        QVERIFY(dots.front().spread.x() > 0);
        QVERIFY(!ui.get<PictureView>("inputRelevance").picture().isNull());

        ui.choose("context", "Context 2");
        QVERIFY(eventually([&] { return dots.size() == 80; }));
        const auto [left, right] = std::ranges::minmax(dots, {}, [](const Figure::Dot& dot) { return dot.place.x(); });
        ui.document().selection().select({});
        QTest::mouseClick(&scatter, Qt::LeftButton, {}, settledPixelOf(scatter, left.place).toPoint());
        const Selection::Item picked = ui.document().selection().current().value_or(Selection::Item());
        QCOMPARE(picked.context, ContextId(1));
        VERIFY_CONTAINS(ui.label("inspectedName"), ui.document().dataset().nameOf(picked.sample) + ',');

        QVERIFY(!ui.get<PictureView>("deviation").picture().isNull());
        const auto& decoded = *ui.window().findChild<PictureView*>("decoded");
        QTest::mousePress(&scatter, Qt::LeftButton, {}, settledPixelOf(scatter, left.place).toPoint());
        const QImage before = decoded.picture();
        QTest::mouseMove(&scatter, settledPixelOf(scatter, right.place).toPoint());
        QVERIFY(eventually([&] {
            return std::abs(ui.label("decodedAt").section(' ', 2, 2).chopped(1).toDouble() - right.place.x()) < 0.05;
        }));
        QVERIFY(decoded.isVisible() && decoded.picture() != before);
        QTest::mouseRelease(&scatter, Qt::LeftButton, {}, settledPixelOf(scatter, right.place).toPoint());
        QCOMPARE(ui.document().selection().current(), picked);
        QTest::keyClick(ui.window().focusWidget(), Qt::Key_Return);
        QVERIFY(ui.document().selection().current() != picked);

        ui.click("latentGrid");
        QVERIFY(eventually([&] { return scatter.figure().backdrop.size() == 72; }));
        QCOMPARE(ui.clippedTexts(), QStringList());
        ui.choose("run", "Isolation forest");
        QVERIFY(eventually([&] { return scatter.figure().message.contains("no latent space"); }));
        QVERIFY(dots.empty() && scatter.figure().backdrop.empty());
        QCOMPARE(ui.window().findChild<QLabel*>("decodedAt")->text(), "Nothing to decode");
        QVERIFY(!ui.window().findChild<QWidget*>("latentAcross")->isVisible());
    }

    void aTableDecodesToARowAndItsTrainingRowsCanBeInspected()
    {
        const TemporaryHome home;
        writeFile(home.filePath("pumps.csv"), pumpTable());
        WindowDriver ui;
        ScatterView& scatter = latentSpaceOf(ui, home.filePath("pumps.csv"), {"dgp-gs2"});
        QCOMPARE(ui.get<QTableView>("decodedRow").model()->rowCount(), 5);
        QCOMPARE(ui.get<QTableView>("latentRelevance").model()->rowCount(), 3);
        QVERIFY(!ui.cell("decodedRow", 0, 1).isEmpty());
        ui.click("latentTraining");
        QVERIFY(eventually([&] { return scatter.figure().dots.size() == 500; }));
        ui.document().selection().select(
            {.sample = ui.document().currentRuns().front()->record().validation.front().source.sample, .context = {}});
        const float score = ui.document().currentRuns().front()->record().validation.front().score;
        QVERIFY(
            eventually([&] { return ui.label("inspectedFacts").contains("Score " + QString::number(score, 'g', 4)); }));
        QCOMPARE(ui.clippedTexts(), QStringList());
    }

    void aSoundDecodesToASpectrogram()
    {
        const TemporaryHome home;
        writeFiles(home.filePath("sounds"), machineFiles());
        WindowDriver ui;
        QCOMPARE(latentSpaceOf(ui, home.filePath("sounds"), {"dgp-film"}).figure().dots.size(), 12U);
        QVERIFY(!ui.get<PictureView>("decoded").picture().isNull());
        ui.chooseTab("inspectorTabs", "Why");
        QCOMPARE(ui.get<ClipView>("clip").picture()->spectrograms.at(2).title, "Predictive deviation");
        QCOMPARE(ui.clippedTexts(), QStringList());
    }
};

QTEST_MAIN(LatentTest)
#include "latent_test.moc"
