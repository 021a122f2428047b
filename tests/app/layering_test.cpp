#include "core/data/files.h"
#include "tests/support/fixtures.h"

#include <QDirIterator>
#include <QRegularExpression>

using namespace oddscope;
using namespace oddscope::testing;

namespace {

/// A layer may not include a higher one.
int heightOf(const QString& path)
{
    const QStringList layers{"core/numeric/",    "core/detectors/", "core/data/", "core/project/",
                             "core/experiment/", "widgets/",        "app/",       "tests/"};
    return static_cast<int>(std::ranges::find_if(layers, [&](const QString& layer) { return path.startsWith(layer); }) -
                            layers.begin());
}

} // namespace

class LayeringTest : public QObject {
    Q_OBJECT

    QMap<QString, QStringList> m_includes;

    /// Whether the file includes a match, directly or through the project's headers.
    [[nodiscard]] bool reaches(const QString& file, const QString& pattern) const
    {
        QStringList seen{file};
        for (qsizetype i = 0; i < seen.size(); ++i) {
            seen += m_includes.value(seen[i]);
            seen.removeDuplicates();
        }
        return !seen.filter(QRegularExpression(pattern)).isEmpty();
    }

private slots:
    void initTestCase()
    {
        const QDir root(ODDSCOPE_SOURCE_DIR);
        const QRegularExpression include("^#include [<\"](.+)[>\"]", QRegularExpression::MultilineOption);
        for (const QString top : {"app", "core", "widgets", "tests"}) {
            for (QDirIterator files(root.filePath(top), {"*.h", "*.cpp"}, QDir::Files, QDirIterator::Subdirectories);
                 files.hasNext();) {
                const QString path = files.next();
                for (const QRegularExpressionMatch& match : include.globalMatch(QString(readFile(path)))) {
                    m_includes[root.relativeFilePath(path)] << match.captured(1);
                }
            }
        }
        QVERIFY(reaches("app/main.cpp", "^QApplication$"));
        QVERIFY(reaches("core/detectors/methods/shared_autoencoder.cpp", "^ATen/"));
    }

    void includesPointDown()
    {
        for (const QString& file : m_includes.keys()) {
            for (const QString& included : m_includes[file]) {
                QVERIFY2(!m_includes.contains(included) || heightOf(included) <= heightOf(file),
                         qPrintable(file + " includes " + included));
            }
            QVERIFY2(!file.startsWith("core/data/") || !reaches(file, "^core/detectors/"), qPrintable(file));
        }
    }

    void librariesStayInTheirPlaces()
    {
        for (const QString& file : m_includes.keys()) {
            const bool usesQt = reaches(file, "^Q");
            const bool usesTorch = reaches(file, "^(ATen|c10|torch)/");
            QVERIFY2(!(usesQt && usesTorch), qPrintable(file));
            QVERIFY2(!usesQt || heightOf(file) > heightOf("core/detectors/"), qPrintable(file));
            QVERIFY2(!usesTorch || file.contains(QRegularExpression("^core/detectors/.*/")) ||
                         file.startsWith("tests/check/"),
                     qPrintable(file));
        }
    }
};

QTEST_GUILESS_MAIN(LayeringTest)
#include "layering_test.moc"
