#include "core/data/context_scheme.h"
#include "core/experiment/experiment.h"
#include "core/experiment/results/published.h"
#include "core/experiment/results/result_tables.h"
#include "core/experiment/run_result.h"
#include "core/experiment/text_table.h"
#include "core/numeric/metrics.h"
#include "tests/support/fixtures.h"
#include "tests/support/shell.h"

#include <QTemporaryDir>
#include <QTest>

using namespace oddscope;
using namespace oddscope::testing;

class PublishedTest : public QObject {
    Q_OBJECT

private slots:
    void otherDataHasNone() { QVERIFY(publishedFor(ToyProject().experiment, {}).values.empty()); }

    void mnistMatchesUnderThePapersContextsAlone()
    {
        if (realData("mnist").isEmpty()) {
            QSKIP("ODDSCOPE_TEST_DATA is not set");
        }
        const QTemporaryDir folder;
        Experiment experiment = createInLibrary(folder.path(), load(realData("mnist")));
        QVERIFY(publishedFor(experiment, {.metric = &Metrics::partialAuc}).values.empty());
        experiment.project.protocol.scheme = parseScheme("8,7,6:0 0,1,2:3 3,4,5:6", "class");
        QCOMPARE(publishedFor(experiment, {}).values.at("cande-onehot"), (std::vector{0.893, 0.921, 0.916}));
        const RunList runs{trainAll(experiment, briefRequest({"ae"}, {{"steps", "1"}})).at(0)->result()};
        VERIFY_CONTAINS(toCsv(comparisonTable(runs, experiment, {}, Naming::Names)),
                        "\nae (published),,0.518,0.609,0.491,0.539,,,\n");
        experiment.project.protocol.scheme = parseScheme("0,1,2:9 3,4,5:9 6,7,8:9", "class");
        QVERIFY(publishedFor(experiment, {}).values.empty());

        // The cut of MIMII is not the paper's data.
        QVERIFY(publishedFor(createInLibrary(folder.path(), load(realData("mimii"))), {}).values.empty());
    }

    void aTableMatchesUnderTheContaminatedSplitAlone()
    {
        if (realData("tables").isEmpty()) {
            QSKIP("ODDSCOPE_TEST_DATA is not set");
        }
        const Shell shell;
        const QString call = " --data " + realData("tables/car.data") + " --label column7 --novel vgood";
        shell.tool("oddscope new p" + call + " --split contaminated && oddscope new q" + call +
                   " && for p in p q; do oddscope train $p --method iforest; done");
        VERIFY_CONTAINS(shell("results p --ap").output.simplified(), "iforest (published) 0.041");
        QVERIFY(!shell("results p").output.contains("published") &&
                !shell("results q --ap").output.contains("published"));
    }
};

QTEST_GUILESS_MAIN(PublishedTest)
#include "published_test.moc"
