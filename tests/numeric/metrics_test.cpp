#include "core/data/files.h"
#include "core/numeric/metrics.h"
#include "core/numeric/random.h"
#include "core/numeric/statistics.h"
#include "tests/support/fixtures.h"

#include <QJsonArray>
#include <QJsonDocument>

using namespace oddscope;
using namespace oddscope::testing;

namespace {

std::vector<LabelledScore> tiedScores(Random& random)
{
    std::vector<LabelledScore> scores{{.score = 3, .novel = true}, {.score = 3, .novel = false}};
    for (std::size_t count = random.below(40); count > 0; --count) {
        scores.push_back({.score = static_cast<float>(random.below(8)), .novel = random.below(3) == 0});
    }
    return scores;
}

/// The definition: the chance that a novel sample outscores a normal one, with ties counting half.
double aucByPairs(const std::vector<LabelledScore>& scores)
{
    double wins = 0;
    double pairs = 0;
    for (const LabelledScore& novel : scores) {
        for (const LabelledScore& normal : scores) {
            if (novel.novel && !normal.novel) {
                wins += (novel.score > normal.score ? 1 : 0) + (novel.score == normal.score ? 0.5 : 0);
                pairs += 1;
            }
        }
    }
    return wins / pairs;
}

Metrics measure(const std::vector<LabelledScore>& scores)
{
    return metricsOf(rocCurve(scores)).value_or(Metrics{.auc = -1});
}

} // namespace

class MetricsTest : public QObject {
    Q_OBJECT

private slots:
    void thePrecisionCurvesAreaIsTheMeanAveragePrecision()
    {
        Random random(0, "precision");
        std::vector<std::vector<RocPoint>> curves;
        double mean = 0;
        for (int curve = 0; curve < 3; ++curve) {
            std::vector<LabelledScore> scores(40);
            std::ranges::generate(scores, [&] {
                return LabelledScore{.score = static_cast<float>(random.below(9)), .novel = random.below(3) == 0};
            });
            mean += metricsOf(curves.emplace_back(rocCurve(scores))).value_or(Metrics()).averagePrecision / 3;
        }
        const std::vector<PrecisionCorner> corners = meanPrecisionCurve(curves);
        double area = 0;
        for (std::size_t i = 1; i < corners.size(); ++i) {
            area += (corners[i].recall - corners[i - 1].recall) * (corners[i].precision + corners[i - 1].precision) / 2;
        }
        QCOMPARE(area, mean);
    }

    void equalScikitLearn()
    {
        const QString path = realData("reference/metrics.json");
        if (path.isEmpty()) {
            QSKIP("ODDSCOPE_TEST_DATA is not set");
        }
        const QJsonArray examples = QJsonDocument::fromJson(readFile(path)).array();
        QVERIFY(examples.size() >= 6);
        for (const QJsonValue example : examples) {
            std::vector<LabelledScore> scores(example["score"].toArray().size());
            for (qsizetype i = 0; i < std::ssize(scores); ++i) {
                scores[i] = {.score = static_cast<float>(example["score"][i].toDouble()),
                             .novel = example["novel"][i] == 1};
            }
            const Metrics metrics = measure(scores);
            QCOMPARE(metrics.auc, example["auc"].toDouble());
            QCOMPARE(metrics.partialAuc, example["pauc"].toDouble());
            QCOMPARE(metrics.averagePrecision, example["ap"].toDouble());
        }
    }

    void workedExample()
    {
        const Metrics metrics = measure({{4, true}, {3, false}, {2, true}, {1, false}});
        QCOMPARE(metrics.auc, 0.75);
        QCOMPARE(metrics.partialAuc, 0.5 * (1 + (0.045 / 0.095)));
        QCOMPARE(metrics.averagePrecision, (1 + (2.0 / 3)) / 2);
    }

    void oneLabelHasNoMetrics()
    {
        QVERIFY(!metricsOf(rocCurve({{1, false}, {2, false}})));
        QVERIFY(!metricsOf(rocCurve({{1, true}})));
        QVERIFY(!metricsOf(rocCurve({})));
    }

    void areasEqualThePairwiseDefinition()
    {
        Random random(1, "metrics");
        for (int trial = 0; trial < 200; ++trial) {
            std::vector<std::vector<RocPoint>> curves;
            double aucSum = 0;
            for (int i = 0; i <= trial % 3; ++i) {
                const std::vector<LabelledScore> scores = tiedScores(random);
                QCOMPARE(measure(scores).auc, aucByPairs(scores));
                curves.push_back(rocCurve(scores));
                aucSum += aucByPairs(scores);
            }
            const std::vector<RocCorner> corners = meanRoc(curves);
            double area = 0;
            for (std::size_t i = 1; i < corners.size(); ++i) {
                area += (corners[i].falseAlarmRate - corners[i - 1].falseAlarmRate) *
                        (corners[i].hitRate + corners[i - 1].hitRate) / 2;
            }
            QCOMPARE(area, aucSum / static_cast<double>(curves.size()));
        }
    }

    void tiesShareTheirRanks()
    {
        QCOMPARE(descendingRanks(std::vector{0.5, 0.9, 0.5, 0.1}), (std::vector{2.5, 1.0, 2.5, 4.0}));
    }

    void deviationIsTheSampleOne()
    {
        QCOMPARE(spreadOf(std::vector{1.0, 2.0, 3.0}).value_or(Spread()).deviation, 1.0);
        QVERIFY(!spreadOf(std::vector{1.0}).value_or(Spread{.deviation = 1}).deviation);
    }
};

QTEST_GUILESS_MAIN(MetricsTest)
#include "metrics_test.moc"
