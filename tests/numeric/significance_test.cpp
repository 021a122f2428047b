#include "core/numeric/significance.h"

#include <QTest>

#include <cmath>
#include <tuple>

using namespace oddscope;

class SignificanceTest : public QObject {
    Q_OBJECT

private slots:
    /// The values are those of SciPy's ttest_1samp, and of its wilcoxon over all permutations.
    void thePairedTestsAgreeWithSciPy()
    {
        for (const auto& [differences, student, wilcoxon] :
             std::vector<std::tuple<std::vector<double>, double, double>>{
                 {{0.02, -0.01, 0.03, 0.05, 0.04, 0.015, -0.005}, 0.054291944163477046, 0.078125},
                 {{1, 2, 3, 4}, 0.030466291662170977, 0.125},
                 {{1, 2}, 0.20483276469913345, 0.5},
                 {{1, 1, -1, 2, 0, 3}, 0.1438108087116039, 0.25}}) {
            QCOMPARE(pairedTest(differences).tTest.value_or(-1), student);
            QCOMPARE(pairedTest(differences).wilcoxon, wilcoxon);
        }
        const PairedTest none = pairedTest(std::vector(3, 0.0));
        QVERIFY(!none.tTest && none.wilcoxon == 1 && none.positiveCount == 0);
    }

    /// From SciPy's studentized_range.
    void theCriticalDifferenceAgreesWithSciPy()
    {
        for (const auto& [count, factor] : {std::pair(2, 1.9599640), {7, 2.9483200}, {20, 3.5437991}}) {
            QCOMPARE_LT(std::abs(criticalRankDifference(count, 16) - (factor * std::sqrt(count * (count + 1) / 96.0))),
                        1e-4);
        }
    }
};

QTEST_GUILESS_MAIN(SignificanceTest)
#include "significance_test.moc"
