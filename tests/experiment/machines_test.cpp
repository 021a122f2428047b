#include "core/data/files.h"
#include "core/experiment/results/comparison.h"
#include "core/experiment/results/dcase_submission.h"
#include "core/experiment/results/listings.h"
#include "core/experiment/review/reconstructor.h"
#include "core/experiment/wording.h"
#include "tests/support/fixtures.h"
#include "tests/support/sounds.h"

#include <QDir>

using namespace oddscope;
using namespace oddscope::testing;

namespace {

struct Project : QTemporaryDir {
    explicit Project(const Files& files, const QString& data = {})
        : experiment([&] {
              qputenv("XDG_CACHE_HOME", filePath("cache").toUtf8());
              writeFiles(filePath("data"), files);
              return createInLibrary(path(), load(data.isEmpty() ? filePath("data") : data));
          }())
    {
    }

    [[nodiscard]] RunList train(const TrainingRequest& request) const
    {
        trainAll(experiment, request);
        JobControl control;
        return listRuns(experiment.store, control).current(experiment);
    }

    Experiment experiment;
};

/// One context. Each condition has these normal and novel scores.
RunResult resultOf(const QString& column,
                   const std::vector<std::pair<std::vector<float>, std::vector<float>>>& conditions)
{
    RunRecord record;
    record.spec = TrainingRequest{.methods = {"ae"}}.specs().front();
    record.protocol.scheme.contexts.resize(1);
    record.conditionColumn = column;
    for (const auto& [normal, novel] : conditions) {
        const int condition = static_cast<int>(record.conditions.size());
        record.conditions << QString::number(condition);
        for (const auto& [role, scores] :
             {std::pair(Role::Normal, normal), {Role::Novel, novel}, {Role::Unused, {-9, 99}}}) {
            for (const float score : scores) {
                record.test.push_back({.source = {}, .score = score, .role = role, .condition = condition});
            }
        }
    }
    return RunResult(record);
}

} // namespace

class MachinesTest : public QObject {
    Q_OBJECT

private slots:
    void mimiiIsMeasuredPerSnrAndThenAveraged()
    {
        const RunResult result = resultOf("snr", {{{1}, {2}}, {{10, 12}, {11}}});
        QCOMPARE(result.metrics(ContextId(), 1).value_or(Metrics()).auc, 0.5);
        QCOMPARE(result.meanAuc(), 0.75);
    }

    void aDcaseDomainMeetsTheNoveltiesOfBoth()
    {
        const RunResult result = resultOf("domain", {{{1}, {2}}, {{10}, {11}}});
        QCOMPARE(result.metrics(ContextId(), 0).value_or(Metrics()).auc, 1.0);
        QCOMPARE(result.metrics(ContextId(), 1).value_or(Metrics()).auc, 0.5);
        QCOMPARE(result.meanAuc(), 0.75);
        const double partial = 0.5 * (1 + (0.045 / 0.095));
        QCOMPARE(result.dcaseScore().value_or(0), 3 / (1 + 2 + (1 / partial)));
    }

    void everyMethodTrainsOnSoundAndSilenceScores()
    {
        Files files = machineFiles();
        files["fan/id_00/abnormal/silence.wav"] = soundBytes(std::vector<float>(8000), 16'000);
        const Project project(files);
        const RunList runs = project.train(briefRequest(candePaperMethods()));
        QCOMPARE(runs.size(), 7U);
        for (const RunPointer& run : runs) {
            QVERIFY(run->record().spec.method == "ae" || run->meanAuc() > 0.95);
        }
        JobControl control;
        QCOMPARE(openExperiment(project.experiment.store.folder(), control).fingerprint(),
                 project.experiment.fingerprint());
    }

    void theDgpPapersMethodsWorkOnSound()
    {
        // One machine, because these methods are not told which one they hear.
        Files files = machineFiles({}, 0, 2);
        files.removeIf([](const Files::iterator& file) { return file.key().contains("id_01"); });
        const Project project(files);
        const RunList runs = project.train(briefRequest(dgpPaperMethods()));
        QCOMPARE(runs.size(), 12U);
        for (const RunPointer& run : runs) {
            const Case source = run->record().test.front().source;
            const Reconstruction rebuilt = Reconstructor().reconstruct(project.experiment, run, source);
            QCOMPARE(rebuilt.errors.size(), project.experiment.dataset->samples.frames(source.sample).size());
            QVERIFY2(run->meanAuc() > 0.8,
                     qPrintable(withVariant(run->record().spec.method, describeAuc(run->meanAuc()))));
        }
    }

    void testClipsDoNotChangeScalingOrWeights()
    {
        Files swapped = machineFiles();
        swapped["fan/id_00/normal/0.wav"] = anyClip(70);
        swapped["fan/id_01/abnormal/0.wav"] = anyClip(71);
        const auto weightsOf = [](const Project& project) {
            return project.experiment.store.readWeights(
                project.train(briefRequest({"cande-embed-32"})).at(0)->record().id);
        };
        QVERIFY(weightsOf(Project(swapped)) == weightsOf(Project(machineFiles())));
    }

    void submissionFilesHaveTheChallengesNames()
    {
        Files files;
        for (int clip = 0; clip < 20; ++clip) {
            files[QString("ToyCar/train/section_00_source_train_normal_%1.wav").arg(clip)] = anyClip(clip);
        }
        files["ToyCar/test/section_00_0000.wav"] = soundBytes(tone(3000, 16'000, 0.5), 16'000);
        files["ToyCar/target_test/section_00_target_test_0000.wav"] = anyClip(50);
        const Project project(files);
        const RunList runs = project.train(briefRequest({"ae"}));
        writeDcaseSubmissions(runs, project.experiment, project.filePath("out"));
        const QDir out(project.filePath("out/" + runs.at(0)->record().id));
        QCOMPARE(readFile(out.filePath("decision_result_ToyCar_section_00_test.csv")), "section_00_0000.wav,1\n");
        QCOMPARE(readFile(out.filePath("anomaly_score_ToyCar_section_00_test.csv")).split(',').at(1).toFloat(),
                 runs.at(0)->record().test.at(1).score);
        QVERIFY(out.exists("anomaly_score_ToyCar_section_00_target_test.csv"));
        VERIFY_CONTAINS(scoresCsv(*runs.at(0), project.experiment), "section_00_0000.wav,n/a,");
    }

    void contextHelpsOnRealMimii()
    {
        if (realData("mimii").isEmpty()) {
            QSKIP("ODDSCOPE_TEST_DATA is not set");
        }
        const Project project({}, realData("mimii"));
        QCOMPARE(project.experiment.contexts().size(), 16U);
        QVERIFY(project.experiment.dataset->problems.empty());
        const std::vector<ComparisonRow> rows =
            compareRuns(project.train({.methods = {"ae", "cande-onehot", "cande-embed-64"}, .seedCount = 3}));
        const auto aucOf = [&rows](std::size_t row) { return rows.at(row).mean.value_or(Spread()).mean; };
        qInfo() << aucOf(0) << aucOf(1) << aucOf(2);
        QCOMPARE_GE(std::min(aucOf(1), aucOf(2)), std::max(0.64, aucOf(0) + 0.05));
    }
};

QTEST_GUILESS_MAIN(MachinesTest)
#include "machines_test.moc"
