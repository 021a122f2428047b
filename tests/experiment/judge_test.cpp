#include "core/data/dataset.h"
#include "core/data/failure.h"
#include "core/data/files.h"
#include "core/data/load.h"
#include "core/data/split.h"
#include "core/data/tables/column_roles.h"
#include "core/detectors/registry.h"
#include "core/experiment/experiment.h"
#include "core/experiment/run_result.h"
#include "core/experiment/verdicts/arrivals.h"
#include "core/experiment/verdicts/judge.h"
#include "core/experiment/verdicts/model_inputs.h"
#include "core/experiment/verdicts/verdict_feed.h"
#include "core/numeric/data_kind.h"
#include "core/numeric/ids.h"
#include "core/numeric/job_control.h"
#include "core/numeric/random.h"
#include "core/numeric/settings.h"
#include "core/project/model_file.h"
#include "core/project/run_record.h"
#include "core/project/safetensors.h"
#include "tests/support/fixtures.h"
#include "tests/support/sounds.h"

#include <QTemporaryDir>
#include <QTest>

#include <algorithm>
#include <ranges>

using namespace oddscope;
using namespace oddscope::testing;

namespace {

std::vector<std::string> everyMethodFor(const Dataset& dataset)
{
    std::vector<std::string> names;
    for (const Method& method : allMethods()) {
        if (method.whyUnusable(2, dataset.samples.framesPerRow()).empty()) {
            names.push_back(method.name);
        }
    }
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
    return Judge(openModel(path));
}

struct NamedVerdict : Verdict {
    QString input;
};

/// Without a list for the complaints, it throws the first.
std::vector<NamedVerdict> verdictsOn(const Judge& judge, const QString& path, const QString& context = {},
                                     QStringList* complaints = nullptr)
{
    JobControl control;
    VerdictFeed feed(std::make_shared<const ModelFile>(judge.model()), context);
    feed.add(path);
    std::vector<NamedVerdict> all;
    QStringList found;
    while (const std::optional<Finding> finding = feed.next(control)) {
        for (const Verdict& verdict : finding->verdicts) {
            all.push_back({verdict, finding->batch.nameOf(verdict.sample)});
        }
        found << finding->complaints;
    }
    if (complaints != nullptr) {
        *complaints = found;
    } else if (!found.empty()) {
        fail(found.front());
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
        writeFiles(folder.filePath("sounds"), machineFiles({}, 0, 1.1));
        writeFile(folder.filePath("pumps.csv"), pumpTable(200));
        Experiment experiment = createInLibrary(folder.filePath("library"), load(folder.filePath(name)));
        const Dataset& dataset = *experiment.dataset;
        if (dataset.kind == DataKind::Table) {
            experiment.project.protocol =
                withRole(dataset, experiment.protocol(), dataset.table.front(), ColumnRole::Context);
        }
        const RunList runs =
            trained(experiment, everyMethodFor(dataset), {{"steps", "32"}, {"classifier_steps", "16"}});
        QCOMPARE(runs.size(), allMethods().size() - (dataset.hasSound() ? 0 : 1));
        for (const RunPointer& run : runs) {
            const Judge judge = exported(experiment, *run);
            const bool isGiven = dataset.kind == DataKind::Images;
            const std::vector<NamedVerdict> verdicts =
                verdictsOn(judge, folder.filePath(name), isGiven ? "context 2" : "");
            QCOMPARE(verdicts.size(), dataset.size());
            for (const ScoredCase& each : run->record().test) {
                const NamedVerdict& verdict = verdicts[each.source.sample.index()];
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
        const Judge judge = exported(project.experiment, *trained(project.experiment, {"auto"}).at(0));
        const auto judged = [&](const QByteArray& text) {
            writeFile(project.filePath("new.csv"), text);
            return verdictsOn(judge, project.filePath("new.csv"));
        };
        const std::vector<NamedVerdict> whole = judged(table);
        const std::vector<NamedVerdict> part =
            judged("LOAD;remark;Grade;serial;site\n0;x;1;900000000;north\n51;y;2;900000007;South\n");
        QCOMPARE(part.at(0).score, whole[0].score);
        QCOMPARE(part.at(1).score, whole[1].score);
        QCOMPARE(judged("site,serial,grade,load\nNorth,900000014,SPARE,2\n").at(0).score, whole[2].score);
        QVERIFY(judged("site,serial,grade,load\nNorth,900000014,other,2\n").at(0).isNovel);
        QVERIFY(judged("site,serial,grade,load\nNorth,900000007,2,51\n").at(0).isNovel);

        const NamedVerdict suggested = judged("serial,grade,load\n900000007,2,51\n").at(0);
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
        const Judge judge = exported(project.experiment, *trained(project.experiment, {"auto"}).at(0));
        QStringList problems;
        const auto judged = [&](const QByteArray& rows, const QByteArray& header = "site,line,x,y,error\n") {
            writeFile(project.filePath("new.csv"), header + rows);
            QString verdicts;
            for (const NamedVerdict& verdict : verdictsOn(judge, project.filePath("new.csv"), {}, &problems)) {
                verdicts += verdict.isNovel ? '!' : '.';
            }
            return verdicts;
        };
        QCOMPARE(judged("A,a,10,0.1,\nA,a,20,0.1,\nB,a,5000,8,E1\nA,a,10,0.1,E9\n"), ".!.!");
        QCOMPARE(judged("A,a,,0.1,\nB,a,,0.1,\nB,a,5000.5,0.1,\n"), "...");
        QCOMPARE(judged("A,a,10,0.1,\n"), ".");
        QVERIFY(problems.empty());
        QCOMPARE(judged("A,a,10,0.1,\nC,a,10,0.1,\nA,a,30,0.1,\n"), ".!");
        VERIFY_CONTAINS(problems.at(0), "row 2 has no verdict. The model does not know");
        QCOMPARE(judged("A,10,0.1,E1\n", "site,x,y,error\n"), "");
        VERIFY_CONTAINS(problems.at(0), "\"line\"");
    }

    void shiftedColumnsWithoutNamesAreRefused()
    {
        const TableProject project(pumpTable().split('\n').mid(1).join('\n'));
        const Judge judge = exported(project.experiment, *trained(project.experiment, {"auto"}).at(0));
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
        const Judge judge = exported(experiment, *trained(experiment, {"auto"}).at(0));
        std::vector<float> late = tone(505, 16'000, 1.2);
        late.append_range(tone(4000, 16'000, 0.5));
        writeFiles(folder.filePath("new"), {{"2/take_1.wav", soundBytes(late, 16'000)},
                                            {"2/x.wav", soundBytes(tone(505, 8000, 1), 8000)},
                                            {"2/y.wav", soundBytes(tone(505, 16'000, 0.3), 16'000)}});
        QStringList problems;
        const std::vector<NamedVerdict> verdicts = verdictsOn(judge, folder.filePath("new"), {}, &problems);
        QCOMPARE(verdicts.size(), 2U);
        QVERIFY(verdicts[1].context == judge.contextNamed("2") && verdicts[1].isNovel &&
                verdicts[1].score > 2 * verdicts[0].score);
        VERIFY_CONTAINS(problems.at(0), "8000 samples a second");
        VERIFY_CONTAINS(problems.at(1), "less than half as long");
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
        const Judge judge = exported(experiment, *trained(experiment, {"auto"}).at(0));

        const QByteArray press = files["press/normal/5.wav"];
        writeFiles(folder.filePath("new"),
                   {{"Mill/today/a.wav", press}, {"b_press_2.wav", press}, {"c.wav", press}, {"d.wav", "no sound"}});
        QStringList problems;
        const std::vector<NamedVerdict> verdicts = verdictsOn(judge, folder.filePath("new"), {}, &problems);
        QCOMPARE(verdicts.size(), 3U);
        QVERIFY(verdicts[0].context == judge.contextNamed("mill") && verdicts[0].isNovel);
        QVERIFY(verdicts[1].context == judge.contextNamed("press") && verdicts[1].basis == Verdict::Basis::Data);
        QVERIFY(verdicts[2].context == judge.contextNamed("press") && verdicts[2].basis == Verdict::Basis::Model);
        VERIFY_CONTAINS(problems.at(0), folder.filePath("new/d.wav"));
        writeFiles(folder.filePath("odd"), {{"mill/press_1.wav", press}});
        VERIFY_CONTAINS(errorOf([&] { verdictsOn(judge, folder.filePath("odd")); }), "names both mill and press");
        VERIFY_CONTAINS(errorOf([&] { verdictsOn(judge, ToyImages().writeTo(folder.filePath("toy"))); }),
                        "the model is for sounds");
    }

    void aFileHasArrivedOnceItRests()
    {
        using namespace std::chrono_literals;
        Arrivals arrivals;
        const auto arrivedAt = [&arrivals](std::chrono::seconds time, qint64 bytes) {
            return arrivals
                .among({{.file = {.path = {}, .name = {}, .bytes = bytes}, .name = "a.wav"}},
                       Arrivals::Clock::time_point(time))
                .size();
        };
        QCOMPARE(arrivedAt(0s, 0) + arrivedAt(9s, 0) + arrivedAt(10s, 5) + arrivedAt(11s, 5) + arrivedAt(12s, 8) +
                     arrivedAt(13s, 8),
                 0U);
        QCOMPARE(arrivedAt(14s, 8), 1U);
        QCOMPARE(arrivedAt(20s, 8) + arrivedAt(21s, 9), 0U);
        QCOMPARE(arrivedAt(23s, 9), 1U);
    }

    void aSmallContextGetsItsThresholdFromCrossValidation()
    {
        const QTemporaryDir folder;
        writeFiles(folder.filePath("sounds"), machineFiles());
        const Experiment experiment = createInLibrary(folder.filePath("library"), load(folder.filePath("sounds")));
        const RunPointer run = trained(experiment, {"auto"}).at(0);
        const Split split = makeSplit(*experiment.dataset, experiment.protocol(), 0);
        const auto scored =
            run->record().crossValidation | std::views::transform(&ScoredCase::source) | std::ranges::to<std::vector>();
        QVERIFY(std::ranges::is_permutation(scored, split.training));
        QCOMPARE(run->heldOutScores(ContextId()).size(), 6U);
        // A sample that the fit had seen would be its own neighbour, and score about half as much.
        QCOMPARE_GT(run->heldOutScores(ContextId()).front(), 0.7F * run->record().validation.front().score);
        for (const RunPointer& each : trained(experiment, {"cande-onehot", "dgp-film", "iforest"})) {
            QCOMPARE(each->heldOutScores(ContextId()).size(), 6U);
        }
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
            return errorOf([&path] { openModel(path); });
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

    void onlyAModelIsReplacedByOne()
    {
        const ToyProject project;
        const ModelFile model = modelOf(project.experiment, *trained(project.experiment, {"nearest"}).at(0), {});
        const QString path = project.folder.filePath("other.safetensors");
        const QByteArray foreign = toSafetensors({});
        writeFile(path, foreign);
        VERIFY_CONTAINS(errorOf([&] { writeModelFile(path, model); }), "is not replaced");
        QCOMPARE(readFile(path), foreign);
    }

    void anArchivesNameCanBeAContext()
    {
        const QTemporaryDir folder;
        Files files;
        for (int clip = 0; clip < 12; ++clip) {
            files[QString("data/%1/%2.wav").arg(clip < 6 ? "Lüfter" : "Pumpe").arg(clip)] = anyClip(clip);
        }
        files["new/Lu\u0308fter.zip"] = zipped({{"a.wav", anyClip(20)}});
        writeFiles(folder.path(), files);
        const auto dataset = load(folder.filePath("data"));
        const Experiment experiment = createExperiment(folder.filePath("p"), dataset, defaultProtocol(*dataset));
        const NamedVerdict verdict =
            verdictsOn(exported(experiment, *trained(experiment, {"nearest"}).at(0)), folder.filePath("new")).at(0);
        QVERIFY(verdict.context == ContextId(0) && verdict.basis != Verdict::Basis::Model);
    }
};

QTEST_GUILESS_MAIN(JudgeTest)
#include "judge_test.moc"
