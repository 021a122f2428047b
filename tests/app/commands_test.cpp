#include "core/data/files.h"
#include "core/detectors/registry.h"
#include "tests/support/fixtures.h"
#include "tests/support/shell.h"
#include "tests/support/sounds.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QProcess>

using namespace oddscope;
using namespace oddscope::testing;

namespace {

QString brief()
{
    return " --set layers=32,8 --set steps=320 --set batch=32";
}

} // namespace

class CommandsTest : public QObject {
    Q_OBJECT

private slots:
    void theMainJob()
    {
        const Shell shell;
        const QJsonDocument data = QJsonDocument::fromJson(shell("inspect toy --json").output.toUtf8());
        QCOMPARE(data["kind"], "images");
        QCOMPARE(data["samples"], 800);
        QCOMPARE(data["columns"][0]["values"]["9"], 80);
        QCOMPARE(data["problems"], QJsonArray());

        QCOMPARE(shell("new p --data toy --contexts \"0,1:2 2,3:0\"").status, 0);
        const Output trained = shell("train p --method ae,cande-onehot --seeds 2" + brief());
        QCOMPARE(trained.status, 0);
        QCOMPARE(trained.output, "");
        VERIFY_CONTAINS(shell("train p --method ae --seeds 3" + brief()).messages, "Skipping 2 of 3");

        const QStringList results = shell("results p --format csv").lines();
        QCOMPARE(results.size(), 1 + (5 * 2));
        QVERIFY(results.front().startsWith("method,seed,context,auc,pauc,ap,train_seconds"));
        QVERIFY(results.back().startsWith("cande-onehot,1,Context 2,"));
        QCOMPARE_GE(results.back().section(',', 3, 3).toDouble(), 0.99);

        const QStringList scores = shell("scores p").lines();
        QVERIFY(scores.front().startsWith("method,seed,context,sample,novel,score"));
        QCOMPARE(scores.size(), 1 + (5 * 2 * 60));
        std::vector<LabelledScore> labelled;
        for (const QString& line : scores.filter("ae,0,Context 1,test/")) {
            labelled.push_back({.score = line.section(',', 5, 5).toFloat(), .novel = line.section(',', 4, 4) == "1"});
        }
        QCOMPARE(metricsOf(rocCurve(labelled)).value_or(Metrics{.auc = -1}).auc,
                 results[1].section(',', 3, 3).toDouble());

        QCOMPARE(QJsonDocument::fromJson(shell("results p --format json").output.toUtf8()).array().size(), 10);
        VERIFY_CONTAINS(shell("results p").output, "Average rank");
        VERIFY_CONTAINS(shell("results p --test cande-onehot,ae").output.simplified(), "2 of 2");
        VERIFY_CONTAINS(shell("results p/project.toml --format latex").output, "\\toprule");
    }

    void soundsFromFeaturesToResults()
    {
        const Shell shell;
        writeFiles(shell.filePath("sounds"), machineFiles("0_dB/"));
        const QStringList frames = shell("features sounds/0_dB/fan/id_00/normal/0.wav --set bands=32").lines();
        QCOMPARE(frames.size(), 16);
        QCOMPARE(frames.front().count(','), 31);
        VERIFY_CONTAINS(shell("features sounds/0_dB/fan/id_00/normal/0.wav --set bands=500").messages, "bands=500");
        QCOMPARE(QJsonDocument::fromJson(shell("inspect sounds --json").output.toUtf8())["kind"], "audio");
        QCOMPARE(
            shell("new p --data sounds --context-by id --only id=id_01 --novel abnormal --set bands=32").lines().size(),
            2);
        QCOMPARE(shell("train p --method ae" + brief()).status, 0);
        VERIFY_CONTAINS(shell("scores p").output, "ae,0,id_01,0_dB/fan/id_01/abnormal/0.wav,1,");
        VERIFY_CONTAINS(shell("results p --pauc --condition 0").output, "Mean pAUC");
        QCOMPARE(shell("results p --condition 6").status, 2);
        VERIFY_CONTAINS(shell("new q --data sounds --context-by colour").messages,
                        "Its columns are label, type, id, snr");
    }

    void aTableFromItsColumnsToItsLatentSpace()
    {
        const Shell shell;
        QByteArrayList lines = pumpTable().replace("fault", "'1'").replace("ok", "'-1'").trimmed().split('\n');
        for (qsizetype line = 0; line < lines.size(); ++line) {
            lines[line].prepend(line == 0 ? "tag," : "=P" + QByteArray::number(line) + ',');
        }
        writeFile(shell.filePath("pumps.csv"), lines.join('\n').replace("night", "?"));
        const QJsonDocument data = QJsonDocument::fromJson(shell("inspect pumps.csv --json").output.toUtf8());
        QCOMPARE(data["kind"], "table");
        QCOMPARE(data["columns"][6]["role"], "label");
        QCOMPARE(data["columns"][5]["missing"], data["missing"]);
        QCOMPARE(data["problems"][0]["where"], "tag");

        VERIFY_CONTAINS(shell("new q --data pumps.csv --numeric shift").messages, "holds text");
        VERIFY_CONTAINS(shell("new q --data pumps.csv --label flow").messages, "too many different values");
        QCOMPARE(shell("new q --data pumps.csv --label state --ignore state").status, 2);
        const Output made = shell("new p --data pumps.csv --label State --novel '1' --context-by pump --ignore heat "
                                  "--split contaminated --most-novel 10");
        VERIFY_CONTAINS(made.messages,
                        "numeric: speed, flow\ncategorical: shift\nignored: tag, heat\nlabel: state\ncontext: pump");
        QCOMPARE(shell("train p --method dgp-film,iforest --set steps=200 --set latent=2").status, 0);
        VERIFY_CONTAINS(shell("results p --ap").output, "Mean AP");
        const QStringList scored = shell("scores p").lines().at(1).split(',');
        QCOMPARE(scored.back(), "'=P" + scored.at(3).mid(4));
        const QStringList latents = shell("map p --method dgp-film").lines();
        QCOMPARE(latents.front(), "context,sample,novel,score,x1,x2,deviation1,deviation2");
        QCOMPARE(latents.size(), 1 + 490);
        VERIFY_CONTAINS(shell("map p --method iforest --space latent").messages, "no latent space. It has: input.");
        const auto part = shell("map p --method iforest --layout tsne --most 50");
        QCOMPARE(part.lines().front(), "context,sample,novel,score,x1,x2");
        QCOMPARE(part.lines().size(), 1 + 50);
        VERIFY_CONTAINS(part.messages, "50 of 490 samples, stratified");
        QCOMPARE(shell("map p --method iforest --layout umap").status, 2);
        QCOMPARE(shell("export-model p --method iforest --out m.safetensors --false-alarm-rate 5").status, 2);
        QCOMPARE(shell("export-model p --method iforest --out m.safetensors").status, 0);
        VERIFY_CONTAINS(shell("export-model p --method iforest --out pumps.csv").messages, "is not replaced");

        const auto verdicts = shell("score m.safetensors toy pumps.csv");
        QCOMPARE(verdicts.status, 1);
        VERIFY_CONTAINS(verdicts.messages, "toy: it holds images of 8 x 8, and the model is for a table.");
        QCOMPARE(verdicts.lines().front(), "input,context,score,threshold,verdict,context_from");
        QCOMPARE(verdicts.lines().size(), 1 + 500);
        VERIFY_CONTAINS(shell("add-context m.safetensors pumps.csv --out n.safetensors").messages,
                        "cannot learn another context");
        QCOMPARE(shell("score m.safetensors pumps.csv --watch").status, 2);
        QVERIFY(QDir(shell.path()).mkdir("inbox"));
        const auto watching = shell.start("score m.safetensors inbox --watch");
        QVERIFY(QFile::copy(shell.filePath("pumps.csv"), shell.filePath("inbox/today.csv")));
        QByteArray watched;
        QVERIFY(eventually([&] { return (watched += watching->readAllStandardOutput()).count('\n') == 1 + 500; }));
        watching->kill();
        QVERIFY(watching->waitForFinished());
        QCOMPARE(shell("marks p").lines(), QStringList{"context,sample,novel,status,note,outdated"});
    }

    void changedContextsOrDataOutdateRuns()
    {
        const Shell shell;
        shell("new p --data toy");
        shell("train p --method ae" + brief());
        const QString path = shell.filePath("p/project.toml");
        const QByteArray original = readFile(path);
        writeFile(path, QByteArray(original).replace("\"given\"", "\"random\""));
        VERIFY_CONTAINS(shell("results p").messages, "Outdated runs left out: 1");
        writeFile(path, QByteArray(original).replace("Context 1", "Renamed"));
        VERIFY_CONTAINS(shell("scores p").output, "ae,0,Renamed,");
        ToyImages{.testSeed = 5}.writeTo(shell.filePath("toy"));
        QCOMPARE(shell("scores p").lines().size(), 1);
    }

    void twoProcessesShareAProject()
    {
        const Shell shell;
        shell("new p --data toy");
        const QString call = "train p --method ae --seeds 6" + brief();
        const auto other = shell.start(call);
        QCOMPARE(shell(call).status, 0);
        QVERIFY(other->waitForFinished(120'000) && other->exitCode() == 0);
        QCOMPARE(shell("results p --format csv").lines().size(), 1 + (6 * 3));
    }

    void methodsAndDoctorCoverTheRegistry()
    {
        const Shell shell;
        const Output doctor = shell("doctor");
        const QString methods = shell("methods").output;
        QCOMPARE(doctor.status, 0);
        for (const Method& method : allMethods()) {
            VERIFY_CONTAINS(doctor.output, "ok      " + QString::fromStdString(method.name) + ':');
            VERIFY_CONTAINS(methods, QString::fromStdString(method.name + '\n'));
        }
    }

    void faultsHaveAStatusAndAReason()
    {
        const Shell shell;
        shell("new p --data toy");
        for (const auto& [call, status, reason] : std::vector<std::tuple<QString, int, QString>>{
                 {"trian p", 2, "neither a command"},
                 {"", 1, "no display"},
                 {"inspect", 2, "needs DATA"},
                 {"inspect toy toy", 2, "Unexpected"},
                 {"inspect nowhere", 1, "nowhere: there is no such"},
                 {"new q", 2, "--data"},
                 {"new q --data toy --contexts 0,1:12", 2, "\"12\""},
                 {"new q --data toy --split sideways", 2, "sideways"},
                 {"new p --data toy", 1, "a project already"},
                 {"train p", 2, "--method"},
                 {"train p --method vae", 2, "cande-onehot"},
                 {"train p --method ae --seeds 0", 2, "--seeds"},
                 {"train p --method ae --threads many", 2, "--threads"},
                 {"train p --method ae --recipe mine", 2, "mine"},
                 {"train p --method ae --set stesp=3", 2, "stesp"},
                 {"train p --method ae --set steps", 2, "KEY=VALUE"},
                 {"train p --method ae --device tpu", 2, "tpu"},
                 {"train p --method ae --device cuda", 1, "CUDA"},
                 {"train p --method ae --set learning_rate=10", 1, "diverged"},
                 {"train p --method ae --fast", 2, "fast"},
                 {"results toy", 1, "not a project"},
                 {"results p --format xls", 2, "xls"}}) {
            const Output outcome = shell(call);
            VERIFY_CONTAINS(outcome.messages, reason);
            QCOMPARE(outcome.status, status);
            QCOMPARE(outcome.output, "");
        }
        QVERIFY(!QFile::exists(shell.filePath("q")));
    }

    void aColumnThatIsNamedAgainGetsMoreValues()
    {
        const Shell shell;
        writeFiles(shell.filePath("sounds"), machineFiles());
        const Output made = shell("new p --data sounds --only id=id_00 --only id=id_01,id_00");
        QCOMPARE(made.status, 0);
        QVERIFY(ProjectStore(shell.filePath("p")).read().protocol.scheme.excluded.value("id").isEmpty());
    }
};

QTEST_GUILESS_MAIN(CommandsTest)
#include "commands_test.moc"
