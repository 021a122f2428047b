#include "core/data/context_scheme.h"
#include "core/experiment/experiment.h"
#include "core/experiment/results/comparison.h"
#include "core/experiment/run_result.h"
#include "core/numeric/ids.h"
#include "core/numeric/job_control.h"
#include "core/numeric/metrics.h"
#include "core/numeric/parallel.h"
#include "core/numeric/statistics.h"
#include "core/numeric/thresholds.h"
#include "tests/support/fixtures.h"

#include <QTemporaryDir>
#include <QTest>

#include <algorithm>

using namespace oddscope;
using namespace oddscope::testing;

namespace {

RunList threeSeedsOf(const std::string& method, const QString& data, const QString& contexts = {})
{
    const QTemporaryDir folder;
    Experiment experiment = createInLibrary(folder.path(), load(realData(data)));
    if (!contexts.isEmpty()) {
        experiment.project.protocol.scheme = parseScheme(contexts, "class");
    }
    trainAll(experiment, {.methods = {method}, .seedCount = 3}, usableCores());
    JobControl control;
    return listRuns(experiment.store, control).current(experiment);
}

double meanAucOf(const RunList& runs)
{
    const double auc = compareRuns(runs).at(0).mean.value_or(Spread()).mean;
    qInfo() << auc;
    return auc;
}

} // namespace

class AutoAccuracyTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase()
    {
        if (realData("mnist").isEmpty()) {
            QSKIP("ODDSCOPE_TEST_DATA is not set");
        }
    }

    void thePapersDigitsAreFoundAtTheRequestedFalseAlarmRate()
    {
        const RunList runs = threeSeedsOf("auto", "mnist");
        QCOMPARE_GE(meanAucOf(runs), 0.995);
        for (const RunPointer& run : runs) {
            for (std::size_t context = 0; context < 3; ++context) {
                std::vector<LabelledScore> normal = run->labelledScores(ContextId(context));
                std::erase_if(normal, [](const LabelledScore& each) { return each.novel; });
                const Threshold threshold = run->thresholds({})[context];
                const double rate =
                    static_cast<double>(std::ranges::count_if(
                        normal, [&](const LabelledScore& each) { return threshold.flags(each.score); })) /
                    static_cast<double>(normal.size());
                qInfo() << "false alarms" << rate;
                QCOMPARE_LE(std::abs(rate - 0.05), 0.02);
            }
        }
    }

    void aDigitThatNoContextHasIsFound()
    {
        QCOMPARE_GE(meanAucOf(threeSeedsOf("auto", "mnist", "0,1,2:9 3,4,5:9 6,7,8:9")), 0.95);
    }

    void faultyMachinesAreFound() { QCOMPARE_GE(meanAucOf(threeSeedsOf("auto", "mimii")), 0.8); }

    void contrastFindsThePapersDigitsByReconstructionAlone()
    {
        QCOMPARE_GE(meanAucOf(threeSeedsOf("cande-contrast", "mnist")), 0.98);
    }
};

QTEST_GUILESS_MAIN(AutoAccuracyTest)
#include "auto_accuracy_test.moc"
