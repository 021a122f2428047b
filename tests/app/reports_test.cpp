#include "core/data/files.h"
#include "core/project/project_file.h"
#include "core/project/project_store.h"
#include "tests/support/fixtures.h"
#include "tests/support/shell.h"
#include "tests/support/sounds.h"
#include "widgets/export/sheet.h"

#include <QRegularExpression>
#include <QTest>
#include <QTextDocumentFragment>

using namespace oddscope;
using namespace oddscope::testing;

namespace {

constexpr const char* awkwardName = "<b>=1+1 & 50%_x";

/// For a browser: replaces the page by what it finds there.
constexpr const char* probe = R"(<script>onload = () => {
            const all = (what) => [...document.querySelectorAll(what)];
            document.body.textContent = ['playable=' + all('audio').filter((each) => each.duration === 0.5).length,
                'drawn=' + all('svg').every((each) => each.getBoundingClientRect().height > 50),
                'cells=' + all('td').some((each) => each.textContent === '<b>=1+1 & 50%_x' && !each.children.length),
                'labels=' + all('svg text').some((each) => each.textContent === '<b>=1+1 & 50%_x')].join(' ');
        };</script>)";

/// A project "p" on `data`, whose first two contexts have awkward names.
void makeProject(const Shell& shell, const QString& data, const QString& training)
{
    shell.tool("oddscope new p --data " + data);
    const ProjectStore store(shell.filePath("p"));
    ProjectFile project = store.read();
    project.protocol.scheme.contexts.at(0).name = awkwardName;
    project.protocol.scheme.contexts.at(1).name = "=1+1";
    store.write(project);
    shell.tool("oddscope train p " + training);
}

} // namespace

class ReportsTest : public QObject {
    Q_OBJECT

    const Shell m_shell;

private slots:
    void initTestCase()
    {
        makeProject(
            m_shell, "toy",
            "--method cande-onehot,dgp-gs2 --seeds 2 --set steps=96 --set batch=32 --set layers=16,8 --set draws=2");
    }

    void theStandardSetHasEveryKindInEveryFormat()
    {
        for (const QString& format : figureSuffixes()) {
            const QStringList paths = m_shell("figures p --out all --format " + format).lines();
            for (const QString kind : {"roc", "pr", "loss", "scores", "reconstructions", "embedding", "latent"}) {
                QVERIFY2(!paths.filter(QRegularExpression("^all/" + kind + "[.-].*" + format + '$')).isEmpty(),
                         qPrintable(kind));
            }
        }
        m_shell.tool("cd all; for f in *.svg; do rsvg-convert $f -o ../any.png || exit; done; for f in *.pdf; do "
                     "pdfinfo $f | grep -q 'size: *241 x' || exit; done");
        VERIFY_CONTAINS(m_shell.tool("pdftotext all/scores-cande-onehot.pdf -"), awkwardName);
        VERIFY_CONTAINS(readFile(m_shell.filePath("all/by-context.csv")), ",'=1+1,");
        QCOMPARE(m_shell("figures p --out all --format tiff").status, 2);
        QCOMPARE(m_shell("figures p --out all --width 5").status, 2);
        QCOMPARE(m_shell("report p --out r.docx").status, 2);
    }

    void theNumbersNameEveryClassAndCountEverySample()
    {
        QByteArray rows = "x,y,label\n";
        for (int row = 0; row < 1000; ++row) {
            rows += QString("%1,%2,k%3\n").arg(row % 37).arg(row % 41).arg(row % 20).toUtf8();
        }
        const Shell shell;
        writeFile(shell.filePath("t.csv"), rows);
        shell.tool("oddscope new p --data t.csv --label label --novel k19 && oddscope train p --method nearest && "
                   "oddscope figures p --out f --format csv");
        QCOMPARE(shell.tool("awk -F, '$2 == \"dot\" {print $3}' f/embedding-nearest.csv | sort -u | grep -c k"),
                 "20\n");
        QCOMPARE(shell.tool("awk -F, '$2 == \"bar\" {sum += $NF} END {print sum}' f/scores-nearest.csv").toInt(),
                 shell("scores p").lines().size() - 1);
        VERIFY_CONTAINS(shell("results p --test nearest,nearest").messages, "A test needs two seeds");
    }

    void theFilesDoNotDependOnTheDesktop()
    {
        m_shell.tool("localedef -i de_DE -f UTF-8 ./de_DE.UTF-8");
        for (const QString format : {"svg", "png", "csv"}) {
            m_shell.tool("LC_ALL=C.UTF-8 oddscope figures p --out one --format " + format);
            m_shell.tool("LOCPATH=$PWD QT_SCALE_FACTOR=2 QT_FONT_DPI=144 oddscope figures p --out other --format " +
                         format);
        }
        QCOMPARE(m_shell.tool("diff -r one other && ls one | grep -c roc"), "3\n");
    }

    void theTableCompiles()
    {
        writeFile(m_shell.filePath("t.tex"),
                  R"(\documentclass{article}\usepackage{booktabs}\pdfpagewidth=40cm\begin{document})" +
                      m_shell("results p --format latex --test cande-onehot,dgp-gs2").output.toUtf8() +
                      R"(\end{document})");
        const QString text =
            m_shell.tool("pdflatex -halt-on-error t.tex >t.out && pdftotext -layout t.pdf - || tail t.out");
        // LaTeX's usual font draws an underscore as a rule.
        VERIFY_CONTAINS(QString(text).remove(' '), "<b>=1+1&50%x=1+1");
        VERIFY_CONTAINS(text, "Wilcoxon");
    }

    void thePdfReportHasEveryPart()
    {
        const Output done = m_shell("report p --out r.pdf");
        QCOMPARE(done.status, 0);
        QVERIFY2(!done.messages.contains("QBasicTimer"), qPrintable(done.messages));
        VERIFY_CONTAINS(m_shell.tool("pdfinfo r.pdf"), "(A4)");
        QVERIFY(!m_shell.tool("pdffonts r.pdf").contains(QRegularExpression(" no +(yes|no) +(yes|no) +[0-9]")));
        const QString text = m_shell.tool("pdftotext r.pdf -").simplified();
        for (const QString part :
             {awkwardName, "800 samples", "Split: given", "Worst context", "Wilcoxon", "Figure 9.", "False-alarm rate",
              "The top novelties", "steps=96", "Seeds: 0, 1", "with LibTorch 2.", "oddscope train repeat"}) {
            VERIFY_CONTAINS(text, part);
        }
    }

    void itsCommandRepeatsTheExperiment()
    {
        QCOMPARE(m_shell("report p --out r.html").status, 0);
        const QString html = readFile(m_shell.filePath("r.html"));
        const QString script = QTextDocumentFragment::fromHtml(html.mid(html.lastIndexOf("<pre>"))).toPlainText();
        VERIFY_CONTAINS(m_shell.tool(script), awkwardName);
        QCOMPARE(m_shell("scores repeat").output, m_shell("scores p").output);
    }

    void aBrowserShowsTheHtmlReportAndCanPlayItsSounds()
    {
        const Shell shell;
        writeFiles(shell.filePath("sounds"), machineFiles());
        makeProject(shell, "sounds", "--method nearest");
        QCOMPARE(shell("report p --out r.html").status, 0);
        const QByteArray html = readFile(shell.filePath("r.html"));
        QVERIFY(!QString(html).contains(QRegularExpression("<script|<link|(src|href)=\"(?!data:)")));
        writeFile(shell.filePath("probed.html"), html + probe);
        VERIFY_CONTAINS(shell.tool("chromium --headless --no-sandbox --disable-gpu --disable-background-networking "
                                   "--host-resolver-rules='MAP * ~NOTFOUND' --dump-dom probed.html"),
                        "playable=10 drawn=true cells=true labels=true");
    }

    void aFullDiskLeavesTheOldFiles()
    {
        m_shell.tool("mkdir full && for f in r.html r.pdf roc.pdf; do echo old >full/$f; done");
        for (const QString call : {"report p --out full/r.html", "report p --out full/r.pdf", "figures p --out full"}) {
            // A limit on the size of files fails a write as a full disk does.
            const Output done = m_shell.script("trap '' XFSZ; ulimit -f 4; oddscope " + call);
            QCOMPARE(done.status, 1);
            VERIFY_CONTAINS(done.messages, "cannot be written");
        }
        QCOMPARE(m_shell.tool("cd full; cat $(ls -A)"), "old\nold\nold\n");
    }

    void theRepeatCommandLeavesGapsBetweenSeeds()
    {
        const Shell shell;
        makeProject(shell, "toy", "--method iforest --seeds 2");
        shell.tool("oddscope train p --method iforest --first-seed 900 && oddscope report p --out r.html");
        const QString html = readFile(shell.filePath("r.html"));
        VERIFY_CONTAINS(html, "iforest --seeds 2 ");
        VERIFY_CONTAINS(html, "iforest --first-seed 900 --seeds 1 ");
    }
};

QTEST_MAIN(ReportsTest)
#include "reports_test.moc"
