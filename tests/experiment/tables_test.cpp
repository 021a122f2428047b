#include "core/experiment/results/listings.h"
#include "core/experiment/results/result_tables.h"
#include "tests/support/fixtures.h"

using namespace oddscope;
using namespace oddscope::testing;

namespace {

/// A run whose contexts have these AUCs, in tenths; -1 for a context without a novel sample.
RunPointer runWith(const std::string& method, std::uint32_t seed, const std::vector<int>& tenths,
                   const SettingValues& changes = {})
{
    RunRecord record;
    record.spec = {
        .method = method, .settings = Settings(methodNamed(method).settings, Recipe::Default, changes), .seed = seed};
    record.trainSeconds = 2;
    record.protocol.scheme.contexts.resize(tenths.size());
    for (std::size_t context = 0; context < tenths.size(); ++context) {
        const Case source{SampleId(0), ContextId(context)};
        for (int normal = 0; normal < 10; ++normal) {
            record.test.push_back({.source = source, .score = static_cast<float>(normal)});
        }
        if (tenths[context] >= 0) {
            record.test.push_back(
                {.source = source, .score = static_cast<float>(tenths[context]) - 0.5F, .role = Role::Novel});
        }
    }
    return std::make_shared<const RunResult>(record);
}

} // namespace

class TablesTest : public QObject {
    Q_OBJECT

private slots:
    void theComparisonIsThePapersTable()
    {
        const RunList runs{runWith("ae-individual", 0, {10, 10, -1}), runWith("ae", 0, {4, 8, -1}),
                           runWith("ae", 1, {6, 8, -1}), runWith("cande-onehot", 0, {9, 8, -1}),
                           runWith("cande-onehot", 0, {1, 1, -1}, {{"epochs", "1"}})};
        QCOMPARE(toMarkdown(aucTable(compareRuns(runs), {"A", "B", "C"}, Naming::Names)),
                 "| Method | Seeds | A | B | C | Mean AUC | Average rank | Time | Worst context |\n"
                 "| --- | ---: | ---: | ---: | ---: | ---: | ---: | ---: | ---: |\n"
                 "| ae-individual | 1 | 1.000 | 1.000 | n/a | 1.000 | n/a | 2.0 s | 1.000 A |\n"
                 "| ae | 2 | 0.500 ± 0.141 | **0.800 ± 0.000** | n/a | 0.650 ± 0.071 | 1.75 | 2.0 s | 0.500 A |\n"
                 "| cande-onehot | 1 | **0.900** | **0.800** | n/a | **0.850** | 1.25 | 2.0 s | 0.800 B |\n"
                 "| cande-onehot (epochs=1) | 1 | 0.100 | 0.100 | n/a | 0.100 | 3.00 | 2.0 s | 0.100 A |\n");
    }

    void aPairedTestPairsEqualSeedsAndEqualContexts()
    {
        const std::vector<ComparisonRow> rows =
            compareRuns({runWith("ae", 0, {1, 1, -1}), runWith("ae", 1, {5, 4, -1}), runWith("ae", 2, {6, 7, -1}),
                         runWith("cande-onehot", 1, {6, 5, -1}), runWith("cande-onehot", 2, {8, 9, -1})});
        QCOMPARE(toCsv(pairedTestTable(rows[1], rows[0], {})).section('\n', 1),
                 "Seeds,0.1500,2 of 2,0.205,0.500\nContexts,0.3000,2 of 2,n/a,0.500\n");
        QCOMPARE(toCsv(pairedTestTable(rows[0], rows[1], {})).section('\n', 1, 1), "Seeds,-0.1500,0 of 2,0.205,0.500");
    }

    void csvHasALinePerRunAndContext()
    {
        QCOMPARE(resultsCsv({runWith("ae", 3, {10, -1})}, {"a,\"b\"", "=1+1"}),
                 "method,seed,context,auc,pauc,ap,train_seconds,steps,settings,discriminator_accuracy\n"
                 "ae,3,\"a,\"\"b\"\"\",1,1,1,2,0,,n/a\n"
                 "ae,3,'=1+1,n/a,n/a,n/a,2,0,,n/a\n");
    }

    void namesStayText()
    {
        const QString name = "<b>=1+1 & 50%_x";
        const TextTable table{{{{name}, {"a|b"}}, {{"[1] \\x{}"}, {"%1", true}}}};
        QCOMPARE(csvField(name), name);
        QCOMPARE(csvField("-6_dB/fan/1.wav"), "-6_dB/fan/1.wav");
        QCOMPARE(csvField("-6_dB+cmd|x"), "'-6_dB+cmd|x");
        QCOMPARE(toMarkdown(table),
                 "| \\<b\\>=1+1 \\& 50%\\_x | a\\|b |\n| --- | ---: |\n| \\[1\\] \\\\x{} | **%1** |\n");
        QCOMPARE(toLatex(table),
                 "\\begin{tabular}{lr}\n\\toprule\n"
                 "\\textless{}b\\textgreater{}=1+1 \\& 50\\%\\_x & a\\textbar{}b \\\\\n\\midrule\n"
                 "{[}1] \\textbackslash{}x\\{\\} & \\textbf{\\%1} \\\\\n\\bottomrule\n\\end{tabular}\n");
    }
};

QTEST_GUILESS_MAIN(TablesTest)
#include "tables_test.moc"
