#include "core/data/files.h"
#include "core/detectors/registry.h"
#include "tests/support/fixtures.h"

#include <QDir>

using namespace oddscope;
using namespace oddscope::testing;

namespace {

using State = RunJob::State;

std::vector<RunSpec> endless(const std::string& method, int seeds = 1)
{
    TrainingRequest request = briefRequest({method}, {{"epochs", "1000000"}});
    request.seedCount = seeds;
    return request.specs();
}

bool hasPreviews(const JobPointer& job)
{
    return !job->monitor().contents().previews.empty();
}

} // namespace

class QueueTest : public QObject {
    Q_OBJECT

private slots:
    void scoresDoNotDependOnWhatElseTrains()
    {
        const ToyProject crowded;
        TrainingRequest request = briefRequest(candePaperMethods());
        request.seedCount = 2;
        for (const JobPointer& job : trainAll(crowded.experiment, request, 5)) {
            const ToyProject quiet;
            RunJob alone(quiet.experiment, job->spec(), Device());
            alone.execute();
            QCOMPARE(alone.failure() + job->failure(), "");
            QCOMPARE(alone.result()->record().test, job->result()->record().test);
        }
    }

    void testImagesDoNotChangeTheWeights()
    {
        const ToyProject one;
        const ToyProject other({.testCount = 130, .testSeed = 7});
        const TrainingRequest request = briefRequest({"ae-individual", "cande-embed-32"});
        const std::vector<JobPointer> first = trainAll(one.experiment, request);
        const std::vector<JobPointer> second = trainAll(other.experiment, request);
        for (std::size_t i = 0; i < first.size(); ++i) {
            QVERIFY(one.experiment.store.readWeights(first[i]->key()) ==
                    other.experiment.store.readWeights(second[i]->key()));
            QCOMPARE(first[i]->result()->record().validation, second[i]->result()->record().validation);
        }
    }

    void aFailedRunLeavesNothingAndTheQueueGoesOn()
    {
        const ToyProject project;
        RunQueue queue(1);
        const auto bad =
            queue.submit(project.experiment, briefRequest({"ae"}, {{"learning_rate", "10"}}).specs(), {Device()});
        const auto good = queue.submit(project.experiment, briefRequest({"ae"}).specs(), {Device()});
        QVERIFY(eventually([&] { return queue.status().isIdle(); }));
        VERIFY_CONTAINS(bad.front()->failure(), "diverged");
        QCOMPARE(project.experiment.store.runIds(), QStringList{good.front()->key()});
    }

    void aRunThatCouldNotBeSavedFailsBeforeTraining()
    {
        const ToyProject project;
        writeFile(project.experiment.store.folder() + "/runs", "in the way");
        const JobPointer job = trainAll(project.experiment, briefRequest({"ae"})).front();
        VERIFY_CONTAINS(job->failure(), "cannot be made");
        QCOMPARE(job->control().progress(), 0.0);
    }

    void oneContextWithoutNoveltiesTrains()
    {
        ToyProject project;
        project.experiment.project.protocol.scheme = parseScheme("0,1", "class");
        const auto jobs = trainAll(project.experiment, briefRequest({"cande-onehot", "cande-embed-32"}));
        QCOMPARE(jobs[0]->result()->record().test.size(), 40U);
        QVERIFY(!jobs[0]->result()->meanAuc());
        VERIFY_CONTAINS(jobs[1]->failure(), "at least 2");
    }

    void pausingChangesNoScore()
    {
        const ToyProject project;
#ifdef __SANITIZE_THREAD__
        const std::string steps = "3000"; // A step takes many times as long.
#else
        const std::string steps = "30000";
#endif
        const TrainingRequest request = briefRequest({"cande-onehot"}, {{"steps", steps}});
        RunQueue queue(1);
        const JobPointer job = queue.submit(project.experiment, request.specs(), {Device()}).front();
        QVERIFY(eventually([&] { return job->control().progress() > 0; }));
        queue.setPaused(*job, true);
        QVERIFY(eventually([&] { return job->control().activeTime() == job->control().activeTime(); }));
        const double progress = job->control().progress();
        const auto unbroken = trainAll(ToyProject().experiment, request);
        QCOMPARE(job->control().progress(), progress);
        QCOMPARE(queue.status().paused, 1);
        queue.setPaused(*job, false);
        QVERIFY(eventually([&] { return job->isOver(); }));
        QCOMPARE(job->result()->record().test, unbroken.front()->result()->record().test);
    }

    void aPausedRunInTheQueueIsPassedOver()
    {
        const ToyProject project;
        RunQueue queue(1);
        const auto jobs = queue.submit(project.experiment, endless("ae", 3), {Device()});
        QVERIFY(queue.submit(project.experiment, endless("ae", 3), {Device()}).empty());
        queue.setPaused(*jobs[1], true);
        jobs[0]->control().cancel();
        QVERIFY(eventually([&] { return jobs[2]->state() == State::Running; }));
        QCOMPARE(jobs[0]->state(), State::Cancelled);
        QCOMPARE(jobs[1]->state(), State::Queued);
        queue.setPaused(*jobs[1], false);
        queue.setThreads(2);
        QVERIFY(eventually([&] { return queue.status().running == 2 && queue.status().secondsLeft > 0; }));
    }

    void closingTheQueueMidRunLeavesNothing()
    {
        const ToyProject project;
        std::vector<JobPointer> jobs;
        {
            RunQueue queue(2);
            jobs = queue.submit(project.experiment, endless("cande-onehot", 3), {Device()});
            QVERIFY(eventually([&] { return hasPreviews(jobs[0]) && hasPreviews(jobs[1]); }));
            queue.setPaused(*jobs[0], true);
        }
        QCOMPARE(std::ranges::count(jobs, State::Cancelled, &RunJob::state), 3);
        QCOMPARE(QDir(project.experiment.store.folder() + "/runs")
                     .entryList(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot),
                 QStringList());
    }

    void aStopAtOnceStillTrainsEveryNetwork()
    {
        const ToyProject project;
        for (const RunSpec& spec : briefRequest({"ae-individual", "cande-embed-32"}).specs()) {
            RunJob job(project.experiment, spec, Device());
            job.control().requestStop();
            job.execute();
            QVERIFY(job.result()->record().summary.stoppedEarly);
            for (const LossCurve& curve : job.result()->record().curves) {
                QCOMPARE(curve.points.size(), 1U);
            }
        }
    }

    void aStoppedRunCountsUntilTheWholeOneExists()
    {
        const ToyProject project;
        const TrainingRequest request = briefRequest({"ae"});
        RunJob stopped(project.experiment, request.specs().front(), Device());
        stopped.control().requestStop();
        stopped.execute();
        VERIFY_CONTAINS(project.inventory().current(project.experiment).at(0)->variant(), "stopped");
        QCOMPARE(missingRuns(request.specs(), project.experiment, project.inventory()).size(), 1U);
        trainAll(project.experiment, request);
        const RunList current = project.inventory().current(project.experiment);
        QCOMPARE(current.size(), 1U);
        QCOMPARE(current.front()->record().summary.steps, 320);
        QVERIFY(missingRuns(request.specs(), project.experiment, project.inventory()).empty());
    }
};

QTEST_GUILESS_MAIN(QueueTest)
#include "queue_test.moc"
