#include "core/data/files.h"
#include "core/experiment/results/comparison.h"
#include "core/experiment/review/reconstructor.h"
#include "core/experiment/review/sample_map.h"
#include "tests/support/fixtures.h"

#include <numeric>

using namespace oddscope;
using namespace oddscope::testing;

namespace {

using Places = std::vector<QPointF>;

QByteArray publicTable(const QString& name)
{
    return readFile(realData("tables") + '/' + name);
}

/// Leave-one-out, with one neighbour.
double neighbourAccuracy(const Places& points, const std::vector<int>& classes)
{
    double right = 0;
    for (std::size_t i = 0; i < points.size(); ++i) {
        const auto nearest = std::ranges::min_element(points, {}, [&](const QPointF& other) {
            return &other == &points[i] ? HUGE_VAL : QLineF(other, points[i]).length();
        });
        right += classes[nearest - points.begin()] == classes[i] ? 1 : 0;
    }
    return right / static_cast<double>(points.size());
}

/// Of the first `width` columns, by power iteration.
Places principalComponents(const SampleArray& samples, std::size_t width, bool standardises)
{
    const auto dot = [](const std::vector<double>& one, const std::vector<double>& other) {
        return std::inner_product(one.begin(), one.end(), other.begin(), 0.0);
    };
    const auto add = [](std::vector<double>& target, double factor, const std::vector<double>& other) {
        std::ranges::transform(target, other, target.begin(),
                               [factor](double own, double value) { return own + (factor * value); });
    };
    std::vector<std::vector<double>> columns(width);
    for (std::size_t column = 0; column < width; ++column) {
        for (std::size_t row = 0; row < samples.sampleCount(); ++row) {
            columns[column].push_back(samples.frames(SampleId(row))[column]);
        }
        const Spread spread = spreadOf(columns[column]).value_or(Spread());
        for (double& value : columns[column]) {
            value = (value - spread.mean) / (standardises ? spread.deviation.value_or(1) : 1);
        }
    }
    Places points(samples.sampleCount());
    for (const auto coordinate : {&QPointF::rx, &QPointF::ry}) {
        std::vector<double> scores = columns.front();
        for (int iteration = 0; iteration < 200; ++iteration) {
            std::vector<double> next(scores.size());
            for (const std::vector<double>& column : columns) {
                add(next, dot(column, scores) / dot(scores, scores), column);
            }
            // Scaled so that the loadings have a length of 1.
            const double length = std::sqrt(dot(next, scores) / dot(scores, scores));
            std::ranges::transform(next, scores.begin(), [length](double value) { return value / length; });
        }
        for (std::vector<double>& column : columns) {
            add(column, -dot(column, scores) / dot(scores, scores), scores);
        }
        for (std::size_t row = 0; row < points.size(); ++row) {
            (points[row].*coordinate)() = scores[row];
        }
    }
    return points;
}

} // namespace

/// The headline figures of the DGP autoencoders, with their defaults, on real data.
class DgpAccuracyTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase()
    {
        if (realData("tables").isEmpty()) {
            QSKIP("ODDSCOPE_TEST_DATA is not set");
        }
    }

    void theSixPublicSets()
    {
        std::array<double, 2> means{};
        for (const auto& [file, label, novel, most] : {std::tuple("mammography.csv", "column7", "1", 0),
                                                       {"magic04.data", "column11", "h", 408},
                                                       {"winequality-white.csv", "quality", "3,9", 0},
                                                       {"agaricus-lepiota.data", "column1", "p", 139},
                                                       {"car.data", "column7", "vgood", 0},
                                                       {"german.data", "column21", "2", 23}}) {
            TableProject project(publicTable(file));
            const Dataset& dataset = *project.experiment.dataset;
            project.experiment.project.protocol = {
                .scheme = schemeByColumns(dataset, {}, label, defaultRoles(dataset, label, QString(novel).split(','))),
                .split = SplitKind::Contaminated,
                .mostNovel = most};
            const std::vector<ComparisonRow> rows =
                compareRuns(project.train({.methods = {"dgp-gs1", "dgp-gs2"}, .seedCount = 5}),
                            {.metric = &Metrics::averagePrecision});
            const std::array own{rows.at(0).mean.value_or(Spread()).mean, rows.at(1).mean.value_or(Spread()).mean};
            qInfo() << file << own[0] << own[1];
            means = {means[0] + (own[0] / 6), means[1] + (own[1] / 6)};
            if (most == 139) {
                QCOMPARE_GE(own[0], 0.90);
            }
        }
        qInfo() << "mean" << means[0] << means[1];
        QCOMPARE_GE(means[0], 0.28);
        QCOMPARE_GE(means[1], 0.26);
    }

    void twoLatentDimensionsSeparateOilFlowBetterThanPca()
    {
        const TableProject project(publicTable("oil-flow.csv"));
        const Dataset& dataset = *project.experiment.dataset;
        const std::vector<int>& phases = columnNamed(dataset, "phase").codes;
        const double ofRaw = neighbourAccuracy(principalComponents(dataset.samples, 12, false), phases);
        const double ofStandardised = neighbourAccuracy(principalComponents(dataset.samples, 12, true), phases);
        double mean = 0;
        for (const RunPointer& run :
             project.train({.methods = {"dgp-gs2"}, .changes = {{"latent", "2"}}, .seedCount = 5})) {
            JobControl control;
            const SampleMap map = mapSamples(Reconstructor().detectorOf(project.experiment, run), project.experiment,
                                             run->record(), {.withTraining = true}, control);
            Places points;
            for (std::size_t index = 0; index < phases.size(); ++index) {
                points.emplace_back(map.placement.means[index][0], map.placement.means[index][1]);
            }
            qInfo() << "DGP" << neighbourAccuracy(points, phases);
            mean += neighbourAccuracy(points, phases) / 5;
        }
        qInfo() << "mean" << mean << "PCA" << ofRaw << "standardised" << ofStandardised;
        QCOMPARE_GT(mean, std::max(ofRaw, ofStandardised));
    }

    void contextHelpsTheDgpOnMnist()
    {
        const QTemporaryDir folder;
        const Experiment experiment = createInLibrary(folder.path(), load(realData("mnist")));
        const std::vector<JobPointer> jobs = trainAll(experiment, {.methods = {"dgp-gs2", "dgp-film"}});
        const double plain = jobs.at(0)->result()->meanAuc().value_or(1);
        const double conditioned = jobs.at(1)->result()->meanAuc().value_or(0);
        qInfo() << plain << conditioned;
        QCOMPARE_GE(conditioned, plain + 0.2);
    }
};

QTEST_GUILESS_MAIN(DgpAccuracyTest)
#include "dgp_accuracy_test.moc"
