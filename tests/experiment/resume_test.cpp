#include "core/data/files.h"
#include "core/data/split.h"
#include "core/detectors/fit_monitor.h"
#include "core/detectors/registry.h"
#include "core/experiment/experiment.h"
#include "core/numeric/job_control.h"
#include "core/numeric/named_arrays.h"
#include "core/numeric/settings.h"
#include "core/project/checkpoint_folder.h"
#include "core/project/run_record.h"
#include "tests/support/fixtures.h"
#include "tests/support/sounds.h"

#include <QTemporaryDir>
#include <QTest>

#include <algorithm>
#include <map>

using namespace oddscope;
using namespace oddscope::testing;

class ResumeTest : public QObject {
    Q_OBJECT

private slots:
    void aFitGoesOnFromAnyCheckpointToTheSameWeights_data()
    {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QString>("kind");
        for (const Method& method : allMethods()) {
            if (std::ranges::contains(method.settings, "schedule", &SettingSpec::key)) {
                QTest::newRow(method.name.c_str())
                    << method.name.c_str()
                    << (method.name == "auto" || method.fewestFramesPerRow > 1 ? "sounds" : "table");
            }
        }
    }

    void aFitGoesOnFromAnyCheckpointToTheSameWeights()
    {
        QFETCH(QString, name);
        QFETCH(QString, kind);
        const QTemporaryDir folder;
        writeFiles(folder.filePath(kind), kind == "sounds"
                                              ? machineFiles({}, 0, 1.2)
                                              : Files{{"a.csv", pumpTable(200).replace("pump,", "context,")}});
        const Experiment experiment =
            createInLibrary(folder.filePath("library"), load(folder.filePath(kind == "sounds" ? kind : "table/a.csv")));
        const SettingValues length = name == "auto" ? SettingValues{{"classifier_steps", "16"}} : SettingValues();
        const RunSpec spec = briefRequest({name.toStdString()}, length).specs(experiment.dataset->kind).front();
        const Split split = makeSplit(*experiment.dataset, experiment.protocol(), 0);

        using States = std::map<std::size_t, NamedArrays>;
        std::vector<States> moments;
        const auto fit = [&](States states) {
            JobControl control;
            FitMonitor monitor;
            monitor.checkpoints = {.load = [&states](std::size_t network) { return states[network]; },
                                   .save =
                                       [&](std::size_t network, const NamedArrays& state) {
                                           states[network] = state;
                                           moments.push_back(states);
                                       },
                                   .seconds = 0};
            const auto detector = methodNamed(spec.method).makeDetector(experiment.setupFor(spec, {}));
            RunRecord record;
            record.spec = spec;
            record.summary = detector->fit(
                {.samples = experiment.dataset->samples, .training = split.training, .validation = split.validation}, 0,
                control, monitor);
            record.curves = monitor.contents().curves;
            return std::pair(detector->weights(), describeRun(record));
        };
        const auto unbroken = fit({});
        const std::vector<States> all = std::exchange(moments, {});
        QCOMPARE_GE(all.size(), 16U);
        for (const std::size_t moment : {std::size_t{2}, all.size() * 3 / 4, all.size() - 1}) {
            const auto resumed = fit(all[moment]);
            QVERIFY(resumed.first == unbroken.first);
            QCOMPARE(resumed.second, unbroken.second);
            QCOMPARE(std::exchange(moments, {}).size(), all.size() - moment - 1);
        }
    }

    void aDamagedCheckpointCountsAsNone()
    {
        const ToyProject project;
        const CheckpointFolder folder(project.experiment.store, "key");
        const NamedArrays state{{"a", {.shape = {1}, .values = std::vector{1.0F}}}};
        QCOMPARE(folder.save(0, state), "");
        QVERIFY(folder.load(0) == state);
        const QString path = project.experiment.store.pathOf("checkpoints/key/0.safetensors");
        writeFile(path, readFile(path).chopped(1) + 'x');
        QVERIFY(folder.load(0).empty());
    }
};

QTEST_GUILESS_MAIN(ResumeTest)
#include "resume_test.moc"
