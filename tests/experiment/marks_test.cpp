#include "core/data/context_scheme.h"
#include "core/data/files.h"
#include "core/data/load.h"
#include "core/data/protocol.h"
#include "core/experiment/experiment.h"
#include "core/experiment/review/marks.h"
#include "core/numeric/ids.h"
#include "core/numeric/job_control.h"
#include "core/project/decisions.h"
#include "core/project/project_store.h"
#include "tests/support/fixtures.h"
#include "tests/support/sounds.h"

#include <QTemporaryDir>
#include <QTest>

using namespace oddscope;
using namespace oddscope::testing;

namespace {

Mark confirmed(const QString& note = {})
{
    return {.status = Mark::Status::Confirmed, .note = note};
}

} // namespace

class MarksTest : public QObject {
    Q_OBJECT

private slots:
    void changesOfTwoWindowsMergeAndCanBeUndone()
    {
        const ToyProject project;
        const ProjectStore& store = project.experiment.store;
        const MarkKey one = markKeyOf(project.experiment, {.sample = SampleId(3), .context = ContextId(0)});
        const MarkKey other = markKeyOf(project.experiment, {.sample = SampleId(3), .context = ContextId(1)});
        changeDecisions(store,
                        {.thresholds = {{{"run", ContextId(2)}, 0.1F}}, .marks = {{one, confirmed("größer \"als\"")}}});
        changeDecisions(store, {.falseAlarmRate = 0.01, .marks = {{other, confirmed()}}});
        const Decisions both{.falseAlarmRate = 0.01,
                             .thresholds = {{{"run", ContextId(2)}, 0.1F}},
                             .marks = {{one, confirmed("größer \"als\"")}, {other, confirmed()}}};
        Decisions decisions = readDecisions(store);
        QVERIFY(decisions == both);

        const DecisionChange undoing = decisions.apply({.falseAlarmRate = 0.05,
                                                        .thresholds = {{{"run", ContextId(2)}, std::nullopt}},
                                                        .marks = {{one, {}}, {other, {}}}});
        QVERIFY(decisions == Decisions());
        decisions.apply(undoing);
        QVERIFY(decisions == both);
    }

    void aDamagedFileIsNamedAndNeverOverwritten()
    {
        const ToyProject project;
        const QString path = project.experiment.store.folder() + "/review.json";
        for (const auto& [text, cause] :
             {std::pair(R"({"format": 1, "marks": [)", "not valid JSON"),
              {R"({"format": 9})", "newer Oddscope"},
              {R"({"format": 1, "false_alarm_rate": 7})", "false_alarm_rate"},
              {R"({"format": 1, "false_alarm_rate": 0.1, "thresholds": [], "marks": [{"status": "odd"}]})", "marks"}}) {
            writeFile(path, text);
            const QString error = errorOf([&] { changeDecisions(project.experiment.store, {.falseAlarmRate = 0.2}); });
            VERIFY_CONTAINS(error, path);
            VERIFY_CONTAINS(error, cause);
            QCOMPARE(readFile(path), text);
        }
    }

    void aMarkFollowsItsContextThroughRenamingAndRemovals()
    {
        ToyProject project;
        Experiment& experiment = project.experiment;
        const Decisions decisions{
            .marks = {{markKeyOf(experiment, {.sample = SampleId(3), .context = ContextId(1)}), confirmed()}}};
        std::vector<Context>& contexts = experiment.project.protocol.scheme.contexts;
        contexts[1].name = "Renamed";
        contexts.erase(contexts.begin());
        QVERIFY(CaseMarks(experiment, decisions).find({.sample = SampleId(3), .context = ContextId(0)}) != nullptr);
        contexts.pop_back();
        QCOMPARE(CaseMarks(experiment, decisions).all().size(), 1U);
        std::swap(contexts[0].normal, contexts[0].novel);
        QVERIFY(CaseMarks(experiment, decisions).all().empty());
        VERIFY_CONTAINS(marksCsv(experiment, CaseMarks(experiment, decisions)),
                        "\"class: 3, 4, 5\",train/3,n/a,confirmed,,1\n");
    }

    void aMarkNeverMovesToAnotherGroupOrClip()
    {
        TableProject table("machine,shift,x\n1,2,0.5\n2,1,0.7\n");
        ContextScheme& scheme = table.experiment.project.protocol.scheme;
        scheme = regrouped(*table.experiment.dataset, scheme, {"machine"}, scheme.labelColumn);
        const Decisions onRow{.marks = {{markKeyOf(table.experiment, {}), confirmed()}}};
        scheme = regrouped(*table.experiment.dataset, scheme, {"shift"}, scheme.labelColumn);
        QVERIFY(CaseMarks(table.experiment, onRow).all().empty());

        const QTemporaryDir folder;
        writeFiles(folder.filePath("sounds"), {{"normal/long.wav", soundBytes(tone(500, 16'000, 4), 16'000)},
                                               {"normal/short.wav", soundBytes(tone(600, 16'000, 1), 16'000)}});
        const auto cutInto = [&](const std::string& seconds) {
            JobControl control;
            const auto dataset = loadDataset(folder.filePath("sounds"), control, {{"clip_seconds", seconds}});
            return createExperiment(folder.filePath(seconds.c_str()), dataset, defaultProtocol(*dataset));
        };
        const Experiment before = cutInto("2");
        const Decisions onClips{
            .marks = {{markKeyOf(before, {.sample = SampleId(1), .context = {}}), confirmed("piece")},
                      {markKeyOf(before, {.sample = SampleId(2), .context = {}}), confirmed("whole")}}};
        const CaseMarks after(cutInto("1"), onClips);
        QCOMPARE(after.all().size(), 1U);
        QCOMPARE(after.all().begin()->second.note, "whole");
    }

    void aMarkNeverMovesToAnotherRow()
    {
        const TableProject before("a,b,label\n1,2,ok\n3,4,fault\n5,6,ok\n");
        const Case second{.sample = SampleId(1), .context = ContextId()};
        const Decisions decisions{.marks = {{markKeyOf(before.experiment, second), confirmed("=cmd|x, y")}}};
        const TableProject longer("a,b,label\n1,2,ok\n3,4,ok\n5,6,ok\n7,8,fault\n");
        VERIFY_CONTAINS(marksCsv(longer.experiment, CaseMarks(longer.experiment, decisions)),
                        ",row 2,0,confirmed,\"'=cmd|x, y\",0\n");
        const TableProject shifted("a,b,label\n0,0,ok\n1,2,ok\n3,4,fault\n5,6,ok\n");
        QVERIFY(CaseMarks(shifted.experiment, decisions).find(second) == nullptr);
        QCOMPARE(CaseMarks(shifted.experiment, decisions).outdated().size(), 1U);
    }
};

QTEST_GUILESS_MAIN(MarksTest)
#include "marks_test.moc"
