#include "core/detectors/pattern_problem.h"
#include "tests/support/fixtures.h"

#include <future>
#include <numeric>
#include <ranges>

#include <QDir>

using namespace oddscope;
using namespace oddscope::testing;

namespace {

struct Fitted {
    Fitted(const std::string& name, const TrainingData& data, const SettingValues& changes = {}, std::uint32_t seed = 0)
        : setup{.settings = briefRequest({name}, changes).specs().front().settings,
                .rowWidth = data.samples.rowWidth(),
                .contextCount = 3,
                .device = {}},
          detector(methodNamed(name).makeDetector(setup)),
          summary(detector->fit(data, seed, control, monitor))
    {
    }

    JobControl control;
    FitMonitor monitor;
    DetectorSetup setup;
    std::unique_ptr<Detector> detector;
    FitSummary summary;
};

double meanSquaredError(std::span<const float> one, std::span<const float> other)
{
    return std::transform_reduce(one.begin(), one.end(), other.begin(), 0.0, std::plus(),
                                 [](double a, double b) { return (a - b) * (a - b); }) /
           static_cast<double>(one.size());
}

/// Those that take images, or only those of them that have that setting.
void addEveryMethod(const std::string& setting = {})
{
    QTest::addColumn<QByteArray>("method");
    for (const Method& method : allMethods()) {
        if (method.fewestFramesPerRow == 1 &&
            (setting.empty() || std::ranges::contains(method.settings, setting, &SettingSpec::key))) {
            QTest::newRow(method.name.c_str()) << QByteArray::fromStdString(method.name);
        }
    }
}

} // namespace

class MethodsTest : public QObject {
    Q_OBJECT

    const PatternProblem m_problem{3, 600, 40};

private slots:
    void aScoreIsTheSameHoweverItIsAskedFor_data() { addEveryMethod(); }
    void aScoreIsTheSameHoweverItIsAskedFor()
    {
        QFETCH(QByteArray, method);
        Fitted fitted(method.toStdString(), m_problem.data);
        const SampleArray& samples = m_problem.data.samples;
        const std::vector<float> scores = fitted.detector->score(samples, m_problem.test, fitted.control);

        const auto reloaded = methodNamed(method.toStdString()).makeDetector(fitted.setup);
        reloaded->load(fitted.detector->weights());
        QCOMPARE(reloaded->score(samples, m_problem.test, fitted.control), scores);
        for (std::size_t i = 0; i < scores.size(); i += 7) {
            const Case source = m_problem.test[i];
            QCOMPARE(reloaded->score(samples, {&source, 1}, fitted.control).front(), scores[i]);
            if (const Reconstruction rebuilt = reloaded->reconstruct(samples, source);
                rebuilt.deviations.empty() && method != "auto") {
                QCOMPARE(float(meanSquaredError(rebuilt.frames, samples.frames(source.sample))), scores[i]);
            }
        }
    }

    void aDeepOrUnusualDgpLearnsAndIgnoresItsBatch()
    {
        for (const SettingValues& changes :
             std::vector<SettingValues>{{{"depth", "5"}},
                                        {{"kernel", "arc-cosine"}, {"depth", "3"}},
                                        {{"omega", "redrawn"}, {"likelihood", "gaussian"}}}) {
            Fitted fitted("dgp-film", m_problem.data, changes);
            std::vector<Case> cases = m_problem.data.validation;
            const std::vector<float> scores = fitted.detector->score(m_problem.data.samples, cases, fitted.control);
            QCOMPARE_LT(std::ranges::max(scores),
                        std::ranges::min(fitted.detector->score(m_problem.strangers, cases, fitted.control)));
            std::ranges::reverse(cases);
            QVERIFY(std::ranges::equal(fitted.detector->score(m_problem.data.samples, cases, fitted.control),
                                       scores | std::views::reverse,
                                       [](float one, float other) { return std::abs(one - other) < 1e-3F; }));
        }
    }

    void aLatentPointDecodesToItsSample()
    {
        for (const std::string method : {"dgp-g2", "vae-1", "vae-dgp-2"}) {
            Fitted fitted(method, m_problem.data, {{"likelihood", "gaussian"}, {"steps", "800"}});
            const SampleArray& samples = m_problem.data.samples;
            const std::span<const Case> cases = std::span(m_problem.test).first(3);
            const Placement points = fitted.detector->embed(Space::Latent, samples, cases, fitted.control);
            QVERIFY(std::ranges::min(points.deviations.values) > 0);
            const std::vector<Reconstruction> decoded =
                fitted.detector->decode(samples, points.means.values, ContextId());
            QCOMPARE(decoded.size(), 3U);
            for (std::size_t i = 0; i < cases.size(); ++i) {
                const auto errorOf = [&](const Case& source) {
                    return meanSquaredError(decoded[i].frames, samples.frames(source.sample));
                };
                QVERIFY2(std::ranges::min(cases, {}, errorOf) == cases[i], method.c_str());
            }
        }
    }

    void heldParametersKeepTheirValues()
    {
        const auto lengthsWith = [this](const std::string& share) {
            return valuesOf<float>(Fitted("dgp-g1", m_problem.data, {{"hold_kernel", share}}).detector->weights(),
                                   "model.decoder.layers.0.log_lengths");
        };
        QCOMPARE(lengthsWith("1"), std::vector(40, static_cast<float>(std::log(std::sqrt(40.0) / 2))));
        QVERIFY(lengthsWith("0.9") != lengthsWith("1"));
    }

    void aRobustDensityGivesOutliersNoWeight()
    {
        // One training sample in 50 is of no pattern.
        TrainingData data = m_problem.data;
        std::vector<float> values;
        for (std::size_t index = 0; index < data.samples.sampleCount(); ++index) {
            values.append_range((index % 50 == 49 ? m_problem.strangers : data.samples).frames(SampleId(index)));
        }
        data.samples = SampleArray(values, 40);
        std::vector<float> weights = valuesOf<float>(Fitted("rkde", data).detector->weights(), "density.weights");
        weights.resize(data.training.size());
        const auto outliers =
            std::ranges::count_if(data.training, [](const Case& source) { return source.sample.index() % 50 == 49; });
        QCOMPARE_GE(std::ranges::count_if(weights, [](float weight) { return weight < 1e-5F; }), outliers);
        QCOMPARE_GT(std::ranges::count_if(weights, [](float weight) { return weight > 3e-4F; }), 1400);
    }

    void contrastRebuildsOnlyTheMeanInAWrongContextUnlessContextsOverlap()
    {
        const SampleArray& samples = m_problem.data.samples;
        const auto meanScore = [&](const std::string& method, const TrainingData& data, std::span<const Case> cases) {
            Fitted fitted(method, data, {{"steps", "1000"}});
            const std::vector<float> scores = fitted.detector->score(samples, cases, fitted.control);
            return std::reduce(scores.begin(), scores.end()) / static_cast<float>(scores.size());
        };
        const std::span<const Case> misplaced = std::span(m_problem.test).subspan(m_problem.data.validation.size());
        double apart = 0;
        for (const Case& source : misplaced) {
            apart += meanSquaredError(samples.frames(source.sample), samples.frames(SampleId(source.context.index()))) /
                     static_cast<double>(misplaced.size());
        }
        QCOMPARE_LT(std::abs((meanScore("cande-contrast", m_problem.data, misplaced) / apart) - 1), 0.1);

        // Every pattern in every context.
        TrainingData mixed = m_problem.data;
        for (std::vector<Case>* cases : {&mixed.training, &mixed.validation}) {
            for (Case& source : *cases) {
                source.context = ContextId(source.sample.index() / 30 % 3);
            }
        }
        QCOMPARE_LT(meanScore("cande-contrast", mixed, mixed.validation),
                    1.1 * meanScore("cande-onehot", mixed, mixed.validation));
        QVERIFY(!Fitted("auto", mixed).detector->weights().contains("fusion"));
        QVERIFY(Fitted("auto", m_problem.data).detector->weights().contains("fusion"));
    }

    void nearestIsTheMeanDistanceToTheNeighbours()
    {
        Fitted fitted("nearest", m_problem.data, {{"neighbours", "3"}});
        const SampleArray& samples = m_problem.data.samples;
        for (const Case source : {m_problem.test.front(), m_problem.test.back()}) {
            std::vector<float> distances;
            for (const Case& other : m_problem.data.training) {
                if (other.context == source.context) {
                    distances.push_back(
                        std::sqrt(squaredDistance(samples.frames(source.sample), samples.frames(other.sample))));
                }
            }
            std::ranges::sort(distances);
            QCOMPARE(fitted.detector->score(samples, {&source, 1}, fitted.control).front(),
                     (distances[0] + distances[1] + distances[2]) / 3);
        }
    }

    void autoWorksFromFourSamplesAContextAndNoticesNoise()
    {
        TrainingData few = m_problem.data;
        few.training.resize(3 * std::size_t{4});
        few.validation.resize(3);
        for (const TrainingData& data : {few, m_problem.data}) {
            Fitted fitted("auto", data);
            const std::vector<Case>& normal = m_problem.data.validation;
            const float highest = std::ranges::max(fitted.detector->score(data.samples, normal, fitted.control));
            QCOMPARE_LT(highest, std::ranges::min(fitted.detector->score(m_problem.strangers, normal, fitted.control)));
            QCOMPARE_LT(highest, std::ranges::min(fitted.detector->score(
                                     data.samples, std::span(m_problem.test).subspan(normal.size()), fitted.control)));
        }
    }

    void theBlameFallsOnTheValuesThatComeFromAnotherContext()
    {
        // A sample of the first context, whose first eight values are the second's.
        std::vector<float> values(m_problem.data.samples.frames(SampleId(0)).begin(),
                                  m_problem.data.samples.frames(SampleId(0)).end());
        std::ranges::copy(m_problem.data.samples.frames(SampleId(1)).first(8), values.begin());
        for (const std::string method : {"discriminator", "nearest", "auto"}) {
            const std::vector<float> errors =
                Fitted(method, m_problem.data).detector->reconstruct(SampleArray(values, 40), {}).errors;
            QVERIFY2(std::reduce(errors.begin(), errors.begin() + 8) >
                         2 * std::reduce(errors.begin() + 8, errors.end()),
                     method.c_str());
        }
    }

    void aFitStartsNoThread()
    {
        const PatternProblem problem(2, 400, 512);
        const Method& method = methodNamed("ae");
        const auto threads = [] { return QDir("/proc/self/task").entryList(); };
        // On a new thread, to which OpenMP would give new helpers.
        const auto fit = [&] {
            const QStringList before = threads();
            JobControl control;
            FitMonitor monitor;
            const Settings settings(method.settings, Recipe::Default, {{"steps", "4"}, {"precision", "float32"}});
            method.makeDetector({.settings = settings, .rowWidth = 512, .contextCount = 2, .device = {}})
                ->fit(problem.data, 0, control, monitor);
            return threads() == before;
        };
        QVERIFY(std::async(std::launch::async, fit).get());
    }

    void anotherSeedGivesOtherWeights()
    {
        QVERIFY(Fitted("ae", m_problem.data, {}, 0).detector->weights() !=
                Fitted("ae", m_problem.data, {}, 1).detector->weights());
    }

    void divergenceIsAFailure_data() { addEveryMethod("learning_rate"); }
    void divergenceIsAFailure()
    {
        QFETCH(QByteArray, method);
        VERIFY_CONTAINS(errorOf([&] { Fitted(method.toStdString(), m_problem.data, {{"learning_rate", "10"}}); }),
                        "Lower learning_rate");
    }

    void divergenceInTheLastStepIsAFailureToo()
    {
        VERIFY_CONTAINS(errorOf([&] { Fitted("ae", m_problem.data, {{"steps", "1"}, {"learning_rate", "100"}}); }),
                        "diverged");
    }

    void aDivergingDiscriminatorNamesItsOwnRate()
    {
        VERIFY_CONTAINS(
            errorOf([&] { Fitted("cande-embed-32", m_problem.data, {{"discriminator_learning_rate", "100"}}); }),
            "Lower discriminator_learning_rate");
    }

    void awkwardBatchesTrain()
    {
        // 33 rows leave a last batch of one, and 3 are fewer than a batch.
        for (const auto& [rows, steps] : {std::pair(33, 80), {3, 40}}) {
            TrainingData data = m_problem.data;
            data.training.resize(rows);
            const Fitted fitted("cande-onehot", data, {{"epochs", "40"}});
            QCOMPARE(fitted.summary.steps, steps);
            const std::vector<LossPoint> points = fitted.monitor.contents().curves.front().points;
            QCOMPARE(points.size(), 40U);
            QVERIFY(points.back().training < points.front().training / 2);
        }
    }

    void theBestWeightsAreKept()
    {
        // Validating in the wrong contexts makes the loss rise again as training goes on.
        TrainingData data = m_problem.data;
        data.validation.assign(m_problem.test.begin() + std::ssize(data.validation), m_problem.test.end());
        Fitted fitted("cande-onehot", data);
        const std::vector<LossPoint> points = fitted.monitor.contents().curves.front().points;
        const LossPoint best = std::ranges::min(points, {}, &LossPoint::validation);
        QVERIFY(best.validation < 0.99 * points.back().validation);
        const std::vector<float> scores = fitted.detector->score(data.samples, data.validation, fitted.control);
        QCOMPARE(float(std::reduce(scores.begin(), scores.end(), 0.0) / double(scores.size())), float(best.validation));
    }

    void filmActsWhereTheSettingSays()
    {
        // The layers are 32, 8, 32 and 40 wide, and each modulated unit has a gamma and a beta.
        for (const auto& [film, units] :
             {std::pair("inner", 8 + 32), {"hidden", 32 + 8 + 32}, {"all", 32 + 8 + 32 + 40}}) {
            const NamedArrays weights =
                Fitted("cande-onehot", m_problem.data, {{"film", film}, {"steps", "1"}}).detector->weights();
            QCOMPARE(weights.at("autoencoder.film.weight").shape, (std::vector<std::int64_t>{2L * units, 3}));
        }
    }

    void minMaxEmbeddingsSpanZeroToOne()
    {
        const Fitted fitted("cande-embed-32", m_problem.data,
                            {{"discriminator_scaling", "min-max"}, {"learning_rate", "0.001"}});
        QCOMPARE(fitted.summary.discriminatorAccuracy, 1.0);
        const std::vector<float> conditions = valuesOf<float>(fitted.detector->weights(), "autoencoder.conditions");
        for (std::size_t i = 0; i < 32; ++i) {
            const std::pair<float, float> range = std::minmax({conditions[i], conditions[32 + i], conditions[64 + i]});
            QCOMPARE(range, std::pair(0.0F, 1.0F));
        }
    }

    void aShareOfTheDataShortensTheEpoch()
    {
        // 3 contexts of 540 training rows, in batches of 32.
        QCOMPARE(Fitted("ae", m_problem.data, {{"epochs", "1"}}).summary.steps, 51);
        QCOMPARE(Fitted("ae", m_problem.data, {{"epochs", "1"}, {"train_share", "0.333"}}).summary.steps, 17);
    }

    void aSampleOfManyRowsScoresTheirMean()
    {
        Fitted fitted("ae", m_problem.data);
        // The same numbers as frames of 20: one sample of four frames, and two samples of its first and last window.
        const auto score = [&](std::vector<std::size_t> offsets) {
            const SampleArray framed(m_problem.data.samples.values(), std::move(offsets), 20, 2);
            return fitted.detector->score(framed, std::vector<Case>(1), fitted.control).front();
        };
        QCOMPARE(score({0, 4}), (score({0, 2}) + score({1, 3}) + score({2, 4})) / 3);
    }

    void standardScalingMakesUnitsIrrelevant()
    {
        std::vector<float> values(m_problem.data.samples.values().get(),
                                  m_problem.data.samples.values().get() + (m_problem.data.samples.frameCount() * 40));
        std::ranges::transform(values, values.begin(), [](float value) { return value * 64; });
        TrainingData larger = m_problem.data;
        larger.samples = SampleArray(values, 40);
        Fitted one("cande-embed-32", m_problem.data, {{"scaling", "standard"}});
        Fitted other("cande-embed-32", larger, {{"scaling", "standard"}});
        QCOMPARE(other.detector->score(larger.samples, m_problem.test, other.control),
                 one.detector->score(m_problem.data.samples, m_problem.test, one.control));
        const Case source = larger.validation.front();
        QCOMPARE_LE(meanSquaredError(other.detector->reconstruct(larger.samples, source).frames,
                                     larger.samples.frames(source.sample)),
                    64 * 64 * 0.01);
    }

    void foreignWeightsAreRefused()
    {
        const Fitted small("ae", m_problem.data, {{"layers", "4"}, {"steps", "1"}});
        const Fitted cande("cande-onehot", m_problem.data, {{"layers", "4"}, {"steps", "1"}});
        const Fitted large("ae", m_problem.data, {{"steps", "1"}});
        VERIFY_CONTAINS(errorOf([&] { large.detector->load(small.detector->weights()); }), "shape");
        VERIFY_CONTAINS(errorOf([&] { cande.detector->load(small.detector->weights()); }), "missing");
    }
};

QTEST_GUILESS_MAIN(MethodsTest)
#include "methods_test.moc"
