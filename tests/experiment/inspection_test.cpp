#include "core/data/context_scheme.h"
#include "core/data/sample_search.h"
#include "core/data/split.h"
#include "core/detectors/detector.h"
#include "core/experiment/experiment.h"
#include "core/experiment/review/context_comparison.h"
#include "core/experiment/review/nearest_normals.h"
#include "core/experiment/review/reconstructor.h"
#include "core/experiment/review/sample_map.h"
#include "core/experiment/review/what_if.h"
#include "core/experiment/run_result.h"
#include "core/numeric/ids.h"
#include "core/numeric/job_control.h"
#include "core/numeric/points.h"
#include "core/numeric/sample_array.h"
#include "core/project/run_record.h"
#include "tests/support/fixtures.h"

#include <QTest>

#include <algorithm>
#include <map>
#include <numeric>

using namespace oddscope;
using namespace oddscope::testing;

class InspectionTest : public QObject {
    Q_OBJECT

    ToyProject m_project;
    const Experiment& m_experiment = m_project.experiment;
    const SampleArray& m_samples = m_experiment.dataset->samples;
    Reconstructor m_models;
    RunPointer m_run;
    JobControl m_control;

    Detector& detectorOf(const std::string& method)
    {
        const RunList runs = m_project.inventory().runs;
        m_run = *std::ranges::find(runs, method, [](const RunPointer& run) { return run->record().spec.method; });
        return m_models.detectorOf(m_experiment, m_run);
    }

    [[nodiscard]] int classOf(SampleId sample) const { return m_experiment.dataset->columns.front().codeOf(sample); }

private slots:
    void initTestCase()
    {
        trainAll(m_experiment,
                 briefRequest({"ae", "ae-individual", "cande-onehot", "cande-embed-32", "dgp-film", "iforest"},
                              {{"steps", "640"}}));
        QCOMPARE(m_project.inventory().runs.size(), 6U);
    }

    void eachMethodOffersItsSpaces()
    {
        using enum Space;
        QCOMPARE(spacesOf(detectorOf("cande-embed-32"), m_samples), (std::vector{Embedding, Bottleneck, Input}));
        QCOMPARE(spacesOf(detectorOf("ae-individual"), m_samples), (std::vector{Bottleneck, Input}));
        QCOMPARE(spacesOf(detectorOf("dgp-film"), m_samples), (std::vector{Latent, Input}));
        QCOMPARE(spacesOf(detectorOf("iforest"), m_samples), std::vector{Input});
        Detector& detector = detectorOf("ae");
        QCOMPARE(
            mapSamples(detector, m_experiment, m_run->record(), {.space = Bottleneck}, m_control).placement.means.width,
            8U);
    }

    void aBlendRunsSmoothlyFromOneContextToTheOther()
    {
        for (const std::string method : {"cande-onehot", "cande-embed-32", "dgp-film"}) {
            Detector& detector = detectorOf(method);
            const ScoredCase three = *std::ranges::find(m_run->record().test, Role::Novel, &ScoredCase::role);
            QCOMPARE(classOf(three.source.sample), 3);
            const auto scoreAt = [&](float share) {
                return outcomeIn(detector, m_samples, three.source.sample,
                                 {.from = ContextId(0), .to = ContextId(1), .share = share}, m_control)
                    .score;
            };
            const float span = three.score - scoreAt(1);
            QVERIFY2(span > 0, method.c_str());
            QCOMPARE_LT(std::abs(scoreAt(0.0001F) - three.score), 0.01 * span);
            QCOMPARE_LT(std::abs(scoreAt(0.9999F) - scoreAt(1)), 0.01 * span);
            QVERIFY2(scoreAt(0.5) < three.score - (0.05 * span) && scoreAt(0.5) > scoreAt(1), method.c_str());
            // Nothing of the blend stays behind.
            QCOMPARE(outcomeIn(detector, m_samples, three.source, m_control).score, three.score);
        }
    }

    void contextsScoreLowestUnderThemselves()
    {
        for (const std::string method : {"cande-embed-32", "dgp-film", "ae-individual"}) {
            Detector& detector = detectorOf(method);
            const ContextComparison comparison = compareContexts(detector, m_experiment, m_run->record(), m_control);
            QCOMPARE(comparison.confusion.size(), method == "cande-embed-32" ? 3U : 0U);
            QCOMPARE(comparison.distances.size(), method == "ae-individual" ? 0U : 3U);
            for (std::size_t context = 0; context < 3; ++context) {
                std::vector<float> own;
                for (const ScoredCase& each : m_run->record().validation) {
                    if (each.source.context == ContextId(context)) {
                        own.push_back(each.score);
                    }
                }
                QCOMPARE(comparison.crossScores[context][context],
                         std::reduce(own.begin(), own.end()) / static_cast<float>(own.size()));
                QCOMPARE(std::ranges::min(comparison.crossScores[context]), comparison.crossScores[context][context]);
                QVERIFY(comparison.confusion.size() == 0 || comparison.confusion[context][context] > 0.9);
                QVERIFY(comparison.distances.size() == 0 || (comparison.distances[context][context] == 0 &&
                                                             comparison.distances[context][(context + 1) % 3] > 0.2));
            }
        }
    }

    void nearestNormalsAreTrainingSamplesOfTheContext()
    {
        Detector& detector = detectorOf("ae");
        const Split split = makeSplit(*m_experiment.dataset, m_experiment.protocol(), 0);
        NearestNormals finder;
        for (const Case source : {split.test.front(), split.test.back(), split.training.front()}) {
            std::vector<std::pair<float, SampleId>> all;
            for (const Case& each : split.training) {
                if (each.context == source.context && each != source) {
                    all.emplace_back(squaredDistance(m_samples.frames(source.sample), m_samples.frames(each.sample)),
                                     each.sample);
                }
            }
            std::ranges::sort(all);
            QVERIFY(std::ranges::equal(finder.find(detector, m_experiment, m_run->record(),
                                                   m_experiment.dataset->samples, source, 4, m_control),
                                       std::span(all).first(4), {}, &NearestNormals::Match::sample,
                                       [](const auto& each) { return each.second; }));
        }
    }

    void aPartialMapIsStratifiedAndKeepsTheHighestScore()
    {
        Detector& detector = detectorOf("ae");
        const auto strataOf = [&](std::size_t most) {
            const SampleMap map =
                mapSamples(detector, m_experiment, m_run->record(),
                           {.space = Space::Input, .withTraining = true, .mostCases = most}, m_control);
            std::map<std::pair<ContextId, int>, double> counts;
            for (const ScoredCase& each : map.cases) {
                ++counts[{each.source.context, classOf(each.source.sample)}];
            }
            return std::pair(map, counts);
        };
        const auto [whole, all] = strataOf(10'000);
        const auto [part, some] = strataOf(100);
        QCOMPARE(part.cases.size(), 100U);
        QCOMPARE(part.candidateCount, whole.cases.size());
        for (const auto& [stratum, count] : all) {
            QCOMPARE_LT(std::abs(some.at(stratum) - (100 * count / whole.cases.size())), 1.6);
        }
        QCOMPARE(
            std::ranges::count(part.cases,
                               std::ranges::max({std::ranges::max(m_run->record().test, {}, &ScoredCase::score),
                                                 std::ranges::max(m_run->record().validation, {}, &ScoredCase::score)},
                                                {}, &ScoredCase::score)),
            1);
        QVERIFY(strataOf(100).first.cases == part.cases);
    }

    void aSearchReadsWordsAndComparisons()
    {
        const TableProject project("id,Unit Price,colour\nA-1,10.5,Dark Red\nA-2,20,red\nB-3,,green\nB-4,1000.25,\n");
        const auto found = [&](const QString& query) {
            const SampleSearch search(*project.experiment.dataset, query);
            QString rows;
            for (std::size_t row = 0; row < 4; ++row) {
                rows += search.matches(SampleId(row), row == 2 ? "Loose bolt" : "") ? QString::number(row + 1) : "";
            }
            return rows;
        };
        for (const auto& [query, rows] : {std::pair("", "1234"),
                                          {"RED", "12"},
                                          {"colour = Red", "2"},
                                          {"\"dark red\"", "1"},
                                          {"b- green", "3"},
                                          {"bolt", "3"},
                                          {"colour=", "4"},
                                          {"\"unit price>10.5\"", "24"},
                                          {"\"unit price\" < 20,5", "12"},
                                          {"\"unit price=20\"", "2"},
                                          {"\"row 4\"", "4"},
                                          {"blue", ""},
                                          {"normal", ""},
                                          {"colour==red", "2"},
                                          {"colour != red", "134"},
                                          {"colour='dark red'", "1"},
                                          {"'unit price'>=20", "24"},
                                          {"20", ""}}) {
            QCOMPARE(query + (": " + found(query)), query + (": " + QString(rows)));
        }
        VERIFY_CONTAINS(errorOf([&] { found("size>3"); }), "size");
        VERIFY_CONTAINS(errorOf([&] { found("'unit price'>1,000"); }), "two numbers");
        VERIFY_CONTAINS(errorOf([&] { found("colour>red"); }), "\"red\" is not a number");
    }
};

QTEST_GUILESS_MAIN(InspectionTest)
#include "inspection_test.moc"
