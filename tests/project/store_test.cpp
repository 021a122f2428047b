#include "core/data/files.h"
#include "core/project/safetensors.h"
#include "tests/support/fixtures.h"

#include <QDir>

#include <sys/resource.h>

#include <csignal>

using namespace oddscope;
using namespace oddscope::testing;

class StoreTest : public QObject {
    Q_OBJECT

private slots:
    void safetensorsFollowTheFormat()
    {
        const QByteArray header = R"({"a":{"data_offsets":[0,8],"dtype":"F32","shape":[2,1]}})";
        const QByteArray bytes =
            QByteArray::fromHex("3800000000000000") + header + QByteArray::fromHex("0000803f000000c0");
        const NamedArrays arrays{{"a", {.shape = {2, 1}, .values = std::vector{1.0F, -2.0F}}}};
        QCOMPARE(toSafetensors(arrays), bytes);
        QVERIFY(fromSafetensors(bytes) == arrays);
        for (qsizetype length = 0; length < bytes.size(); ++length) {
            VERIFY_CONTAINS(errorOf([&] { fromSafetensors(bytes.first(length)); }), "not a valid");
        }
        for (const auto& [good, bad] : {std::pair("[2,1]", "[9,9]"), {"[0,8]", "[8,0]"}, {"F32", "F64"}}) {
            const QByteArray damaged = QByteArray(bytes).replace(good, bad);
            VERIFY_CONTAINS(errorOf([&] { fromSafetensors(damaged); }), "not a valid");
        }
    }

    void theProjectFileKeepsAnyText()
    {
        const ProjectFile project{
            .dataPath = "/data/Lüfter 1/昨天 \"x\" \\ 'y'",
            .protocol = {.scheme = {.labelColumn = "class", .contexts = {{"<b>=1+1 & 50%_x\n]", {"0", "1"}, {}}}},
                         .split = SplitKind::Random}};
        QVERIFY(fromToml(toToml(project)) == project);
    }

    void aTypedProjectFileIsReadOrExplained()
    {
        const QByteArray start =
            "format = 1\r\ndata = 'd'\r\nsplit = 'given'\r\nlabel = 'class'\r\n[[context]]\r\nname = 'A'\r\n";
        QVERIFY(fromToml("\xef\xbb\xbf" + start + "normal = [0, '1']").protocol.scheme.contexts.front() ==
                (Context{"A", {"0", "1"}, {}}));
        VERIFY_CONTAINS(errorOf([&] { fromToml(start + "noval = [3]"); }), "line 7: unknown key \"noval\"");
        VERIFY_CONTAINS(errorOf([&] { fromToml(start + "novel = 3"); }), "must be a list");
        VERIFY_CONTAINS(errorOf([&] { fromToml(start + "novel = [3"); }), "line 7");
        VERIFY_CONTAINS(errorOf([&] { fromToml("format = 2\nfuture = true"); }), "format 2, from a newer Oddscope");
        VERIFY_CONTAINS(errorOf([&] { fromToml(""); }), "no valid format");
    }

    void aProjectNeverOverwrites()
    {
        const ToyProject project;
        VERIFY_CONTAINS(errorOf([&] { project.experiment.store.create({}); }), "a project already");
        VERIFY_CONTAINS(errorOf([&] { ProjectStore(project.folder.path()).create({}); }), "not empty");
        QVERIFY(project.experiment.store.read() == project.experiment.project);
    }

    void aFailedWriteKeepsTheOldFile()
    {
        const ToyProject project;
        rlimit usual{};
        getrlimit(RLIMIT_FSIZE, &usual);
        const rlimit tiny{.rlim_cur = 10, .rlim_max = usual.rlim_max};
        std::signal(SIGXFSZ, SIG_IGN);
        setrlimit(RLIMIT_FSIZE, &tiny);
        const QString message = errorOf([&] { project.experiment.store.write({}); });
        setrlimit(RLIMIT_FSIZE, &usual);
        VERIFY_CONTAINS(message, "project.toml: cannot be written");
        QVERIFY(project.experiment.store.read() == project.experiment.project);
    }

    void aRunReadsBackWhole()
    {
        const ToyProject project;
        for (const JobPointer& job : trainAll(project.experiment, briefRequest({"cande-embed-32", "ae-individual"}))) {
            const RunRecord& written = job->result()->record();
            const RunRecord read = project.experiment.store.readRecord(written.id);
            QCOMPARE(describeRun(read), describeRun(written));
            QCOMPARE(read.test, written.test);
            QCOMPARE(read.validation, written.validation);
        }
    }

    void aDamagedRunIsListedAndTrainedAgain()
    {
        const ToyProject project;
        const TrainingRequest request = briefRequest({"ae", "cande-onehot"});
        const QString id = trainAll(project.experiment, request).front()->key();
        for (const QString name : {"run.json", "scores.safetensors", "weights.safetensors"}) {
            const QString path = project.experiment.store.folder() + "/runs/" + id + '/' + name;
            writeFile(path, readFile(path).chopped(9));
            QCOMPARE(project.inventory().runs.size(), 1U);
            VERIFY_CONTAINS(project.inventory().damaged.value(id), name);
            QCOMPARE(missingRuns(request.specs(), project.experiment, project.inventory()).size(), 1U);
            trainAll(project.experiment, briefRequest({"ae"}));
            QCOMPARE(project.inventory().runs.size(), 2U);
        }
        QCOMPARE(QDir(project.experiment.store.folder() + "/trash").entryList(QDir::Dirs | QDir::NoDotAndDotDot).size(),
                 3);
    }

    void aFlippedBitInTheWeightsIsNoticed()
    {
        const ToyProject project;
        const QString id = trainAll(project.experiment, briefRequest({"ae"})).front()->key();
        const QString path = project.experiment.store.folder() + "/runs/" + id + "/weights.safetensors";
        QByteArray bytes = readFile(path);
        bytes.back() ^= 1;
        writeFile(path, bytes);
        VERIFY_CONTAINS(errorOf([&] { static_cast<void>(project.experiment.store.readWeights(id)); }), "checksum");
        QCOMPARE(missingRuns(briefRequest({"ae"}).specs(), project.experiment, project.inventory()).size(), 1U);
    }

    void runsMergeByCopying()
    {
        const ToyProject here;
        const ToyProject server;
        const QString id = trainAll(server.experiment, briefRequest({"ae"})).front()->key();
        std::filesystem::copy(QDir(server.experiment.store.folder() + "/runs").filesystemPath(),
                              QDir(here.experiment.store.folder() + "/runs").filesystemPath(),
                              std::filesystem::copy_options::recursive);
        QCOMPARE(here.inventory().current(here.experiment).at(0)->record().id, id);
    }

    void dataFindsItsOwnProjectInTheLibrary()
    {
        const ToyProject project;
        const QString library = project.folder.filePath("projects");
        JobControl control;
        const auto namesake = load(ToyImages().writeTo(project.folder.filePath("other/toy")));
        QCOMPARE(openInLibrary(library, project.experiment.dataset->path, control).store.folder(), library + "/toy");
        QCOMPARE(openInLibrary(library, namesake->path, control).store.folder(), library + "/toy 2");
        QCOMPARE(createInLibrary(library, project.experiment.dataset).store.folder(), library + "/toy 3");
        writeFile(library + "/toy/project.toml", "format = 2");
        QCOMPARE(openInLibrary(library, namesake->path, control).store.folder(), library + "/toy 2");
    }
};

QTEST_GUILESS_MAIN(StoreTest)
#include "store_test.moc"
