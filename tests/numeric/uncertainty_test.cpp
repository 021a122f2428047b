#include "core/numeric/bootstrap.h"
#include "core/numeric/ids.h"
#include "core/numeric/metrics.h"
#include "core/numeric/random.h"
#include "core/numeric/thresholds.h"

#include <QTest>

#include <algorithm>
#include <numeric>

using namespace oddscope;

namespace {

/// Normal scores around 0 and novel ones around 1.5, whose true AUC is 0.8556.
std::vector<LabelledScore> drawScores(Random& random, std::size_t count, std::size_t firstSample = 0)
{
    std::vector<LabelledScore> scores(count);
    for (std::size_t i = 0; i < count; ++i) {
        scores[i] = {.score = random.normal() + (i % 4 == 0 ? 1.5F : 0),
                     .novel = i % 4 == 0,
                     .sample = SampleId(firstSample + i)};
    }
    return scores;
}

double widthOf(const std::vector<std::vector<LabelledScore>>& curves)
{
    Bootstrap bootstrap;
    for (const std::vector<LabelledScore>& scores : curves) {
        bootstrap.addCurve(scores);
    }
    return bootstrap.auc().high - bootstrap.auc().low;
}

} // namespace

class UncertaintyTest : public QObject {
    Q_OBJECT

private slots:
    void aThresholdKeepsItsFalseAlarmRateOnNewSamples()
    {
        constexpr int trials = 20'000;
        Random random(0, "thresholds");
        int alarms = 0;
        std::vector<float> heldOut(39);
        for (int trial = 0; trial < trials; ++trial) {
            std::ranges::generate(heldOut, [&random] { return random.normal(); });
            std::ranges::sort(heldOut);
            alarms += thresholdFor(heldOut, 0.05).flags(random.normal()) ? 1 : 0;
        }
        QCOMPARE_LT(std::abs((1.0 * alarms / trials) - 0.05), 0.005);
    }

    void aThresholdSaysWhenThereAreTooFewScores()
    {
        std::vector<float> scores(19);
        std::ranges::iota(scores, 1);
        QCOMPARE(thresholdFor(scores, 0.05), (Threshold{.value = 19}));
        QCOMPARE(thresholdFor(scores, 0.25), (Threshold{.value = 15}));
        QCOMPARE(thresholdFor(scores, 0.04), (Threshold{.value = 19, .source = Threshold::Source::TooFew}));
        QVERIFY(!thresholdFor(std::vector{2.0F, 2.0F, 2.0F}, 0.5).flags(2));
    }

    void theIntervalCoversTheTrueAucAboutAsOftenAsItSays()
    {
        constexpr int trials = 400;
        Random random(1, "coverage");
        int covered = 0;
        for (int trial = 0; trial < trials; ++trial) {
            const std::vector<LabelledScore> scores = drawScores(random, 400, trial * std::size_t{400});
            Bootstrap bootstrap;
            bootstrap.addCurve(scores);
            covered += bootstrap.auc().low <= 0.8556 && 0.8556 <= bootstrap.auc().high ? 1 : 0;
            const double precision = metricsOf(rocCurve(scores)).value_or(Metrics()).averagePrecision;
            QVERIFY(bootstrap.averagePrecision().low < precision && precision < bootstrap.averagePrecision().high);
        }
        QVERIFY2(covered >= 0.91 * trials && covered <= 0.98 * trials, qPrintable(QString::number(covered)));
    }

    void onlyOtherSamplesNarrowTheInterval()
    {
        Random random(2, "sharing");
        const std::vector<LabelledScore> scores = drawScores(random, 400);
        QCOMPARE(widthOf({scores, scores}), widthOf({scores}));
        QCOMPARE_LT(widthOf({scores, drawScores(random, 400, 400), drawScores(random, 400, 800),
                             drawScores(random, 400, 1200)}),
                    0.7 * widthOf({scores}));
    }

    void nineNoveltiesAreTooFewHoweverOftenTheyCome()
    {
        Random random(3, "few");
        Bootstrap bootstrap;
        bootstrap.addCurve(drawScores(random, 36));
        bootstrap.addCurve(drawScores(random, 36));
        QVERIFY(!bootstrap.hasEnoughSamples());
        bootstrap.addCurve(drawScores(random, 40));
        QVERIFY(bootstrap.hasEnoughSamples());
    }

    void tiesCountHalf()
    {
        Bootstrap bootstrap;
        bootstrap.addCurve(
            {{.score = 1, .novel = true, .sample = SampleId(0)}, {.score = 1, .novel = false, .sample = SampleId(1)}});
        QCOMPARE(bootstrap.auc().low, 0.5);
        QCOMPARE(bootstrap.auc().high, 0.5);
    }
};

QTEST_GUILESS_MAIN(UncertaintyTest)
#include "uncertainty_test.moc"
