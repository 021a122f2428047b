#include "app/workbench.h"
#include "core/data/examples.h"
#include "core/data/files.h"
#include "core/detectors/registry.h"
#include "tests/support/fixtures.h"
#include "tests/support/shell.h"
#include "tests/support/sounds.h"
#include "tests/support/window_driver.h"
#include "widgets/common/page.h"
#include "widgets/desktop/language.h"

#include <QAccessible>
#include <QApplication>
#include <QComboBox>
#include <QLocale>
#include <QPushButton>
#include <QSet>
#include <QTabBar>
#include <QTest>
#include <QXmlStreamReader>

using namespace oddscope;
using namespace oddscope::testing;

namespace {

/// The English texts that the language has other words for.
QSet<QString> translatedTexts(const QString& language)
{
    QSet<QString> texts;
    QXmlStreamReader xml(language == "en" ? QByteArray()
                                          : readFile(ODDSCOPE_SOURCE_DIR "/translations/oddscope_" + language + ".ts"));
    for (QString source; !xml.atEnd();) {
        if (xml.readNextStartElement() && xml.name() == u"source") {
            source = xml.readElementText();
        } else if (xml.isStartElement() && xml.name() == u"translation" && xml.readElementText() != source) {
            texts << source;
        }
    }
    return texts;
}

} // namespace

/// Runs once for each language, which ODDSCOPE_LANGUAGE names. With ODDSCOPE_PICTURES it saves each view there.
class EveryPageTest : public QObject {
    Q_OBJECT

    QString m_language = qEnvironmentVariable("ODDSCOPE_LANGUAGE", "en");
    QSet<QString> m_english = translatedTexts(m_language);
    QStringList m_faults;

    void examineWidget(QWidget& widget)
    {
        const QString name = widget.metaObject()->className() + (' ' + widget.objectName());
        const QString text = widget.property("text").toString();
        const auto* combo = qobject_cast<QComboBox*>(widget.parentWidget());
        const bool takesTab =
            (widget.focusPolicy() & Qt::TabFocus) != 0 && widget.focusProxy() == nullptr && combo == nullptr;
        if (takesTab && QAccessible::queryAccessibleInterface(&widget)->text(QAccessible::Name).isEmpty()) {
            m_faults << name + " has no accessible name";
        }
        for (const QString& shown :
             {widget.inherits("QLineEdit") ? QString() : text, widget.toolTip(), widget.accessibleName()}) {
            if (m_english.contains(shown) && shown.front().isUpper()) {
                m_faults << name + " is in English: " + shown;
            }
        }
        const bool isOneLine =
            widget.inherits("QAbstractButton") || (widget.inherits("QLabel") && !widget.property("wordWrap").toBool());
        if (isOneLine && !text.isEmpty() && widget.width() + 2 < widget.sizeHint().width() &&
            widget.property("look") != "cell") {
            m_faults << name + " is too narrow for " + text;
        }
    }

    void examine(WindowDriver& ui, const QString& view)
    {
        QTest::qWait(qEnvironmentVariableIsSet("ODDSCOPE_PICTURES") ? 500 : 60);
        m_faults << ui.clippedTexts();
        if (ui.window().size() != QSize(1280, 720)) {
            m_faults << view + " makes the window larger";
        }
        for (QWidget* widget : ui.window().findChildren<QWidget*>()) {
            if (widget->isVisible()) {
                examineWidget(*widget);
            }
        }
        if (const QString folder = qEnvironmentVariable("ODDSCOPE_PICTURES"); !folder.isEmpty()) {
            QWidget* top = QApplication::activeModalWidget();
            (top != nullptr ? top : &ui.window())->grab().save(folder + '/' + m_language + '-' + view + ".png");
        }
    }

    void examineWithTabs(WindowDriver& ui, const QString& view)
    {
        examine(ui, view);
        for (QTabBar* bar : ui.window().findChildren<QTabBar*>()) {
            for (int tab = 1; tab <= bar->count() && bar->isVisible(); ++tab) {
                QTest::mouseClick(bar, Qt::LeftButton, {}, bar->tabRect(tab % bar->count()).center());
                if (tab < bar->count() && bar->isTabVisible(tab)) {
                    examine(ui, view + '-' + bar->objectName() + QString::number(tab));
                }
            }
        }
    }

private slots:
    void initTestCase() { useLanguage(QLocale(m_language)); }

    void everyViewFitsIsNamedAndIsTranslated()
    {
        for (const QString kind : {"images", "sounds", "table.csv"}) {
            const TemporaryHome home;
            ToyImages().writeTo(home.filePath("images"));
            writeFiles(home.filePath("sounds"), machineFiles());
            writeFile(home.filePath("table.csv"), pumpTable().replace("pump,", "context,"));
            WindowDriver ui(builtInExamples());
            examine(ui, "start");
            ui.open(home.filePath(kind));
            ui.document().train(briefRequest({"cande-embed-32", "dgp-film"}, {{"steps", "64"}}), "cpu");
            QVERIFY(eventually([&] { return ui.document().currentRuns().size() == 2; }));
            ui.document().decisions().pin({.caption = "1", .recipe = {.kind = "roc"}});
            for (int page = 0; page < Workbench::pageTitles().size(); ++page) {
                ui.goTo(static_cast<PageId>(page));
                if (static_cast<PageId>(page) == PageId::Verdicts) {
                    ui.drop(home.filePath(kind));
                    QVERIFY(eventually([&] { return ui.get<QPushButton>("exportVerdicts").isEnabled(); }));
                }
                examineWithTabs(ui, kind + QString::number(page));
            }
            ui.press(Qt::Key_Comma, Qt::ControlModifier);
            examine(ui, "preferences");
        }
        m_faults.removeDuplicates();
        QVERIFY2(m_faults.isEmpty(), qPrintable(m_faults.join('\n')));
    }

    void tabFollowsTheLayout()
    {
        const TemporaryHome home;
        const ToyProject project;
        WindowDriver ui;
        ui.open(project.experiment.store.folder());
        ui.goTo(PageId::Train);
        ui.get<QWidget>("navigation").setFocus();
        QStringList visited;
        do {
            ui.press(Qt::Key_Tab);
            visited << QApplication::focusWidget()->objectName();
        } while (visited.back() != "navigation" && visited.size() < 200);
        const QStringList wanted{"next",           "method auto",   "method nearest", "method ae", "paperComparison",
                                 "method iforest", "seeds",         "device",         "recipe",    "setting layers",
                                 "train",          "selectAllRuns", "runs",           "navigation"};
        visited.removeIf([&wanted](const QString& name) { return !wanted.contains(name); });
        QCOMPARE(visited, wanted);
    }

    void theCoresMessagesAreTranslatedAndItsDataIsNot()
    {
        const QString message = errorOf([] { methodNamed("none"); });
        VERIFY_CONTAINS(message, "cande-onehot");
        QCOMPARE(message.contains("Unknown method"), m_language == "en");
        const Shell shell;
        const QString own = "ODDSCOPE_LANGUAGE=" + m_language;
        QCOMPARE(shell.tool(own + " oddscope train --help").contains("How many runs"), m_language == "en");
        shell.tool(own + " oddscope new p --data toy && " + own + " oddscope train p --method iforest");
        VERIFY_CONTAINS(shell("train p --method iforest").messages, "Skipping 1 of 1");
        QCOMPARE(shell.tool(own + " oddscope results p --format csv"), shell.tool("oddscope results p --format csv"));
    }
};

QTEST_MAIN(EveryPageTest)
#include "every_page_test.moc"
