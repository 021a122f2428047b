#include "core/experiment/experiment.h"
#include "core/numeric/job_control.h"
#include "core/numeric/random.h"
#include "core/project/decisions.h"
#include "core/project/project_store.h"
#include "tests/support/fixtures.h"
#include "tests/support/shell.h"

#include <QDir>
#include <QFile>
#include <QProcess>
#include <QSet>
#include <QTest>
#include <QThread>

#include <algorithm>
#include <csignal>
#include <sys/wait.h>
#include <unistd.h>

using namespace oddscope;
using namespace oddscope::testing;

/// The real program, ended by SIGKILL.
class KillTest : public QObject {
    Q_OBJECT

    Shell m_shell;

    static void waitFor(const std::function<bool()>& condition, QProcess& process)
    {
        while (!condition() && !process.waitForFinished(1)) {
        }
    }

private slots:
    void everyFinishedRunOutlastsAHundredKills()
    {
        m_shell.tool("oddscope new killed --data toy && oddscope new unbroken --data toy");
        const ProjectStore store(m_shell.filePath("killed"));
        // So short that about half of the time goes to saving.
        const QString options = " --method cande-onehot --set steps=4 --set layers=8 --threads 2 --seeds ";
        Random random(0, "kills");
        QStringList finished;
        int caughtSaving = 0;
        for (int turn = 0; turn < 100; ++turn) {
            const auto process =
                m_shell.start("train killed" + options + "50 --first-seed " + QString::number(50 * turn));
            waitFor([&] { return store.runIds().size() > finished.size(); }, *process);
            QThread::usleep(random.below(20'000));
            process->kill();
            process->waitForFinished();
            QCOMPARE(process->exitStatus(), QProcess::CrashExit);

            JobControl control;
            const Experiment experiment = openExperiment(store.folder(), control);
            const QStringList now = store.runIds();
            QVERIFY(QSet(now.begin(), now.end()).contains(QSet(finished.begin(), finished.end())));
            for (const QString& id : now) {
                QVERIFY2(finished.contains(id) || store.isSound(id), qPrintable(id));
            }
            finished = now;
            caughtSaving = static_cast<int>(
                QDir(store.pathOf("runs")).entryList({".staging-*"}, QDir::Dirs | QDir::Hidden).size());
        }
        qInfo("%d saves were cut short, beside %lld whole runs.", caughtSaving, finished.size());
        QCOMPARE_GT(caughtSaving, 0);
        QVERIFY(std::ranges::all_of(finished, [&store](const QString& id) { return store.isSound(id); }));
        const auto scoresOf = [&](const QString& project) {
            return m_shell.tool("oddscope train " + project + options + "10 && oddscope scores " + project +
                                " | grep '^cande-onehot,[0-9],'");
        };
        QCOMPARE(scoresOf("killed"), scoresOf("unbroken"));
    }

    void whatTheWindowSavesOutlastsAHundredKills()
    {
        m_shell.tool("oddscope new edited --data toy");
        const ProjectStore store(m_shell.filePath("edited"));
        const auto edit = [&store](int count) {
            ProjectFile project = store.read();
            project.protocol.mostNovel = count;
            store.write(project);
            changeDecisions(store, {.thresholds = {{{QString::number(count), ContextId()}, 1.0F}}});
        };
        Random random(0, "kills");
        for (int turn = 0; turn < 100; ++turn) {
            // What the last kill left must not hold up the next save.
            const int first = store.read().protocol.mostNovel + 1;
            edit(first);
            const std::size_t savedCount = readDecisions(store).thresholds.size();
            const pid_t child = fork();
            QVERIFY(child >= 0);
            if (child == 0) {
                for (int count = first + 1;; ++count) {
                    edit(count);
                }
            }
            QThread::usleep(random.below(10'000));
            kill(child, SIGKILL);
            int status = 0;
            waitpid(child, &status, 0);
            QCOMPARE(WTERMSIG(status), SIGKILL);
            QCOMPARE_GE(store.read().protocol.mostNovel, first);
            QCOMPARE_GE(readDecisions(store).thresholds.size(), savedCount);
        }
        QCOMPARE_GT(store.read().protocol.mostNovel, 100);
    }

    void aLongRunResumesAndEndsWithTheSameScores()
    {
        // The length doubles until the run lasts to a checkpoint on this machine.
        for (int steps = 40'000;; steps *= 2) {
            const QString options = " --method cande-onehot --set layers=32,8 --set steps=" + QString::number(steps);
            m_shell.tool("rm -rf long whole && oddscope new long --data large && oddscope new whole --data large");
            const auto whole = m_shell.start("train whole" + options);
            const auto process = m_shell.start("train long" + options);
            waitFor(
                [&] {
                    return QFile::exists(m_shell.filePath("long/checkpoints")) &&
                           !m_shell.script("ls long/checkpoints/*/0.safetensors").output.isEmpty();
                },
                *process);
            process->kill();
            process->waitForFinished();
            whole->waitForFinished(-1);
            QCOMPARE(whole->exitCode(), 0);
            if (ProjectStore(m_shell.filePath("long")).runIds().isEmpty()) {
                VERIFY_CONTAINS(m_shell("train long" + options).messages, "resumed from a checkpoint");
                QCOMPARE(m_shell.tool("oddscope scores long"), m_shell.tool("oddscope scores whole"));
                QVERIFY(!QFile::exists(m_shell.filePath("long/checkpoints")));
                return;
            }
        }
    }

    void initTestCase() { ToyImages{.trainingCount = 1000}.writeTo(m_shell.filePath("large")); }
};

QTEST_GUILESS_MAIN(KillTest)
#include "kill_test.moc"
