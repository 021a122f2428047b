#include "core/data/files.h"
#include "core/experiment/results/listings.h"
#include "core/experiment/results/result_tables.h"
#include "core/experiment/wording.h"
#include "tests/support/window_driver.h"
#include "widgets/plot/figure_view.h"

#include <QLineEdit>
#include <QMenu>
#include <QProcess>

#include <QMessageBox>
#include <clocale>

using namespace oddscope;
using namespace oddscope::testing;

namespace {

constexpr int roleColumn = 3;

void chooseRole(const WindowDriver& ui, int row, const QString& role)
{
    ui.clickCell("columns", row, roleColumn);
    auto& menu = ui.get<QMenu>("roles");
    const QList<QAction*> actions = menu.actions();
    const QPoint place =
        menu.actionGeometry(actions.at(std::ranges::find(actions, role, &QAction::text) - actions.begin())).center();
    QTest::mouseMove(&menu, place);
    QTest::mouseClick(&menu, Qt::LeftButton, {}, place);
    menu.close();
}

QStringList legendOf(const FigureView& view)
{
    QStringList names;
    for (const Figure::Series& series : view.figure().series) {
        names << series.name;
    }
    return names;
}

/// Opens a table with decimal commas, trains on it, and returns what is exported and what the inspector shows.
QStringList resultsThroughTheWindow()
{
    const TemporaryHome home;
    writeFile(home.filePath("pumps.csv"), pumpTable().replace(',', ';').replace('.', ','));
    WindowDriver ui;
    ui.open(home.filePath("pumps.csv"));
    ui.goTo(PageId::Train);
    ui.typeBriefSettings();
    ui.type("setting learning_rate", "0.015");
    ui.click("train");
    ui.goTo(PageId::Explore);
    const QString expected = ui.cell("rowExplanation", 0, 2);
    return {expected, scoresCsv(*ui.document().currentRuns().at(0), ui.document().experiment())};
}

} // namespace

class TablePagesTest : public QObject {
    Q_OBJECT

private slots:
    void rolesAreShownChangedAndUndone()
    {
        const TemporaryHome home;
        writeFile(home.filePath("pumps.csv"), pumpTable() + "left,?,4.5,30,late,ok\n");
        WindowDriver ui;
        ui.open(home.filePath("pumps.csv"));
        ui.testModelOf("columns");
        ui.testModelOf("samples");
        QCOMPARE(ui.cell("samples", 500, 4), "4.5");
        QCOMPARE((QStringList{ui.cell("columns", 1, 1), ui.cell("columns", 1, 2)}), (QStringList{"number", "1"}));
        VERIFY_CONTAINS(ui.cell("columns", 5, roleColumn), "Label");

        chooseRole(ui, 0, "Numeric");
        VERIFY_CONTAINS(ui.cell("columns", 0, roleColumn), "Categorical");
        chooseRole(ui, 0, "Context");
        chooseRole(ui, 3, "Ignored");
        QCOMPARE(ui.document().protocol().scheme.names(), (QStringList{"left", "right"}));
        QCOMPARE(fieldsOf(ui.document().dataset(), ui.document().protocol()).size(), 3U);
        QVERIFY(
            eventually([&] { return ui.document().experiment().store.read().protocol == ui.document().protocol(); }));
        chooseRole(ui, 5, "Ignored");
        QCOMPARE(ui.document().protocol().scheme.labelColumn, "none");
        QTest::keyClick(&ui.window(), Qt::Key_Z, Qt::ControlModifier);
        VERIFY_CONTAINS(ui.cell("columns", 5, roleColumn), "Label");
    }

    void theTextCanBeReadAnotherWay()
    {
        const TemporaryHome home;
        writeFile(home.filePath("spectra.csv"), "400,410\n5,6\n7,8.5\n9,1\n2,2\n");
        WindowDriver ui;
        ui.open(home.filePath("spectra.csv"));
        QCOMPARE(ui.cell("columns", 0, 0), "column1");
        ui.click("reading header");
        QTest::keyClick(ui.get<QComboBox>("reading header").view(), Qt::Key_Down);
        QTest::keyClick(ui.get<QComboBox>("reading header").view(), Qt::Key_Return);
        QCOMPARE(ui.cell("columns", 0, 0), "400");
        QVERIFY(eventually([&] { return ui.document().experiment().store.read().features.at("header") == "yes"; }));
    }

    void rolesAreNotLostWithoutAQuestion()
    {
        const TemporaryHome home;
        writeFile(home.filePath("pumps.csv"), pumpTable());
        WindowDriver ui;
        ui.open(home.filePath("pumps.csv"));
        chooseRole(ui, 0, "Context");
        QString asked;
        QTimer answer;
        connect(&answer, &QTimer::timeout, this, [&asked] {
            if (auto* question = qobject_cast<QMessageBox*>(QApplication::activeModalWidget())) {
                asked = question->text();
                QTest::mouseClick(question->defaultButton(), Qt::LeftButton);
            }
        });
        answer.start(10);
        ui.click("reading header");
        QTest::keyClick(ui.get<QComboBox>("reading header").view(), Qt::Key_End);
        QTest::keyClick(ui.get<QComboBox>("reading header").view(), Qt::Key_Return);
        QVERIFY(eventually([&] { return asked.contains("roles and contexts would be lost"); }));
        QCOMPARE(ui.cell("columns", 0, 0), "pump");
        QCOMPARE(ui.document().protocol().scheme.names(), (QStringList{"left", "right"}));
    }

    void thePapersComparisonIsSetUpAndRunByClicks()
    {
        const TemporaryHome home;
        writeFile(home.filePath("pumps.csv"), pumpTable());
        WindowDriver ui;
        ui.open(home.filePath("pumps.csv"));
        ui.goTo(PageId::Contexts);
        ui.choose("split", "Contaminated");
        ui.type("mostNovel", "10");
        QVERIFY(eventually([&] { return ui.cell("scheme", 0, 6) == "2"; }));

        ui.goTo(PageId::Train);
        ui.click("dgpComparison");
        QCOMPARE(ui.get<QPushButton>("train").text(), "Train 60 runs");
        QCOMPARE(ui.get<QLineEdit>("setting depth").placeholderText(), "each method's own");
        ui.type("seeds", "1");
        ui.type("setting steps", "64");
        ui.click("train");
        QVERIFY(eventually([&] { return ui.document().currentRuns().size() == 12; }));
        ui.clickCell("runs", 3);
        QCOMPARE(legendOf(ui.get<FigureView>("loss")),
                 (QStringList{"ELBO", "Log-likelihood", "The same, held out", "KL divergence"}));
        QCOMPARE(ui.get<FigureView>("testPrecision").figure().series.at(0).points.size(), 16);

        ui.goTo(PageId::Explore);
        const RunPointer run = ui.document().currentRuns().front();
        const QString precision = describeAuc(run->mean(&Metrics::averagePrecision));
        ui.chooseTab("views", "Curves");
        ui.choose("curveKind", "Precision-recall");
        QVERIFY(eventually([&] {
            const QString entry = legendOf(ui.get<FigureView>("curves")).value(0);
            return entry.startsWith(precision + ' ') && entry.endsWith("  DGP G-1 (steps=64)");
        }));
        ui.clickCell("gallery", 2, 1);
        QVERIFY(
            eventually([&] { return ui.label("inspectedName").startsWith("row " + ui.cell("gallery", 2, 1) + ','); }));
        VERIFY_CONTAINS(ui.cell("rowExplanation", 0, 3), "%");
        ui.chooseTab("views", "Over time");
        QVERIFY(eventually([&] { return legendOf(ui.get<FigureView>("precisionHistory")).size() == 10; }));
        QCOMPARE(legendOf(ui.get<FigureView>("likelihoodHistory")).size(), 8);

        ui.goTo(PageId::Report);
        QCOMPARE(ui.cell("aucTable", 0, 2), precision);
        QCOMPARE(ui.clippedTexts(), QStringList());
    }

    // NOLINTBEGIN(concurrency-mt-unsafe): no worker lives while the locale changes.
    void aGermanLocaleGivesTheSameNumbers()
    {
        const QStringList usual = resultsThroughTheWindow();
        const QTemporaryDir locales;
        QCOMPARE(QProcess::execute("localedef", {"-i", "de_DE", "-f", "UTF-8", locales.filePath("de_DE.UTF-8")}), 0);
        qputenv("LOCPATH", locales.path().toUtf8());
        QVERIFY(std::setlocale(LC_ALL, "de_DE.UTF-8") != nullptr);
        QCOMPARE(std::to_string(0.5), "0,500000");
        QLocale::setDefault(QLocale::German);
        QCOMPARE(resultsThroughTheWindow(), usual);
    }
    // NOLINTEND(concurrency-mt-unsafe)
};

QTEST_MAIN(TablePagesTest)
#include "table_pages_test.moc"
