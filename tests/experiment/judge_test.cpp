#include "core/data/dataset.h"
#include "core/data/failure.h"
#include "core/data/load.h"
#include "core/data/tables/column_roles.h"
#include "core/detectors/registry.h"
#include "core/experiment/experiment.h"
#include "core/experiment/judge.h"
#include "core/experiment/model_inputs.h"
#include "core/experiment/run_result.h"
#include "core/numeric/data_kind.h"
#include "core/numeric/ids.h"
#include "core/numeric/job_control.h"
#include "core/numeric/random.h"
#include "core/numeric/settings.h"
#include "core/project/files.h"
#include "core/project/model_file.h"
#include "core/project/run_record.h"
#include "core/project/safetensors.h"
#include "tests/support/fixtures.h"
#include "tests/support/sounds.h"

#include <QTemporaryDir>
#include <QTest>

#include <algorithm>

using namespace oddscope;
using namespace oddscope::testing;

namespace {

std::vector<std::string> everyMethod()
{
    std::vector<std::string> names;
    std::ranges::transform(allMethods(), std::back_inserter(names), &Method::name);
    return names;
}

RunList trained(const Experiment& experiment, const std::vector<std::string>& methods,
                const SettingValues& changes = {})
{
    trainAll(experiment, briefRequest(methods, changes));
    JobControl control;
    return listRuns(experiment.store, control).current(experiment);
}

/// Through a file.
Judge exported(const Experiment& experiment, const RunResult& run)
{
    const QString path = experiment.store.folder() + "/model.safetensors";
    writeModelFile(path, modelOf(experiment, run, {}));
    return Judge(readModelFile(path));
}

std::vector<Verdict> verdictsOn(Judge& judge, const QString& path, std::optional<ContextId> context = {},
                                std::vector<Problem>* problems = nullptr)
{
    JobControl control;
    std::vector<Verdict> all;
    std::vector<Problem> found;
    std::ranges::copy(readInputs(judge.model(), path, {}, control,
                                 [&](const InputBatch& batch) {
                                     std::ranges::copy(judge.judge(batch, context, found, control),
                                                       std::back_inserter(all));
                                 }),
                      std::back_inserter(found));
    if (problems != nullptr) {
        *problems = found;
    } else if (!found.empty()) {
        fail(found.front().where, found.front().cause);
    }
    return all;
}

} // namespace

class JudgeTest : public QObject {
    Q_OBJECT

private slots:
    void everyMethodGivesItsStoredScoresFromItsFile_data()
    {
        QTest::addColumn<QString>("name");
        for (const char* name : {"images", "sounds", "pumps.csv"}) {
            QTest::newRow(name) << name;
        }
    }

    void everyMethodGivesItsStoredScoresFromItsFile()
    {
        QFETCH(QString, name);
        const QTemporaryDir folder;
        ToyImages{.trainingCount = 700, .testCount = 50}.writeTo(folder.filePath("images"));
        writeFiles(folder.filePath("sounds"), machineFiles());
        writeFile(folder.filePath("pumps.csv"), pumpTable(200));
        Experiment experiment = createInLibrary(folder.filePath("library"), load(folder.filePath(name)));
        const Dataset& dataset = *experiment.dataset;
        if (dataset.kind == DataKind::Table) {
            experiment.project.protocol =
                withRole(dataset, experiment.protocol(), dataset.table.front(), ColumnRole::Context);
        }
        const RunList runs = trained(experiment, everyMethod(), {{"steps", "32"}});
        QCOMPARE(runs.size(), allMethods().size());
        for (const RunPointer& run : runs) {
            Judge judge = exported(experiment, *run);
            const bool isGiven = dataset.kind == DataKind::Images;
            const std::vector<Verdict> verdicts = verdictsOn(
                judge, folder.filePath(name), isGiven ? std::optional(judge.contextNamed("context 2")) : std::nullopt);
            QCOMPARE(verdicts.size(), dataset.size());
            for (const ScoredCase& each : run->record().test) {
                const Verdict& verdict = verdicts[each.source.sample.index()];
                if (!isGiven || each.source.context == ContextId(1)) {
                    QVERIFY(verdict.input.endsWith(dataset.nameOf(each.source.sample)) &&
                            verdict.context == each.source.context);
                    QVERIFY2(std::abs(verdict.score - each.score) <= 1e-5F * std::max(1.0F, std::abs(each.score)),
                             run->record().spec.method.c_str());
                    QCOMPARE(verdict.isNovel, run->thresholds({})[verdict.context.index()].flags(verdict.score));
                }
            }
        }
    }

    void aNewTableGoesByItsColumnsNames()
    {
        QByteArray table = "site,serial,grade,load,label\n";
        for (int row = 0; row < 200; ++row) {
            table += QString("%1,%2,%3,%4,ok\n")
                         .arg(row % 2 == 0 ? "North" : "South")
                         .arg(900'000'000 + (row * 7 % 31))
                         .arg(QStringList{"1", "2", "spare"}[row % 3])
                         .arg((row % 2 * 50) + (row % 11))
                         .toUtf8();
        }
        TableProject project(table);
        project.setRole("site", ColumnRole::Context);
        Judge judge = exported(project.experiment, *trained(project.experiment, {"auto"}).at(0));
        const auto judged = [&](const QByteArray& text) {
            writeFile(project.filePath("new.csv"), text);
            return verdictsOn(judge, project.filePath("new.csv"));
        };
        const std::vector<Verdict> whole = judged(table);
        const std::vector<Verdict> part =
            judged("LOAD;remark;Grade;serial;site\n0;x;1;900000000;north\n51;y;2;900000007;South\n");
        QCOMPARE(part.at(0).score, whole[0].score);
        QCOMPARE(part.at(1).score, whole[1].score);
        QCOMPARE(judged("site,serial,grade,load\nNorth,900000014,SPARE,2\n").at(0).score, whole[2].score);
        QVERIFY(judged("site,serial,grade,load\nNorth,900000014,other,2\n").at(0).isNovel);
        QVERIFY(judged("site,serial,grade,load\nNorth,900000007,2,51\n").at(0).isNovel);

        const Verdict suggested = judged("serial,grade,load\n900000007,2,51\n").at(0);
        QVERIFY(suggested.basis == Verdict::Basis::Model && suggested.context == judge.contextNamed("south") &&
                !suggested.isNovel);
        VERIFY_CONTAINS(errorOf([&] { judged("site,serial,grade,load\nWest,900000007,2,51\n"); }),
                        "context \"West\". Its contexts are: North, South.");
        VERIFY_CONTAINS(errorOf([&] { judged("site,serial,grade\nNorth,900000007,2\n"); }), "\"load\"");
        VERIFY_CONTAINS(errorOf([&] { judged("site,serial,grade,load\nNorth,900000007,2,high\n"); }),
                        "load holds text");
    }

    void aVerdictHoldsWhereContextsLieFarApart()
    {
        Random random(0, "sites");
        QByteArray table = "site,line,x,y,error\n";
        for (int row = 0; row < 800; ++row) {
            const bool hasError = row % 10 < 2;
            table += QString("%1,a,%2,%3,%4\n")
                         .arg(row % 2 == 0 ? "A" : "B")
                         .arg((row % 2 == 0 ? 10 : 5000) + random.normal())
                         .arg((hasError ? 8 : 0) + random.normal())
                         .arg(hasError ? "E1" : "")
                         .toUtf8();
        }
        TableProject project(table);
        project.setRole("site", ColumnRole::Context);
        project.setRole("line", ColumnRole::Context);
        project.setRole("error", ColumnRole::Categorical);
        Judge judge = exported(project.experiment, *trained(project.experiment, {"auto"}).at(0));
        std::vector<Problem> problems;
        const auto judged = [&](const QByteArray& rows, const QByteArray& header = "site,line,x,y,error\n") {
            writeFile(project.filePath("new.csv"), header + rows);
            QString verdicts;
            for (const Verdict& verdict : verdictsOn(judge, project.filePath("new.csv"), {}, &problems)) {
                verdicts += verdict.isNovel ? '!' : '.';
            }
            return verdicts;
        };
        QCOMPARE(judged("A,a,10,0.1,\nA,a,20,0.1,\nB,a,5000,8,E1\nA,a,10,0.1,E9\n"), ".!.!");
        QCOMPARE(judged("A,a,,0.1,\nB,a,,0.1,\nB,a,5000.5,0.1,\n"), "...");
        QCOMPARE(judged("A,a,10,0.1,\n"), ".");
        QVERIFY(problems.empty());
        QCOMPARE(judged("A,a,10,0.1,\nC,a,10,0.1,\nA,a,30,0.1,\n"), ".!");
        VERIFY_CONTAINS(problems.at(0).where + problems.at(0).cause, "row 2has no verdict. The model does not know");
        VERIFY_CONTAINS(errorOf([&] { judged("A,10,0.1,E1\n", "site,x,y,error\n"); }), "\"line\"");
    }

    void shiftedColumnsWithoutNamesAreRefused()
    {
        const TableProject project(pumpTable().split('\n').mid(1).join('\n'));
        Judge judge = exported(project.experiment, *trained(project.experiment, {"auto"}).at(0));
        writeFile(project.filePath("new.csv"), "1,left,1.5,4.5,30,late,ok\n2,left,1.6,4.8,31,late,ok\n");
        VERIFY_CONTAINS(errorOf([&] { verdictsOn(judge, project.filePath("new.csv")); }), "it has 7 columns");
    }

    void theEndOfARecordingIsJudgedAndAnUnlikeOneIsRefused()
    {
        const QTemporaryDir folder;
        for (int clip = 0; clip < 12; ++clip) {
            writeFiles(folder.filePath("known"), {{QString("%1/normal/%2.wav").arg(1 + (clip % 2)).arg(clip),
                                                   soundBytes(tone(500 + clip, 16'000, 1), 16'000)}});
        }
        JobControl control;
        const auto dataset = loadDataset(folder.filePath("known"), control, {{"clip_seconds", "1"}});
        const Experiment experiment = createInLibrary(folder.filePath("library"), dataset);
        Judge judge = exported(experiment, *trained(experiment, {"auto"}).at(0));
        std::vector<float> late = tone(505, 16'000, 1.2);
        std::ranges::copy(tone(4000, 16'000, 0.5), std::back_inserter(late));
        writeFiles(folder.filePath("new"), {{"2/take_1.wav", soundBytes(late, 16'000)},
                                            {"2/x.wav", soundBytes(tone(505, 8000, 1), 8000)},
                                            {"2/y.wav", soundBytes(tone(505, 16'000, 0.3), 16'000)}});
        std::vector<Problem> problems;
        const std::vector<Verdict> verdicts = verdictsOn(judge, folder.filePath("new"), {}, &problems);
        QCOMPARE(verdicts.size(), 2U);
        QVERIFY(verdicts[1].context == judge.contextNamed("2") && verdicts[1].isNovel &&
                verdicts[1].score > 2 * verdicts[0].score);
        VERIFY_CONTAINS(problems.at(0).cause, "8000 samples a second");
        VERIFY_CONTAINS(problems.at(1).cause, "less than half as long");
    }

    void aRecordingsContextComesFromItsPath()
    {
        const QTemporaryDir folder;
        Files files;
        for (int clip = 0; clip < 12; ++clip) {
            files[QString("%1/normal/%2.wav").arg(clip % 2 == 0 ? "mill" : "press").arg(clip)] =
                soundBytes(tone((clip % 2 == 0 ? 500 : 3000) + clip, 16'000, 0.5), 16'000);
        }
        writeFiles(folder.filePath("known"), files);
        const Experiment experiment = createInLibrary(folder.filePath("library"), load(folder.filePath("known")));
        Judge judge = exported(experiment, *trained(experiment, {"auto"}).at(0));

        const QByteArray press = files["press/normal/5.wav"];
        writeFiles(folder.filePath("new"),
                   {{"Mill/today/a.wav", press}, {"b_press_2.wav", press}, {"c.wav", press}, {"d.wav", "no sound"}});
        std::vector<Problem> problems;
        const std::vector<Verdict> verdicts = verdictsOn(judge, folder.filePath("new"), {}, &problems);
        QCOMPARE(verdicts.size(), 3U);
        QVERIFY(verdicts[0].context == judge.contextNamed("mill") && verdicts[0].isNovel);
        QVERIFY(verdicts[1].context == judge.contextNamed("press") && verdicts[1].basis == Verdict::Basis::Data);
        QVERIFY(verdicts[2].context == judge.contextNamed("press") && verdicts[2].basis == Verdict::Basis::Model);
        QCOMPARE(problems.at(0).where, folder.filePath("new/d.wav"));
        writeFiles(folder.filePath("odd"), {{"mill/press_1.wav", press}});
        VERIFY_CONTAINS(errorOf([&] { verdictsOn(judge, folder.filePath("odd")); }), "names both mill and press");
        VERIFY_CONTAINS(errorOf([&] { verdictsOn(judge, ToyImages().writeTo(folder.filePath("toy"))); }),
                        "the model is for sounds");
    }

    void aDamagedOrForeignFileIsRefused()
    {
        const ToyProject project;
        const RunPointer run = trained(project.experiment, {"ae"}, {{"steps", "1"}}).at(0);
        const QString path = project.folder.filePath("model.safetensors");
        writeModelFile(path, modelOf(project.experiment, *run, {}));
        const QByteArray sound = readFile(path);
        const auto errorOn = [&path](const QByteArray& bytes) {
            writeFile(path, bytes);
            return errorOf([&path] { const Judge judge(readModelFile(path)); });
        };
        VERIFY_CONTAINS(errorOn({}), "not a valid safetensors file");
        VERIFY_CONTAINS(errorOn(sound.chopped(100)), "not a valid safetensors file");
        VERIFY_CONTAINS(errorOn(toSafetensors(project.experiment.store.readWeights(run->record().id))),
                        "not a model that Oddscope exported");
        VERIFY_CONTAINS(errorOn(QByteArray(sound).replace(R"(format\":1)", R"(format\":7)")), "newer Oddscope");
        Random random(0, "flips");
        for (int trial = 0; trial < 100; ++trial) {
            QByteArray flipped = sound;
            char& byte = flipped[sound.size() - 1 - static_cast<qsizetype>(random.below(8000))];
            byte = static_cast<char>(byte ^ 1);
            VERIFY_CONTAINS(errorOn(flipped), path + ": it is damaged");
        }
    }
};

QTEST_GUILESS_MAIN(JudgeTest)
#include "judge_test.moc"
