#include "core/data/failure.h"
#include "core/data/files.h"
#include "core/experiment/experiment.h"
#include "core/experiment/run_result.h"
#include "core/experiment/verdicts/judge.h"
#include "core/numeric/named_arrays.h"
#include "core/project/checkpoint_folder.h"
#include "core/project/decisions.h"
#include "core/project/model_file.h"
#include "core/project/project_file.h"
#include "core/project/project_store.h"
#include "core/project/run_record.h"
#include "tests/project/failing_disk.h"
#include "tests/support/fixtures.h"
#include "tests/support/sounds.h"

#include <QDir>
#include <QDirIterator>
#include <QTemporaryDir>
#include <QTest>

using namespace oddscope;
using namespace oddscope::testing;

namespace {

/// Every file below the folder, hidden ones too.
Files contentsOf(const QString& folder)
{
    Files files;
    for (QDirIterator each(folder, QDir::Files | QDir::Hidden, QDirIterator::Subdirectories); each.hasNext();) {
        const QString path = each.next();
        files[path.sliced(folder.size() + 1)] = readFile(path);
    }
    return files;
}

} // namespace

class FailingWritesTest : public QObject {
    Q_OBJECT

    /// Fails each of the action's calls in turn. Then it must either throw and leave every file as it was, or leave
    /// exactly what it leaves on a sound disk.
    static void failEachCall(const QString& folder, const std::function<void()>& action)
    {
        const Files before = contentsOf(folder);
        const auto reset = [&] {
            QDir(folder).removeRecursively();
            writeFiles(folder, before);
        };
        action();
        const Files after = contentsOf(folder);
        QVERIFY(after != before);
        for (const auto mode : {FailingDisk::Mode::Once, FailingDisk::Mode::FromThen}) {
            int errors = 0;
            for (int call = 1; call == 1 || FailingDisk::hasFailed(); ++call) {
                reset();
                const QString message = errorOf([&] {
                    const FailingDisk disk(call, mode);
                    action();
                });
                const bool threw = message != "(nothing was thrown)";
                errors += threw ? 1 : 0;
                QCOMPARE(contentsOf(folder).keys(), (threw ? before : after).keys());
                QVERIFY2(contentsOf(folder) == (threw ? before : after), qPrintable(message));
                QVERIFY2(!threw || message.contains(folder), qPrintable(message));
            }
            QCOMPARE_GT(errors, 0);
        }
    }

private slots:
    void eachChangeToAProject()
    {
        const ToyProject project;
        const Experiment& experiment = project.experiment;
        const ProjectStore& store = experiment.store;
        const RunPointer run = trainAll(experiment, briefRequest({"ae"})).front()->result();
        const NamedArrays weights = store.readWeights(run->record().id);
        RunRecord other = run->record();
        other.id = "other";
        ProjectFile changed = experiment.project;
        changed.protocol.scheme.contexts.front().name = "Changed";
        ModelFile model = modelOf(experiment, *run, {});
        const auto exportModel = [&] { writeModelFile(store.pathOf("model.safetensors"), model); };

        const QString& folder = store.folder();
        failEachCall(folder, [&] { store.write(changed); });
        failEachCall(folder, [&] { store.publish(other, weights); });
        failEachCall(folder, [&] { store.discard("other"); });
        failEachCall(folder, [&] { store.restore("other"); });
        for (const double rate : {0.1, 0.2}) {
            model.falseAlarmRate = rate;
            failEachCall(folder, [&] { changeDecisions(store, {.falseAlarmRate = rate}); });
            failEachCall(folder, exportModel);
        }
        failEachCall(folder, [&] { ProjectStore(folder + "/new").create(changed); });
        failEachCall(folder, [&] {
            if (const QString failure = CheckpointFolder(store, "key").save(0, weights); !failure.isEmpty()) {
                fail(failure);
            }
        });
    }

    void theCacheOfFeatures()
    {
        const QTemporaryDir folder;
        qputenv("XDG_CACHE_HOME", folder.filePath("cache").toUtf8());
        writeFiles(folder.filePath("sounds"), {{"a.wav", anyClip(1)}});
        load(folder.filePath("sounds"));
        writeFiles(folder.filePath("sounds"), {{"b.wav", anyClip(2)}});
        failEachCall(folder.filePath("cache"), [&] { load(folder.filePath("sounds")); });
    }

    void aRunOnAFullDiskFailsAndTheOthersStay()
    {
        const ToyProject project;
        trainAll(project.experiment, briefRequest({"ae"}));
        const Files before = contentsOf(project.folder.path());
        const FailingDisk disk(4, FailingDisk::Mode::FromThen);
        VERIFY_CONTAINS(trainAll(project.experiment, briefRequest({"cande-onehot"})).front()->failure(),
                        "No space left on device");
        QVERIFY(contentsOf(project.folder.path()) == before);
    }
};

QTEST_GUILESS_MAIN(FailingWritesTest)
#include "failing_writes_test.moc"
