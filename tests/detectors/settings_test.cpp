#include "core/detectors/registry.h"
#include "core/detectors/training_plan.h"
#include "tests/support/fixtures.h"

using namespace oddscope;
using namespace oddscope::testing;

namespace {

Settings settingsOf(const SettingValues& changes, Recipe recipe = Recipe::Default)
{
    return {methodNamed("cande-embed-64").settings, recipe, changes};
}

} // namespace

class SettingsTest : public QObject {
    Q_OBJECT

private slots:
    void paperRecipeIsTheAuthors()
    {
        const Settings paper = settingsOf({}, Recipe::Paper);
        QCOMPARE(paper.widths("layers"), (std::vector<std::int64_t>{128, 64, 32}));
        QCOMPARE(paper.choice("film"), "inner");
        const TrainingPlan plan(paper, "", 16'000);
        QCOMPARE(plan.steps, 189'000);
        QCOMPARE(plan.stepsPerRound, 63);
        QCOMPARE(plan.rateAt(0), 1e-4);
        QCOMPARE(plan.rateAt(100'000), 1e-4);
        QCOMPARE(TrainingPlan(paper, "discriminator_", 16'000).steps, 18'900);
    }

    void oneCycleRisesThenFalls()
    {
        const TrainingPlan plan(settingsOf({{"steps", "1000"}, {"learning_rate", "0.01"}}), "", 5000);
        QCOMPARE(plan.rateAt(0), 0.0004);
        QCOMPARE(plan.rateAt(150), 0.01);
        QCOMPARE(plan.rateAt(575), 0.005);
        QVERIFY(plan.rateAt(999) > 0 && plan.rateAt(999) < 1e-6);
    }

    void spellingsOfOneValueAreEqual()
    {
        QCOMPARE(settingsOf({{"learning_rate", "1e-3"}, {"layers", "64, 032"}}).values(),
                 settingsOf({{"learning_rate", "0.0010"}, {"layers", "64 32"}}).values());
    }

    void stepsAndEpochsReplaceEachOther()
    {
        QCOMPARE(settingsOf({{"epochs", "2"}}).integer("steps"), 0);
        QCOMPARE(settingsOf({{"steps", "5"}}, Recipe::Paper).integer("epochs"), 0);
        VERIFY_CONTAINS(errorOf([] { settingsOf({{"steps", "5"}, {"epochs", "2"}}); }), "Exactly one");
        VERIFY_CONTAINS(errorOf([] { settingsOf({{"steps", "0"}}); }), "Exactly one");
    }

    void badValuesNameTheSetting()
    {
        for (const SettingValues::value_type& change :
             std::vector<SettingValues::value_type>{{"batch", "0"},
                                                    {"batch", "1.5"},
                                                    {"batch", ""},
                                                    {"steps", "-1"},
                                                    {"steps", "99999999999999999999"},
                                                    {"learning_rate", "nan"},
                                                    {"learning_rate", "0,01"},
                                                    {"layers", "64,x"},
                                                    {"layers", ","},
                                                    {"layers", "100000"},
                                                    {"film", "some"}}) {
            VERIFY_CONTAINS(errorOf([&] { settingsOf({change}); }), QString::fromStdString(change.first + " must be"));
        }
    }

    void aChangeNeedsAMethodThatTakesIt()
    {
        TrainingRequest request{.methods = {"ae"}, .changes = {{"film", "all"}}};
        VERIFY_CONTAINS(errorOf([&] { static_cast<void>(request.specs()); }), "\"film\"");
        request.methods.insert(request.methods.end(), {"cande-onehot", "ae"});
        const std::vector<RunSpec> specs = request.specs();
        QCOMPARE(specs.size(), 2U);
        QCOMPARE(specs[0].variant(), "");
        QCOMPARE(specs[1].variant(), "film=all");
    }
};

QTEST_GUILESS_MAIN(SettingsTest)
#include "settings_test.moc"
