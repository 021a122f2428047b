#include "core/data/load.h"
#include "core/data/protocol_review.h"
#include "core/data/tables/written_number.h"
#include "core/numeric/random.h"
#include "tests/support/fixtures.h"

#include <QStringEncoder>

using namespace oddscope;
using namespace oddscope::testing;

namespace {

std::shared_ptr<const Dataset> tableOf(const QByteArray& bytes, const SettingValues& settings = {},
                                       const QString& name = "t.csv")
{
    const QTemporaryDir folder;
    writeFiles(folder.path(), {{name, bytes}});
    JobControl control;
    return loadDataset(folder.filePath(name), control, settings);
}

QString errorFor(const QByteArray& bytes, const QString& name = "t.csv")
{
    return errorOf([&] { tableOf(bytes, {}, name); });
}

/// Each column as "name role", with the default roles.
QStringList rolesOf(const Dataset& dataset)
{
    const Protocol protocol = defaultProtocol(dataset);
    QStringList roles;
    for (const TableColumn& column : dataset.table) {
        roles << column.name + ' ' + roleName(roleOf(column, protocol));
    }
    return roles;
}

QStringList cellsOf(const Dataset& dataset, std::size_t column)
{
    QStringList cells;
    for (std::size_t row = 0; row < dataset.size(); ++row) {
        cells << dataset.cellText(SampleId(row), column);
    }
    return cells;
}

QByteArray changed(const QByteArray& text, const QString& pattern, const QString& replacement)
{
    return QString::fromUtf8(text).replace(QRegularExpression(pattern), replacement).toUtf8();
}

} // namespace

class TextTablesTest : public QObject {
    Q_OBJECT

    const QByteArray m_clean = pumpTable(60);

private slots:
    void aTableGivesTheSameHoweverItIsSaved_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        const QByteArray german = changed(changed(m_clean, ",", ";"), "\\.", ",");
        const QByteArray header = m_clean.left(m_clean.indexOf('\n') + 1);
        const QByteArray body = m_clean.mid(header.size());
        QTest::newRow("semicolons and decimal commas") << german;
        QTest::newRow("as Excel saves it")
            << "\xef\xbb\xbfsep=;\r\nPumpen 2027;;;;;\r\n;;;;;\r\n" + changed(german, "\n", "\r\n") + ";;;;;\r\n";
        QTest::newRow("tabs in UTF-16") << QByteArray(QStringEncoder(
            QStringEncoder::Utf16, QStringEncoder::Flag::WriteBom)(QString(changed(m_clean, ",", "\t"))));
        QTest::newRow("aligned with spaces") << changed(m_clean, ",", "  \t ");
        QTest::newRow("bars") << changed(m_clean, ",", " | ");
        QTest::newRow("all quoted") << changed(m_clean, "([^,\n]+)", R"("\1")");
        QTest::newRow("quoted decimal commas") << changed(m_clean, R"((\d+)\.(\d+))", R"("\1,\2")");
        QTest::newRow("quoted labels") << changed(m_clean, "(ok|fault)", "'\\1'");
        QTest::newRow("a title and blank rows")
            << "Pump readings, week 3\n\nSite: North\n" + changed(m_clean, "\n", "\n\n");
        QTest::newRow("a line of units") << header + "-,rpm,l/s,°C,,\n" + body;
        QTest::newRow("a title as wide as the table")
            << "Report,2027-01-02,Plant A,Line 3,by,Kim\nRate,100,Hz,,,\n" + m_clean;
        QTest::newRow("comments") << "# made by hand\n# " + header + body + "# end\n";
        QTest::newRow("a total") << m_clean + "Total,91.2,400.1,1800,,\nExported on Monday,,,,,\n";
        QTest::newRow("the header again") << header + changed(body, "fault\n", "fault\n" + header);
        QTest::newRow("old Mac line ends") << changed(m_clean, "\n", "\r");
        QTest::newRow("other letter case") << changed(changed(m_clean, "night", "NIGHT"), "left,1\\.5", "Left,1.5");
    }

    void aTableGivesTheSameHoweverItIsSaved()
    {
        QFETCH(QByteArray, bytes);
        const auto dataset = tableOf(bytes);
        QCOMPARE(rolesOf(*dataset), (QStringList{"pump categorical", "speed numeric", "flow numeric", "heat numeric",
                                                 "shift categorical", "state label"}));
        QCOMPARE(dataset->fingerprint, tableOf(m_clean)->fingerprint);
        QCOMPARE(defaultScheme(*dataset).contexts.front().novel, QStringList{"fault"});
    }

    void numbersAreReadAsPeopleWriteThem()
    {
        for (const auto& [text, mark, value] : {std::tuple("1,234.5", ',', 1234.5),
                                                {"1.234,5", '.', 1234.5},
                                                {"1,234", '.', 1234},
                                                {"1,234", ',', 1.234},
                                                {"0,234", '.', 0.234},
                                                {"1.234.567", '.', 1234567},
                                                {"1\u00a0234,5", ',', 1234.5},
                                                {"1'234.5", '.', 1234.5},
                                                {"+1e3", '.', 1000},
                                                {"−2,5", ',', -2.5},
                                                {"(2.5)", '.', -2.5},
                                                {"12%", '.', 0.12},
                                                {"3,50 €", ',', 3.5},
                                                {"'-1'", '.', -1},
                                                {"2,5-", ',', -2.5},
                                                {"１２", '.', 12}}) {
            QCOMPARE(readNumber(text, mark), value);
        }
        for (const char* text :
             {"", "-", "1.2.3", "01.02.2027", "12:30", "2027-01-02", "5more", "inf", "-nan", "1,23,4", "%"}) {
            QVERIFY2(!readNumber(text, '.') && !readNumber(text, ','), text);
        }
    }

    void anAmbiguousCommaIsRefusedUntilTheUserDecides()
    {
        const QByteArray text = "a\tb\n1,234\t5\n987\t6\n";
        VERIFY_CONTAINS(errorFor(text), "\"1,234\" can have a decimal comma");
        QCOMPARE(cellsOf(*tableOf(text, {{"decimal", "point"}}), 0), (QStringList{"1234", "987"}));
        QCOMPARE(cellsOf(*tableOf(text, {{"decimal", "comma"}}), 0), (QStringList{"1.234", "987"}));
        QCOMPARE(cellsOf(*tableOf(text + "1\t0.5\n"), 0).front(), "1234");
    }

    void missingCellsAreCounted()
    {
        const auto dataset = tableOf(m_clean + "left,?,#DIV/0!,,N/A,ok\nright,nan,error,30,late,\n");
        QCOMPARE(dataset->size(), 62U);
        QCOMPARE(dataset->missingCellCount(), 7U);
        QCOMPARE(dataset->table[2].type, TableColumn::Type::Number);
        VERIFY_CONTAINS(dataset->problems.at(0).cause, "such as \"error\". They count as missing: 1");
        QCOMPARE(defaultScheme(*dataset).contexts.front().roleOf(""), Role::Unused);
    }

    void idsAndConstantsAreReportedAndNotUsed()
    {
        QByteArray text = "n,order id,site,when,x,y,\n";
        for (int row = 0; row < 300; ++row) {
            text += QString("%1,%2,A,2027-01-02 %3,%4,%5.5,\n")
                        .arg(row * 7 % 300)
                        .arg(9'000'000'000'000 + (row * 7919 % 1000))
                        .arg(row % 280)
                        .arg(1'700'000'000 + (row % 3))
                        .arg(row % 5)
                        .toUtf8();
        }
        const auto dataset = tableOf(text);
        QCOMPARE(rolesOf(*dataset), (QStringList{"n ignored", "order id ignored", "site ignored", "when ignored",
                                                 "x numeric", "y numeric", "column7 ignored"}));
        QCOMPARE(dataset->problems.size(), 4U);
        QCOMPARE(dataset->problems[2].cause, "is constant, so it is not used as a feature.");
        QCOMPARE(cellsOf(*dataset, 1).at(1), "9000000000919");
        QCOMPARE(cellsOf(*dataset, 4).mid(0, 3), (QStringList{"1700000000", "1700000001", "1700000002"}));
    }

    void datesAreNoFeatureHoweverTheyAreSpelled()
    {
        for (const QString form :
             {"2027-01-0%1", "0%1.01.2027", "1/%1/27", "%1 Jan 2027", "\"January %1, 2027\"", "2027/1/%1 10:30"}) {
            const auto dataset = tableOf(
                ("day,x\n" + form.arg(1) + ",1.5\n" + form.arg(2) + ",2.5\n" + form.arg(2) + ",3.5\n").toUtf8());
            QCOMPARE(rolesOf(*dataset), (QStringList{"day ignored", "x numeric"}));
        }
        QCOMPARE(rolesOf(*tableOf("Date,x\n46389,1.5\n46390,2.5\n")).front(), "Date ignored");
    }

    void aHeaderIsFoundOnlyWhereThereIsOne()
    {
        const QByteArray body = m_clean.mid(m_clean.indexOf('\n') + 1);
        QCOMPARE(tableOf(body)->size(), 60U);
        QCOMPARE(rolesOf(*tableOf(body)).back(), "column6 label");
        const QByteArray words = changed(m_clean, "(,[\\d.]+)+|,speed,flow,heat", "");
        QCOMPARE(rolesOf(*tableOf(words)).front(), "pump categorical");
        QCOMPARE(tableOf(words.mid(words.indexOf('\n')))->size(), 60U);
        QCOMPARE(tableOf("0,1,2\n5,6,7\n1,2,3\n")->size(), 2U);
        QCOMPARE(tableOf("0,1,2\n5,6,7\n1,2,3\n", {{"header", "no"}})->size(), 3U);
        QCOMPARE(tableOf("400,410\n5,6\n", {{"header", "yes"}})->table[1].name, "410");
        QCOMPARE(rolesOf(*tableOf("\"a\" \"a\"\n\"r1\" 1.5 2.5\n\"r2\" 2.5 1.5\n")),
                 (QStringList{"column1 categorical", "a numeric", "a_3 numeric"}));
        QCOMPARE(cellsOf(*tableOf("level\n1.5\n2.5\n"), 0), (QStringList{"1.5", "2.5"}));
    }

    void anOddFirstRowIsToldFromAHeader()
    {
        const QByteArray body = m_clean.mid(m_clean.indexOf('\n') + 1);
        QCOMPARE(tableOf("depot,1.5,4.5,30,dawn,new\n" + body)->size(), 61U);
        QCOMPARE(tableOf("pump,400,410,420,shift,state\n" + body)->table[1].name, "400");
        QByteArray cars = "low,high,5more,more,big\n";
        for (int row = 0; row < 60; ++row) {
            cars += QString("%1,%2,%3,%4,%5\n")
                        .arg(row % 2 == 0 ? "low" : "med", row % 3 == 0 ? "high" : "vhigh",
                             row % 5 == 4 ? "5more" : "2", row % 5 == 4 ? "more" : "4", row % 7 == 0 ? "small" : "big")
                        .toUtf8();
        }
        QCOMPARE(tableOf(cars)->size(), 61U);
        const auto wild = tableOf("left,9999999999,4.5,30,late,ok\n" + body);
        QCOMPARE(cellsOf(*wild, 1).mid(1), cellsOf(*tableOf(body), 1));
    }

    void rowsThatOnlyLookLikeNotesAreKept()
    {
        QCOMPARE(tableOf(changed(m_clean, "left", "# 2"))->size(), 60U);
        QCOMPARE(tableOf(changed(m_clean, "left,[\\d.]+", "mean,"))->size(), 60U);
        const auto noted = tableOf(changed(changed(m_clean, "state", "state,code"), "fault", "fault,E42"));
        QCOMPARE(noted->size(), 60U);
        QCOMPARE(rolesOf(*noted).mid(5), (QStringList{"state label", "code categorical"}));
    }

    void aSecondLabelIsNoFeature()
    {
        const auto dataset = tableOf("x,attack_cat,label,kind\n1.5,a,0,p\n2.5,b,1,q\n3.5,a,0,q\n");
        QCOMPARE(rolesOf(*dataset),
                 (QStringList{"x numeric", "attack_cat ignored", "label label", "kind categorical"}));
        QCOMPARE(fieldsOf(*dataset, withRole(*dataset, defaultProtocol(*dataset), dataset->table[3], ColumnRole::Label))
                     .size(),
                 1U);
    }

    void anUnevenRowIsListedWithItsLine()
    {
        const auto dataset = tableOf(changed(m_clean + "left,1.2\n", "\n", "\r\n"));
        QCOMPARE(dataset->size(), 60U);
        QCOMPARE(dataset->problems.at(0).where, "line 62");
        VERIFY_CONTAINS(errorFor(m_clean + QByteArray("left,1.2\n").repeated(20)),
                        "line 62 has 2 cells where the others have 6");
    }

    void whatIsNoTableIsRefused()
    {
        for (const auto& [bytes, cause] : std::vector<std::pair<QByteArray, QString>>{
                 {"", "is empty"},
                 {"\n \n", "no rows"},
                 {"a,b\n", "no rows"},
                 {"<!DOCTYPE html>\n<p>404", "web page"},
                 {gzipped(m_clean), "not UTF-8"},
                 {m_clean + "K\xf6ln,1,2,3,a,ok\n", "not UTF-8"},
                 {m_clean + "\"left,1\n" + m_clean, "line 62 has a quotation mark"},
                 {QByteArray("1,").repeated(30'000), "limit of 20000 columns"},
                 {QByteArray("1,").repeated(2'000'000), "too long"}}) {
            VERIFY_CONTAINS(errorFor(bytes), cause);
            VERIFY_CONTAINS(errorFor(bytes), "t.csv: ");
        }
    }

    void aTableOfManyBlocksLosesNothing()
    {
        QByteArray text = "a,b,c\n";
        for (int row = 0; row < 200'000; ++row) {
            text += QByteArray::number(row % 977) + ".25,\"größer, ja\",0." + QByteArray::number(row) + "1\n";
        }
        const auto dataset = tableOf(text);
        QCOMPARE(dataset->size(), 200'000U);
        QCOMPARE(dataset->table[1].categories.size(), 1U);
        QCOMPARE(dataset->cellText(SampleId(199'999), 0), "691.25");
    }

    void arffSaysWhatItsColumnsAre()
    {
        const QByteArray head = "% a comment\n@RELATION r\n@attribute 'the size' NUMERIC\n@attribute "
                                "kind{1,2,3}\n@attribute note {'a, b', c}\n@attribute class {good,bad}\n@DATA\n";
        const auto dataset =
            tableOf(head + "1.5,1,'a, b',good\n% more, and, more, still\n?,3,c,bad\n2,2\n", {}, "t.arff");
        QCOMPARE(rolesOf(*dataset),
                 (QStringList{"the size ignored", "kind categorical", "note categorical", "class label"}));
        QCOMPARE(cellsOf(*dataset, 2), (QStringList{"a, b", "c"}));
        QCOMPARE(dataset->problems.back().where, "line 11");
        VERIFY_CONTAINS(errorFor(head + "{0 1.5, 3 good}\n", "t.arff"), "sparse");
        VERIFY_CONTAINS(errorFor("@relation r\n@attribute a real\n", "t.arff"), "no @data");
    }

    void theLikeliestNovelValueIsChosen()
    {
        for (const auto& [usual, rare, novel] : {std::tuple("-1", "1", "1"),
                                                 {"1", "-1", "-1"},
                                                 {"1", "0", "1"},
                                                 {"g", "h", "h"},
                                                 {"yes", "no", "yes"},
                                                 {"bad", "good", "bad"},
                                                 {"DDoS", "BENIGN", "DDoS"},
                                                 {"smurf.", "normal.", "smurf."},
                                                 {"", "x", "x"}}) {
            const auto dataset =
                tableOf(QString("a,b,c\n1.5,2.5,%1\n2.5,3.5,%1\n3.5,1.5,%2\n").arg(usual, rare).toUtf8());
            QCOMPARE(defaultScheme(*dataset).contexts.front().novel, QStringList{novel});
        }
    }

    void damageAnywhereGivesATableOrAnError()
    {
        Random random(0, "damage");
        int loaded = 0;
        for (int trial = 0; trial < 400; ++trial) {
            QByteArray text = m_clean.left(1 + static_cast<qsizetype>(random.below(400)));
            for (std::size_t change = random.below(12); change > 0; --change) {
                text[static_cast<qsizetype>(random.below(text.size()))] =
                    QByteArrayView(",;\"' \n\r\t#%.-1a?")[static_cast<qsizetype>(random.below(15))];
            }
            errorOf([&] { loaded += rolesOf(*tableOf(text)).isEmpty() ? 0 : 1; });
        }
        QCOMPARE_GT(loaded, 100);
    }

    void thePublicSetsHaveTheirPublishedShapes()
    {
        if (realData("tables").isEmpty()) {
            QSKIP("ODDSCOPE_TEST_DATA is not set");
        }
        for (const auto& [name, rows, columns] : {std::tuple("agaricus-lepiota.data", 8124U, 23U),
                                                  {"car.data", 1728, 7},
                                                  {"cardio.npz", 1831, 22},
                                                  {"credit.g.arff", 1000, 21},
                                                  {"german.data", 1000, 21},
                                                  {"magic04.data", 19'020, 11},
                                                  {"mammography.csv", 11'183, 7},
                                                  {"oil-flow.csv", 1000, 13},
                                                  {"winequality-white.csv", 4898, 12}}) {
            const auto dataset = load(realData("tables") + '/' + name);
            QCOMPARE(dataset->size(), rows);
            QCOMPARE(dataset->table.size(), columns);
            QVERIFY2(rolesOf(*dataset).at(rows == 8124 ? 0 : columns - 1).endsWith(" label"), name);
            const ContextCounts counts = reviewProtocol(*dataset, defaultProtocol(*dataset)).counts.front();
            QVERIFY2(std::cmp_greater(3 * counts.training, rows), name);
        }
    }
};

QTEST_GUILESS_MAIN(TextTablesTest)
#include "text_tables_test.moc"
