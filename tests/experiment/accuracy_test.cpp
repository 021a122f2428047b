
#include "core/experiment/results/comparison.h"
#include "tests/support/fixtures.h"

using namespace oddscope;
using namespace oddscope::testing;

/// The headline figures: the paper's comparison on real MNIST, default recipe, three seeds.
class AccuracyTest : public QObject {
    Q_OBJECT

    std::vector<ComparisonRow> m_rows;

private slots:
    void initTestCase()
    {
        if (realData("mnist").isEmpty()) {
            QSKIP("ODDSCOPE_TEST_DATA is not set");
        }
        const QTemporaryDir folder;
        const Experiment experiment = createInLibrary(folder.path(), load(realData("mnist")));
        trainAll(experiment, {.methods = candePaperMethods(), .seedCount = 3}, usableCores());
        JobControl control;
        m_rows = compareRuns(listRuns(experiment.store, control).current(experiment));
        QCOMPARE(m_rows.size(), 7U);
    }

    void conditioningBeatsThePaper()
    {
        for (const ComparisonRow& row : m_rows) {
            const std::string& name = row.method->name;
            const double auc = row.mean.value_or(Spread()).mean;
            qInfo() << name.c_str() << auc;
            QCOMPARE(row.runs.size(), 3U);
            if (name == "ae") {
                QVERIFY(auc > 0.4 && auc < 0.65);
            } else {
                QCOMPARE_GE(auc, name == "ae-individual" ? 0.93 : 0.92);
            }
            if (name == "cande-onehot") {
                QCOMPARE_LE(row.runs.front()->record().summary.steps, 2500);
            }
            if (name.starts_with("cande-embed")) {
                QCOMPARE_GE(row.discriminatorAccuracy.value_or(Spread()).mean, 0.97);
            }
        }
    }
};

QTEST_GUILESS_MAIN(AccuracyTest)
#include "accuracy_test.moc"
