#include "core/data/protocol_review.h"
#include "core/data/split.h"
#include "core/detectors/registry.h"
#include "core/experiment/results/listings.h"
#include "core/experiment/review/reconstructor.h"
#include "core/experiment/wording.h"
#include "tests/support/fixtures.h"

#include <numeric>
#include <set>

using namespace oddscope;
using namespace oddscope::testing;

namespace {

/// The usual pumps to train on, 100 of them again to test on, and then `rows`.
QByteArray withTestRows(const QByteArray& rows)
{
    QByteArray table = pumpTable().replace("\n", ",train\n").replace("state,train", "state,part");
    const QByteArray usual = pumpTable(100);
    return table + usual.mid(usual.indexOf('\n') + 1).append(rows).replace("\n", ",test\n");
}

std::vector<std::string> everyMethodFor(std::size_t contextCount)
{
    std::vector<std::string> names;
    for (const Method& method : allMethods()) {
        if (method.whyUnusable(contextCount, 1).empty()) {
            names.push_back(method.name);
        }
    }
    return names;
}

/// The share of the run's test cases that score lower than the one so many from the end.
double rankOf(const RunResult& run, std::size_t fromEnd)
{
    const std::vector<ScoredCase>& test = run.record().test;
    const float score = test[test.size() - fromEnd].score;
    return static_cast<double>(
               std::ranges::count_if(test, [score](const ScoredCase& each) { return each.score < score; })) /
           static_cast<double>(test.size());
}

} // namespace

class TableTrainingTest : public QObject {
    Q_OBJECT

private slots:
    void everyMethodCopesWithAwkwardRows()
    {
        const TableProject project(
            withTestRows("left,1.5,4.5,30,holiday,ok\nleft,1.5,?,30,NA,ok\nleft,1.5,1e30,30,late,ok\n?,?,?,?,?,ok\n"));
        for (const RunPointer& run : project.train(briefRequest(everyMethodFor(1)))) {
            const char* name = run->record().spec.method.c_str();
            QVERIFY2(rankOf(*run, 4) > 0.85, name);
            // Below the four faults and the other odd rows.
            QVERIFY2(rankOf(*run, 3) < 0.92, name);
            QVERIFY2(rankOf(*run, 2) > 0.95 || run->record().spec.method == "iforest", name);

            Reconstructor model;
            for (const auto& [fromEnd, column] : {std::pair(4, 4), {2, 2}}) {
                const ScoredCase& scored = run->record().test.end()[-fromEnd];
                const std::vector<float> errors = model.reconstruct(project.experiment, run, scored.source).errors;
                // A wild input throws all of a network's outputs off.
                const bool mayBlameOthers = column == 2 && QString(name).contains(QRegularExpression("ae|cande|nade"));
                QVERIFY2(std::ranges::max_element(errors) - errors.begin() == column || mayBlameOthers, name);
                JobControl control;
                QCOMPARE(model.detectorOf(project.experiment, run)
                             .score(project.experiment.dataset->samples, {&scored.source, 1}, control)
                             .front(),
                         scored.score);
            }
        }
    }

    void missingCellsTrainAndArePredicted()
    {
        QByteArrayList lines = withTestRows("left,1.9,?,38,late,ok\n").split('\n');
        for (qsizetype line = 3; line < 500; line += 4) {
            QByteArrayList cells = lines[line].split(',');
            cells[line % 5] = "";
            lines[line] = cells.join(',');
        }
        const TableProject project(lines.join('\n'));
        const RunPointer run = project.train(briefRequest({"nade-2"}, {{"steps", "1500"}})).at(0);
        QCOMPARE_GT(run->meanAuc(), 0.99);
        const Reconstruction row =
            Reconstructor().reconstruct(project.experiment, run, run->record().test.back().source);
        QCOMPARE_LT(std::abs(row.frames[2] - (3 * 1.9)), 2 * row.deviations[2]);
        QCOMPARE(row.errors[2], 0.0F);
    }

    void aGapMakesARowNeitherNovelNorMoreNormal()
    {
        const TableProject project(withTestRows("left,1.5,4.5,30,late,ok\nleft,1.5,4.5,30,?,ok\n"));
        const std::vector<ScoredCase> test = project.train(briefRequest({"nade-2"})).at(0)->record().test;
        // The shift is one of three at random, so it is worth log 3.
        QCOMPARE_LT(std::abs(test.back().score - test.end()[-2].score), 0.4);
    }

    void unlabelledTrainingRowsCountAsNormal()
    {
        const TableProject project(withTestRows({}).replace("ok,train", ",train").replace("fault,train", ",train"));
        const ContextCounts counts =
            reviewProtocol(*project.experiment.dataset, project.experiment.protocol()).counts.front();
        QCOMPARE(counts.training + counts.validation, 500);
    }

    void testRowsAndLabelsDoNotChangeTheWeights()
    {
        const TableProject one(withTestRows("left,1.5,4.5,30,late,ok\n"));
        const TableProject other(withTestRows("aft,900,?,-5,aaa,fault\nleft,0,0,0,zzz,ok\n"));
        const TrainingRequest request = briefRequest({"dgp-gs2", "vae-1", "ae-1", "rkde", "iforest"});
        const RunList runs = one.train(request);
        const RunList others = other.train(request);
        for (std::size_t i = 0; i < request.methods.size(); ++i) {
            QVERIFY(one.experiment.store.readWeights(runs.at(i)->record().id) ==
                    other.experiment.store.readWeights(others.at(i)->record().id));
            QVERIFY(runs[i]->record().validation == others[i]->record().validation);
        }
    }

    void aWildRowInAnyPartIsNoDivergence()
    {
        const TableProject project(pumpTable(40) + "left,1e30,4,30,late,ok\n");
        TrainingRequest request = briefRequest({"ae", "dgp-gs1", "vae-1", "nade-2"}, {{"steps", "48"}});
        request.seedCount = 20;
        const RunList runs = project.train(request);
        QVERIFY(std::ranges::any_of(
            runs, [](const RunPointer& run) { return run->record().validation.back().source.sample == SampleId(40); }));
    }

    void anIdOrAConstantChangesNoScore()
    {
        QByteArrayList lines = pumpTable().trimmed().split('\n');
        for (qsizetype line = 0; line < lines.size(); ++line) {
            lines[line].prepend(line == 0 ? "number,site," : QByteArray::number(line) + ",7,");
        }
        const auto scoresOf = [](const QByteArray& table) {
            return TableProject(table).train(briefRequest({"dgp-gs1"})).at(0)->record().test;
        };
        QVERIFY(scoresOf(lines.join('\n')) == scoresOf(pumpTable()));
    }

    void aColumnAsContextFindsWhatIsNormalElsewhere()
    {
        TableProject project(pumpTable(1000).replace("left", "<b>=1+1 & 50%_x"));
        project.setRole("pump", ColumnRole::Context);
        project.setRole("shift", ColumnRole::Ignored);
        const RunList runs = project.train({.methods = {"ae", "cande-onehot", "cande-embed-32", "dgp-gs2", "dgp-film"},
                                            .changes = {{"latent", "1"}, {"steps", "1000"}}});
        for (const RunPointer& run : runs) {
            const std::string& method = run->record().spec.method;

            QVERIFY2(methodNamed(method).usesContext ? run->meanAuc() > 0.85 : run->meanAuc() < 0.75,
                     qPrintable(withVariant(method, describeAuc(run->meanAuc()))));
        }
        VERIFY_CONTAINS(scoresCsv(*runs.front(), project.experiment), ",<b>=1+1 & 50%_x,row ");
    }

    void aTinyOrUnlabelledTableTrains()
    {
        for (const RunPointer& run :
             TableProject("a,b\n1.5,2\n2.5,1\n0.5,7\n3.5,3\n").train(briefRequest(everyMethodFor(1)))) {
            QCOMPARE(run->record().test.size(), 1U);
            QVERIFY(!run->meanAuc());
        }
        TableProject empty("a,b\n1,x\n1,x\n1,x\n");
        VERIFY_CONTAINS(errorOf([&] { empty.train(briefRequest({"ae"})); }), "nothing to learn");
    }

    void theCapDrawsItsNoveltiesBySeed()
    {
        TableProject project(pumpTable(1000));
        Protocol& protocol = project.experiment.project.protocol;
        protocol.split = SplitKind::Contaminated;
        const QString uncapped = project.experiment.fingerprint();
        protocol.mostNovel = 15;
        QVERIFY(project.experiment.fingerprint() != uncapped);
        const auto noveltiesOf = [&](std::uint32_t seed) {
            const Split split = makeSplit(*project.experiment.dataset, protocol, seed);
            std::set<std::size_t> novelties;
            for (const auto* side : {&split.training, &split.validation, &split.test}) {
                for (const Case& source : *side) {
                    novelties.insert(source.sample.index() % 25 == 24 ? source.sample.index() : 0);
                }
            }
            novelties.erase(0);
            return novelties;
        };
        QCOMPARE(noveltiesOf(0).size(), 15U);
        QVERIFY(noveltiesOf(0) == noveltiesOf(0) && noveltiesOf(0) != noveltiesOf(1));
        const ContextCounts counts = reviewProtocol(*project.experiment.dataset, protocol).counts.front();
        QCOMPARE(std::pair(counts.testNormal, counts.testNovel), std::pair(192, 3));
    }

    void aRunKeepsItsRolesAndItsHistory()
    {
        TableProject project(pumpTable());
        project.setRole("heat", ColumnRole::Ignored);
        project.experiment.project.protocol.mostNovel = 9;
        project.experiment.store.write(project.experiment.project);
        QVERIFY(project.experiment.store.read() == project.experiment.project);
        const RunPointer run = project.train(briefRequest({"dgp-gs2"}, {{"draws", "1"}})).at(0);
        const RunRecord& record = run->record();
        QVERIFY(record.protocol == project.experiment.protocol());
        QCOMPARE(record.testPoints.size(), 16U);
        // With one draw, and all test rows, the last point is the result.
        QCOMPARE(record.testPoints.back().averagePrecision, run->mean(&Metrics::averagePrecision));
        const double sum = std::transform_reduce(record.test.begin(), record.test.end(), 0.0, std::plus(),
                                                 std::mem_fn(&ScoredCase::score));
        QCOMPARE(static_cast<float>(record.testPoints.back().meanLogLikelihood.value_or(0)),
                 static_cast<float>(-sum / static_cast<double>(record.test.size())));
        QVERIFY(record.curves.at(0).points.back().divergence > 0);

        project.setRole("heat", ColumnRole::Numeric);
        QVERIFY(project.experiment.fingerprint() != record.experimentFingerprint);
    }
};

QTEST_GUILESS_MAIN(TableTrainingTest)
#include "table_training_test.moc"
