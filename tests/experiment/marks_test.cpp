#include "core/data/context_scheme.h"
#include "core/experiment/experiment.h"
#include "core/experiment/marks.h"
#include "core/numeric/ids.h"
#include "core/project/decisions.h"
#include "core/project/files.h"
#include "core/project/project_store.h"
#include "tests/support/fixtures.h"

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
        contexts.erase(contexts.begin());
        QVERIFY(CaseMarks(experiment, decisions).all().empty());
        VERIFY_CONTAINS(marksCsv(experiment, CaseMarks(experiment, decisions)),
                        "\"3, 4, 5\",train/3,n/a,confirmed,,1\n");
    }

    void aMarkNeverMovesToAnotherRow()
    {
        const TableProject before("a,b,label\n1,2,ok\n3,4,fault\n5,6,ok\n");
        const Case second{.sample = SampleId(1), .context = ContextId()};
        const Decisions decisions{.marks = {{markKeyOf(before.experiment, second), confirmed("=cmd|x, y")}}};
        const TableProject longer("a,b,label\n1,2,ok\n3,4,fault\n5,6,ok\n7,8,ok\n");
        VERIFY_CONTAINS(marksCsv(longer.experiment, CaseMarks(longer.experiment, decisions)),
                        ",row 2,1,confirmed,\"'=cmd|x, y\",0\n");
        const TableProject shifted("a,b,label\n0,0,ok\n1,2,ok\n3,4,fault\n5,6,ok\n");
        QVERIFY(CaseMarks(shifted.experiment, decisions).find(second) == nullptr);
        QCOMPARE(CaseMarks(shifted.experiment, decisions).outdated().size(), 1U);
    }
};

QTEST_GUILESS_MAIN(MarksTest)
#include "marks_test.moc"
