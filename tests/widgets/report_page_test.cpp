#include "app/commands/current_runs.h"
#include "core/data/files.h"
#include "core/data/protocol.h"
#include "core/experiment/review/reconstructor.h"
#include "core/numeric/job_control.h"
#include "tests/support/fixtures.h"
#include "tests/support/shell.h"
#include "tests/support/sounds.h"
#include "tests/support/window_driver.h"
#include "widgets/common/page.h"
#include "widgets/document/document.h"
#include "widgets/export/plotted_numbers.h"
#include "widgets/export/sheet.h"
#include "widgets/export/sheet_view.h"
#include "widgets/figures/figure_kinds.h"
#include "widgets/plot/figure.h"
#include "widgets/plot/figure_view.h"
#include "widgets/plot/scatter_view.h"
#include "widgets/report/pin_board.h"
#include "widgets/report/pin_card.h"
#include "widgets/theme/theme.h"

#include <QAction>
#include <QApplication>
#include <QByteArrayList>
#include <QClipboard>
#include <QComboBox>
#include <QCoreApplication>
#include <QDoubleSpinBox>
#include <QImage>
#include <QLineEdit>
#include <QLocale>
#include <QMenu>
#include <QMimeData>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QTest>
#include <QTimer>

#include <algorithm>

using namespace oddscope;
using namespace oddscope::testing;

namespace {

/// Clicks a figure's button and one of the entries that it drops down.
void pick(const WindowDriver& ui, const QString& figure, const QString& entry)
{
    QMenu* menu = ui.get<QPushButton>(figure + "Menu").menu();
    QTimer::singleShot(0, menu, [menu, entry] {
        const QList<QAction*> actions = menu->actions();
        QAction* action =
            *std::ranges::find_if(actions, [&entry](const QAction* each) { return each->text().contains(entry); });
        QTest::mouseClick(menu, Qt::LeftButton, {}, menu->actionGeometry(action).center());
        menu->close();
    });
    ui.click(figure + "Menu");
}

Figure redrawnLast(Document& document)
{
    JobControl control;
    Reconstructor models;
    return drawRecipe(document.decisions().current().pinsInOrder().back().second.recipe, figureSourcesOf(document),
                      models, control);
}

QList<PinCard*> cardsOf(WindowDriver& ui)
{
    QList<PinCard*> cards = ui.window().findChildren<PinCard*>();
    cards.removeIf([](const PinCard* card) { return !card->isVisible(); });
    QCoreApplication::processEvents();
    std::ranges::sort(cards, {}, &QWidget::y);
    return cards;
}

} // namespace

class ReportPageTest : public QObject {
    Q_OBJECT

private slots:
    void aPinIsDrawnAgainAsItsViewShowedIt_data()
    {
        QTest::addColumn<QString>("data");
        for (const char* name : {"images", "sounds", "pumps.csv"}) {
            QTest::newRow(name) << name;
        }
    }
    void aPinIsDrawnAgainAsItsViewShowedIt()
    {
        QFETCH(QString, data);
        const TemporaryHome home;
        ToyImages().writeTo(home.filePath("images"));
        writeFiles(home.filePath("sounds"), machineFiles());
        writeFile(home.filePath("pumps.csv"), pumpTable());
        WindowDriver ui;
        const bool isTable = data.endsWith("csv");
        ui.explore(home.filePath(data), {isTable ? "ae" : "cande-embed-32", "dgp-film"});
        const auto check = [&ui](const QString& name) {
            const std::size_t before = ui.document().decisions().current().pins.size();
            pick(ui, name, "Pin");
            QCOMPARE(ui.document().decisions().current().pins.size(), before + 1);
            const Figure again = redrawnLast(ui.document());
            QVERIFY2(!again.isEmpty(), qPrintable(name + again.message));
            QVERIFY2(plottedNumbersOf(again).count('\n') > 2, qPrintable(name));
            if (const auto* view = ui.visible<FigureView>(name)) {
                QVERIFY2(Sheet(again, {}).image(300) == Sheet(view->figure(), {}).image(300), qPrintable(name));
            }
        };
        for (const QString name : {"roc", "distributions", "gallery", "confusion", "inspector"}) {
            check(name);
        }
        if (!isTable) {
            ui.chooseTab("inspectorTabs", "What if");
            QVERIFY(eventually([&] { return !ui.label("blendOutcome").isEmpty(); }));
            check("inspector");
            ui.chooseTab("inspectorTabs", "Nearest");
            QVERIFY(eventually([&] { return !ui.label("nearestName").isEmpty(); }));
            check("inspector");
            ui.chooseTab("views", "Contexts");
            for (const QString name : {"crossScores", "contextConfusion", "contextDistances", "film"}) {
                check(name);
            }
        }
        ui.choose("run", "DGP");
        for (const auto& [tab, name] : {std::pair("Curves", "curves"),
                                        {"Map", "map"},
                                        {"Latent space", "latent"},
                                        {"Two runs", "twoRuns"},
                                        {"Over time", "likelihoodHistory"}}) {
            ui.chooseTab("views", tab);
            if (auto* scatter = ui.visible<ScatterView>(name);
                scatter != nullptr && eventually([scatter] { return !scatter->figure().dots.empty(); })) {
                turnWheel(*scatter, scatter->rect().center(), -1);
            }
            check(name);
        }
        ui.goTo(PageId::Report);
        check("byContext");
        check("ranks");
        QCOMPARE(ui.clippedTexts(), QStringList());
        ui.goTo(PageId::Train);
        ui.clickCell("runs", 0);
        check("loss");
        ui.goTo(PageId::Report);
        ui.saveThrough("pdfReport", home.filePath("report.pdf"));
        const Shell shell;
        VERIFY_CONTAINS(
            shell.tool("pdftotext " + home.filePath("report.pdf") + " -"),
            QString("Figure %1. The course of training").arg(ui.document().decisions().current().pins.size()));
    }

    void theDialogSetsAFigureTheSameInEveryThemeAndLocale()
    {
        const TemporaryHome home;
        WindowDriver ui;
        ui.explore(ToyImages().writeTo(home.filePath("toy")), {"cande-onehot"});
        QByteArrayList files;
        for (const ThemeChoice theme : {ThemeChoice::Light, ThemeChoice::Dark}) {
            chooseTheme(theme);
            QLocale::setDefault(theme == ThemeChoice::Dark ? QLocale::German : QLocale::C);
            pick(ui, "roc", "Export");
            const auto& preview = ui.get<SheetView>("exportPreview");
            QVERIFY(eventually([&] { return !preview.picture().isNull(); }));
            QCOMPARE(ui.get<QLineEdit>("exportXLabel").text(), "False-alarm rate");
            const QImage before = preview.picture();
            ui.type("exportTitle", "Pumps & <fans>");
            ui.type("exportXLabel", "FPR");
            QVERIFY(eventually([&] { return preview.picture() != before; }));
            ui.choose("exportPreset", "Double column");
            ui.choose("exportUnit", "in");
            QCOMPARE(ui.get<QDoubleSpinBox>("exportWidth").value(), 7.01);
            ui.type("exportHeight", "3");
            QCOMPARE(ui.get<QComboBox>("exportPreset").currentText(), "Custom");
            ui.choose("exportLegend", "None");
            ui.choose("exportFormat", "SVG");
            const QString path = home.filePath(QString::number(files.size()) + ".svg");
            ui.saveThrough("exportSave", path);
            files << readFile(path);
            QApplication::clipboard()->clear();
            ui.click("exportCopy");
            QVERIFY(eventually([] { return !QApplication::clipboard()->image().isNull(); }));
            QCOMPARE(QApplication::clipboard()->mimeData()->data("image/svg+xml"), files.back());
            ui.click("exportClose");
        }
        QLocale::setDefault(QLocale::C);
        QCOMPARE(files[0], files[1]);
        for (const QString part :
             {R"(width="178mm" height="76.2mm")", ">Pumps &amp; &lt;fans&gt;<", ">FPR<", ">0.2<"}) {
            VERIFY_CONTAINS(files[0], part);
        }
        QVERIFY(!files[0].contains("Context 1"));
    }

    void pinsKeepTheirOrderAndCaptionsAndFollowRetraining()
    {
        const TemporaryHome home;
        WindowDriver ui;
        ui.explore(ToyImages().writeTo(home.filePath("toy")), {"cande-onehot"});
        for (const QString name : {"roc", "gallery", "distributions"}) {
            pick(ui, name, "Pin");
        }
        ui.goTo(PageId::Report);
        ui.chooseTab("reportTabs", "Pinned figures (3)");
        QTest::mouseClick(cardsOf(ui)[1]->findChild<QPushButton*>("pinRemove"), Qt::LeftButton);
        QTest::mouseClick(cardsOf(ui)[1]->findChild<QPushButton*>("pinUp"), Qt::LeftButton);
        auto* caption = cardsOf(ui)[0]->findChild<QPlainTextEdit*>();
        ui.press(Qt::Key_Shift);
        caption->setFocus();
        caption->selectAll();
        QTest::keyClicks(caption, "<i>Mine</i>");
        const auto* view = cardsOf(ui)[0]->findChild<SheetView*>();
        QVERIFY(eventually([view] { return !view->picture().isNull(); }));
        const QImage before = view->picture();
        ui.saveThrough("htmlReport", home.filePath("report.html"));
        VERIFY_CONTAINS(readFile(home.filePath("report.html")), "Figure 1. &lt;i&gt;Mine&lt;/i&gt;");

        const Shell shell;
        const QString call = "figures " + ui.document().experiment().store.folder() + " --out f";
        QVERIFY(eventually([&] { return !ui.document().decisions().hasUnsaved(); }));
        QCOMPARE(shell(call).lines(), (QStringList{"f/scores-1.pdf", "f/roc-contexts-2.pdf"}));

        Protocol protocol = ui.document().protocol();
        protocol.split = SplitKind::Random;
        ui.document().changeProtocol("Split", protocol);
        ui.document().train(briefRequest({"ae"}), "cpu");
        QVERIFY(eventually([&] { return ui.document().currentRuns().size() == 1; }));
        const Output lacking = shell(call);
        QCOMPARE(lacking.status, 1);
        VERIFY_CONTAINS(lacking.messages, "once cande-onehot has trained");
        ui.document().train(briefRequest({"cande-onehot"}), "cpu");
        QVERIFY(eventually([&] { return !view->picture().isNull(); }));
        QVERIFY(view->picture() != before);
    }

    void aFigureIsNotSavedUnderAnotherFormatsEnding()
    {
        const TemporaryHome home;
        WindowDriver ui;
        ui.explore(ToyImages().writeTo(home.filePath("toy")), {"ae"});
        pick(ui, "roc", "Export");
        QVERIFY(eventually([&] { return ui.get<QWidget>("exportSave").isEnabled(); }));
        QVERIFY(ui.visible<QWidget>("exportSelection") == nullptr);
        ui.answerFileDialog("exportSave", home.filePath("roc.jpg"));
        VERIFY_CONTAINS(ui.get<QLabel>("exportError").text(), "Use pdf, svg, png, csv");
        QVERIFY(!QFile::exists(home.filePath("roc.jpg")));
    }

    void aPinNamesMethodsInNoLanguageAndComparesNoRunWithItself()
    {
        const TemporaryHome home;
        WindowDriver ui;
        ui.explore(ToyImages().writeTo(home.filePath("toy")), {"ae", "iforest"});
        const FigureSources sources = figureSourcesOf(ui.document());
        const auto drawn = [&sources](const FigureRecipe& recipe) {
            JobControl control;
            Reconstructor models;
            return drawRecipe(recipe, sources, models, control);
        };
        QCOMPARE(drawn({.kind = "roc", .options = {{"hidden", QJsonArray{"iforest"}}}}).series.size() + 1,
                 drawn({.kind = "roc", .options = {}}).series.size());
        const QJsonObject run = referenceTo(*sources.runs.front());
        VERIFY_CONTAINS(drawn({.kind = "two-runs", .options = {{"run", run}, {"other", run}}}).message, "two runs");
    }

    void aViewSaysWhenItsModelCannotBeRead()
    {
        const TemporaryHome home;
        WindowDriver ui;
        ui.explore(ToyImages().writeTo(home.filePath("toy")), {"dgp-film"});
        writeFile(ui.document().experiment().store.folder() + "/runs/" +
                      ui.document().currentRuns().at(0)->record().id + "/weights.safetensors",
                  "x");
        for (const auto& [tab, name] : {std::pair("Contexts", "crossScores"), {"Latent space", "latent"}}) {
            ui.chooseTab("views", tab);
            QVERIFY(eventually(
                [&ui, view = name] { return ui.get<FigureView>(view).figure().message.contains("could not be"); }));
        }
    }
};

QTEST_MAIN(ReportPageTest)
#include "report_page_test.moc"
