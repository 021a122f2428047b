#include "core/data/files.h"
#include "core/project/decisions.h"
#include "core/project/project_store.h"
#include "tests/support/fixtures.h"
#include "tests/support/shell.h"

#include <QRegularExpression>
#include <QTest>

using namespace oddscope;
using namespace oddscope::testing;

/// The files in format1/ were written by version 0.1.0 from generated data, and never change. Every later version must
/// open them whole.
class Format1Test : public QObject {
    Q_OBJECT

    Shell m_shell;

    /// Equal but for the last digits of numbers, which depend on the processor.
    void compareWith(const QString& name, const QString& command) const
    {
        static const QRegularExpression between("[,\n]");
        const QStringList stored = QString(readFile(m_shell.filePath("expected/" + name))).split(between);
        const QStringList found = m_shell.tool(command).split(between);
        QCOMPARE(found.size(), stored.size());
        for (qsizetype index = 0; index < stored.size(); ++index) {
            const double number = stored[index].toDouble();
            QVERIFY2(found[index] == stored[index] ||
                         (number != 0 && std::abs(found[index].toDouble() - number) < 1e-3 * (1 + std::abs(number))),
                     qPrintable(name + ": " + found[index] + " for " + stored[index]));
        }
    }

private slots:
    void initTestCase() { m_shell.tool("cp -r '" ODDSCOPE_SOURCE_DIR "/tests/project/format1/.' ."); }

    void theProjectHasItsRunsMarksAndPins()
    {
        for (const QString project : {"project", "images-project", "sounds-project"}) {
            compareWith(project + ".csv", "oddscope scores " + project + " | cut -d, -f1-6");
        }
        compareWith("marks.csv", "oddscope marks project");
        QCOMPARE(m_shell.tool("oddscope figures project --out figures"), "figures/roc-1.pdf\n");
        const Decisions decisions = readDecisions(ProjectStore(m_shell.filePath("project")));
        QCOMPARE(decisions.falseAlarmRate, 0.1);
        QCOMPARE(decisions.thresholds.begin()->second, 2.5F);
    }

    void modelFilesAndStoredWeightsGiveTheirVerdicts()
    {
        for (const auto& [method, project, input] :
             {std::tuple<QString, QString, QString>("auto", "project", "new.csv"),
              {"cande-onehot", "project", "new.csv"},
              {"dgp-film", "project", "new.csv"},
              {"iforest", "project", "new.csv"},
              {"cande-embed-32", "images-project", "images --context 'Context 1'"},
              {"nearest", "sounds-project", "sounds"}}) {
            compareWith(method + ".csv", "oddscope score " + method + ".safetensors " + input);
            m_shell.tool("oddscope export-model " + project + " --out again.safetensors --method " + method);
            compareWith(method + ".csv", "oddscope score again.safetensors " + input);
        }
    }

    void aNewerFormatIsRefusedByName()
    {
        m_shell.tool(R"(cp -r project newer && sed -i 's/"format": 1/"format": 7/' newer/runs/auto*/run.json)");
        const Output partly = m_shell("results newer --format csv");
        VERIFY_CONTAINS(partly.messages, "run.json: it has format 7, from a newer Oddscope");
        VERIFY_CONTAINS(partly.output, "iforest");
        m_shell.tool("sed -i 's/format = 1/format = 7/' newer/project.toml");
        VERIFY_CONTAINS(m_shell("results newer").messages, "project.toml: it has format 7, from a newer Oddscope");
    }
};

QTEST_GUILESS_MAIN(Format1Test)
#include "format1_test.moc"
