#include "core/data/tables/table_labels.h"
#include "tests/support/fixtures.h"
#include "tests/support/sounds.h"

#include <QFloat16>
#include <QStringEncoder>
#include <QtEndian>

#include <numeric>

using namespace oddscope;
using namespace oddscope::testing;

namespace {

template <typename Number>
QByteArray bytesOf(const std::vector<double>& values, bool bigEndian = false)
{
    QByteArray bytes(std::ssize(values) * sizeof(Number), 0);
    for (std::size_t i = 0; i < values.size(); ++i) {
        const auto value = static_cast<Number>(static_cast<float>(values[i]));
        bigEndian ? qToBigEndian(value, bytes.data() + (i * sizeof(Number)))
                  : qToLittleEndian(value, bytes.data() + (i * sizeof(Number)));
    }
    return bytes;
}

} // namespace

class ArraysTest : public QObject {
    Q_OBJECT

    const std::vector<double> m_values{-1, 2, 3, 40, 5, 6};
    const QByteArray m_plain = npyBytes("<f8", "3, 2", bytesOf<double>(m_values));

private slots:
    void everyKindOfNumberGivesTheSameTable()
    {
        const QString fingerprint = TableProject("-1,2\n3,40\n5,6\n").experiment.dataset->fingerprint;
        for (const QByteArray& bytes :
             {m_plain, npyBytes(">f4", "3, 2", bytesOf<float>(m_values, true)),
              npyBytes("<f2", "3, 2", bytesOf<qfloat16>(m_values)), npyBytes("|i1", "3, 2", bytesOf<qint8>(m_values)),
              npyBytes("<i8", "3, 2", bytesOf<qint64>({-1, 3, 5, 2, 40, 6}), true)}) {
            QCOMPARE(TableProject(bytes, "a.npy").experiment.dataset->fingerprint, fingerprint);
            QCOMPARE(TableProject(zipped({{"arr_0.npy", bytes}}), "a.NPZ").experiment.dataset->fingerprint,
                     fingerprint);
        }
    }

    void aLongArrayOfMeasurementsGivesWhatItsTextGives()
    {
        std::vector<double> values;
        QByteArray text;
        for (int row = 0; row < 20'000; ++row) {
            const double first = row == 19'000 ? NAN : (row * 7919 % 20'011) / 8.0;
            const double second = row == 19'500 ? -0.0 : 3000 - (row / 4.0);
            values.insert(values.end(), {first, second});
            text += QByteArray::number(first, 'g', 17) + ',' + QByteArray::number(second, 'g', 17) + '\n';
        }
        const auto written = TableProject(text).experiment.dataset;
        const auto stored =
            TableProject(npyBytes("<f8", "20000, 2", bytesOf<double>(values)), "a.npy").experiment.dataset;
        QCOMPARE(stored->fingerprint, written->fingerprint);
        QCOMPARE(stored->missingCellCount(), 1U);
        QCOMPARE(stored->table.at(1).range, std::pair(3000 - (19'999 / 4.0F), 3000.0F));
    }

    void yAndContextGiveTheProtocol()
    {
        const QByteArray names =
            QStringEncoder(QStringEncoder::Utf32LE)(QString(u8"aü") + QString("b") + QChar::Null + u8"aü");
        const TableProject project(zipped({{"X.npy", m_plain},
                                           {"y.npy", npyBytes("|b1", "3, 1", QByteArray("\1\1\0", 3))},
                                           {"context.npy", npyBytes("<U2", "3,", names)},
                                           {"other.npy", "ignored"}}),
                                   "a.npz");
        QCOMPARE(project.experiment.protocol().scheme.names(), (QStringList{"aü", "b"}));
        QCOMPARE(project.experiment.contexts().front().novel, QStringList{"1"});
        QCOMPARE(fieldsOf(*project.experiment.dataset, project.experiment.protocol()).size(), 2U);
    }

    void threeDimensionsAreSpectrograms()
    {
        std::vector<double> values(20UL * 6 * 4);
        std::ranges::iota(values, 0);
        const TableProject project(npyBytes("<f4", "20, 6, 4", bytesOf<float>(values)), "a.npy");
        const Dataset& dataset = *project.experiment.dataset;
        QVERIFY(dataset.kind == DataKind::Audio && !dataset.hasSound());
        QCOMPARE(dataset.samples.frames(SampleId(1)).back(), 47.0F);
        QCOMPARE(dataset.samples.rowCount(SampleId(1)), 2U);
        QCOMPARE(project.train(briefRequest({"dgp-gs2"})).at(0)->record().test.size(), 4U);
    }

    void badArraysAreRefusedWithTheirCause()
    {
        for (const auto& [bytes, cause] :
             std::vector<std::pair<QByteArray, QString>>{{"<html>", "not a NumPy array"},
                                                         {m_plain.chopped(1), "truncated"},
                                                         {npyBytes("<f8", "2147483648, 2147483648", "x"), "truncated"},
                                                         {npyBytes("|O", "1,", "pickle"), "objects"},
                                                         {npyBytes("<f8", "0, 3", ""), "empty"},
                                                         {npyBytes("|u1", "1, 1, 1, 1", "x"), "4 dimensions"},
                                                         {npyBytes("<f4", "1, 1, 1", bytesOf<float>({NAN})), "X[0]"}}) {
            VERIFY_CONTAINS(errorOf([&file = bytes] { const TableProject project(file, "a.npy"); }), cause);
        }
        VERIFY_CONTAINS(errorOf([&] { TableProject(zipped({{"a.npy", m_plain}, {"b.npy", m_plain}}), "a.npz"); }),
                        "no array named X");
        VERIFY_CONTAINS(errorOf([&] { TableProject(zipped({{"X.npy", m_plain}, {"y.npy", m_plain}}), "a.npz"); }),
                        "one value in y");
        VERIFY_CONTAINS(errorOf([&] { TableProject(m_plain, "a.npz"); }), "damaged");
    }

    void theLabelsOfSpectrogramsCount()
    {
        const TableProject project(zipped({{"X.npy", npyBytes("<f8", "3, 2, 1", bytesOf<double>(m_values))},
                                           {"y.npy", npyBytes("|b1", "3,", QByteArray("\1\0\0", 3))}}),
                                   "a.npz");
        QCOMPARE(project.experiment.protocol().scheme.labelColumn, "y");
        QVERIFY(noLabelColumn(*project.experiment.dataset) != "y");
    }
};

QTEST_GUILESS_MAIN(ArraysTest)
#include "arrays_test.moc"
