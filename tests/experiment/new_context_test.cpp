#include "core/data/files.h"
#include "core/data/tables/column_roles.h"
#include "core/detectors/registry.h"
#include "core/experiment/experiment.h"
#include "core/experiment/verdicts/judge.h"
#include "core/experiment/verdicts/new_context.h"
#include "core/experiment/verdicts/verdict_feed.h"
#include "core/numeric/job_control.h"
#include "core/numeric/random.h"
#include "core/numeric/settings.h"
#include "core/numeric/thresholds.h"
#include "core/project/model_file.h"
#include "tests/support/fixtures.h"
#include "tests/support/sounds.h"

#include <QTemporaryDir>
#include <QTest>

#include <algorithm>

using namespace oddscope;
using namespace oddscope::testing;

namespace {

/// Each site has its own relation between x and y. In a fault, y is off by far more than its noise.
QByteArray siteRows(const QString& site, double slope, int count, bool areFaulty = false)
{
    Random random(count, site.toStdString());
    QByteArray rows;
    for (int row = 0; row < count; ++row) {
        const float x = random.normal();
        rows += QString("%1,%2,%3,%4\n")
                    .arg(site)
                    .arg(x)
                    .arg((slope * x) + (0.05 * random.normal()) + (areFaulty ? 2 : 0))
                    .arg(random.normal() / 20)
                    .toUtf8();
    }
    return rows;
}

std::vector<Verdict> verdictsOn(const ModelFile& model, const QString& path, const QString& context = {})
{
    JobControl control;
    VerdictFeed feed(std::make_shared<const ModelFile>(model), context);
    feed.add(path);
    std::vector<Verdict> all;
    while (const std::optional<Finding> finding = feed.next(control)) {
        all.append_range(finding->verdicts);
    }
    return all;
}

ModelFile trainedModel(const Experiment& experiment, const std::string& method, const SettingValues& changes = {})
{
    return modelOf(experiment, *trainAll(experiment, briefRequest({method}, changes)).at(0)->result(), {});
}

/// Through a file.
ModelFile grown(const ModelFile& model, const QString& path, const QString& name = {})
{
    JobControl control;
    const QTemporaryDir folder;
    writeModelFile(folder.filePath("model"), withNewContext(model, name, {path}, {}, control).model);
    return *openModel(folder.filePath("model"));
}

bool haveSameScores(const std::vector<Verdict>& one, const std::vector<Verdict>& other)
{
    return !one.empty() && std::ranges::equal(one, other, {}, &Verdict::score, &Verdict::score) &&
           std::ranges::equal(one, other, {}, &Verdict::isNovel, &Verdict::isNovel);
}

} // namespace

class NewContextTest : public QObject {
    Q_OBJECT

private slots:
    void theOldContextsKeepTheirScores_data()
    {
        QTest::addColumn<QByteArray>("method");
        QTest::addColumn<bool>("isSound");
        for (const Method& method : allMethods()) {
            for (const bool isSound : {false, true}) {
                if (method.takesNewContexts && method.whyUnusable(2, isSound ? 5 : 1).empty() &&
                    (!method.name.starts_with("cande-embed") || method.name.ends_with("32"))) {
                    QTest::addRow("%s %s", method.name.c_str(), isSound ? "sounds" : "images")
                        << QByteArray::fromStdString(method.name) << isSound;
                }
            }
        }
    }
    void theOldContextsKeepTheirScores()
    {
        QFETCH(QByteArray, method);
        QFETCH(bool, isSound);
        const QTemporaryDir folder;
        const QString known = folder.filePath("known");
        const QString fresh = folder.filePath("fresh");
        if (isSound) {
            writeFiles(known, machineFiles({}, 0, 1.1));
            for (int clip = 0; clip < 4; ++clip) {
                writeFiles(fresh, {{QString("%1.wav").arg(clip), soundBytes(tone(900 + clip, 16'000, 1.1), 16'000)}});
            }
        } else {
            ToyImages{.trainingCount = 800, .testCount = 30}.writeTo(known);
            ToyImages{.trainingCount = 10, .testCount = 10, .testSeed = 5}.writeTo(fresh);
        }
        const Experiment experiment = createInLibrary(folder.filePath("library"), load(known));
        const ModelFile before =
            trainedModel(experiment, method.toStdString(),
                         method == "auto" ? SettingValues{{"classifier_steps", "16"}} : SettingValues());
        const ModelFile once = grown(before, fresh, "first");
        const ModelFile twice = grown(once, fresh, "second");
        QCOMPARE(twice.contexts().size(), before.contexts().size() + 2);
        const QString old = before.contexts().back().name;
        QVERIFY(haveSameScores(verdictsOn(before, known, old), verdictsOn(twice, known, old)));
        QVERIFY(haveSameScores(verdictsOn(once, known, "first"), verdictsOn(twice, known, "first")));
        if (isSound) {
            QCOMPARE_LT(verdictsOn(twice, fresh, "second").at(0).score, verdictsOn(twice, fresh, old).at(0).score / 2);
            QVERIFY(std::ranges::all_of(verdictsOn(twice, known, "second"), &Verdict::isNovel));
        }
    }

    void samplesLabelledAsNovelAreLeftOut()
    {
        const auto rowsOf = [](const QString& site, int count, bool areFaulty) {
            return siteRows(site, 1, count, areFaulty).replace('\n', areFaulty ? ",leak\n" : ",ok\n");
        };
        const QByteArray header = "site,x,y,z,label\n";
        TableProject project(header + rowsOf("north", 200, false) + rowsOf("north", 20, true));
        project.setRole("site", ColumnRole::Context);
        writeFile(project.filePath("new.csv"), header + rowsOf("west", 100, false) + rowsOf("west", 30, true));
        JobControl control;
        const GrownModel after =
            withNewContext(trainedModel(project.experiment, "nearest"), {}, {project.filePath("new.csv")}, {}, control);
        QCOMPARE(after.novelCount, 30);
        const std::vector<Verdict> verdicts = verdictsOn(after.model, project.filePath("new.csv"));
        QVERIFY(std::ranges::all_of(std::span(verdicts).last(30), &Verdict::isNovel));

        writeFiles(project.filePath("known"), machineFiles());
        for (int clip = 0; clip < 5; ++clip) {
            writeFiles(project.filePath("fresh"),
                       {{QString("%1/%2.wav").arg(clip < 3 ? "normal" : "Abnormal").arg(clip),
                         soundBytes(tone(900 + clip, 16'000, 0.5), 16'000)}});
        }
        const ModelFile sounds =
            trainedModel(createInLibrary(project.filePath("library"), load(project.filePath("known"))), "nearest");
        QCOMPARE(withNewContext(sounds, "fresh", {project.filePath("fresh")}, {}, control).novelCount, 2);
    }

    void aNewSiteIsLearnedFromItsRows()
    {
        const QByteArray header = "site,x,y,z\n";
        TableProject project(header + siteRows("north", 1, 300) + siteRows("south", -1, 300));
        project.setRole("site", ColumnRole::Context);
        const auto saved = [&](const QByteArray& rows) {
            writeFile(project.filePath("new.csv"), header + rows);
            return project.filePath("new.csv");
        };
        const ModelFile before = trainedModel(project.experiment, "auto");
        const ModelFile after = grown(before, saved(siteRows("west", 0, 200)));
        QCOMPARE(after.contexts().back().name, "west");
        QCOMPARE(after.thresholds.back().source, Threshold::Source::Rate);
        const auto flagged = [&](const QByteArray& rows) {
            return std::ranges::count(verdictsOn(after, saved(rows)), true, &Verdict::isNovel);
        };
        const auto falseAlarms = flagged(siteRows("west", 0, 1000));
        QVERIFY2(falseAlarms > 10 && falseAlarms < 100, qPrintable(QString::number(falseAlarms)));
        QCOMPARE(flagged(siteRows("west", 0, 50, true)), 50);

        VERIFY_CONTAINS(errorOf([&] { grown(before, saved(siteRows("north", 0, 9)), "other"); }),
                        "has this context already: north");
        VERIFY_CONTAINS(errorOf([&] { grown(before, saved(siteRows("a", 0, 9) + siteRows("b", 0, 9))); }),
                        "several contexts");
        VERIFY_CONTAINS(errorOf([&] { grown(before, saved(siteRows("a", 0, 2))); }), "at least 3");
        VERIFY_CONTAINS(
            errorOf([&] { grown(trainedModel(project.experiment, "iforest"), saved(siteRows("a", 0, 9))); }),
            "These can: auto,");
    }
};

QTEST_GUILESS_MAIN(NewContextTest)
#include "new_context_test.moc"
