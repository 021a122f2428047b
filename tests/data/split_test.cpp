#include "core/data/protocol_review.h"
#include "core/data/split.h"
#include "core/numeric/random.h"
#include "tests/support/fixtures.h"

#include <set>

using namespace oddscope;
using namespace oddscope::testing;

class SplitTest : public QObject {
    Q_OBJECT

    const ToyProject m_project;
    const Dataset& m_data = *m_project.experiment.dataset;

    [[nodiscard]] Protocol protocolOf(const QString& groups, SplitKind kind = SplitKind::Given) const
    {
        return {.scheme = parseScheme(groups, "class"), .split = kind};
    }

    [[nodiscard]] Role roleOf(const Protocol& protocol, Case source) const
    {
        const Column& label = m_data.columns.front();
        return protocol.scheme.contexts[source.context.index()].roleOf(label.values[label.codeOf(source.sample)]);
    }

private slots:
    void theDefaultIsThePapers()
    {
        QVERIFY(defaultProtocol(m_data) == protocolOf("0,1,2:3 3,4,5:6 6,7,8:0"));
        QVERIFY(defaultProtocol(m_data) == protocolOf(" 0, 1, 2 : 3\t3,4,5:6  6,7,8:0 "));
        const ProtocolReview review = reviewProtocol(m_data, defaultProtocol(m_data));
        QCOMPARE(review.errors + review.notes, QStringList());
        const ContextCounts& counts = review.counts.at(2);
        QCOMPARE((std::array{counts.training, counts.validation, counts.testNormal, counts.testNovel}),
                 (std::array{162, 18, 60, 20}));
    }

    void theDefaultSuitsAnyNumberOfClasses()
    {
        for (const int classCount : {1, 2, 3, 5, 8, 26}) {
            const ToyProject project({.classCount = classCount});
            QCOMPARE(reviewProtocol(*project.experiment.dataset, project.experiment.protocol()).errors, QStringList());
        }
    }

    void sidesNeverMixAndOnlyNormalsTrain()
    {
        Random random(0, "schemes");
        for (std::uint32_t trial = 0; trial < 60; ++trial) {
            Protocol protocol = protocolOf("0 1 2", trial % 2 == 0 ? SplitKind::Given : SplitKind::Random);
            for (Context& context : protocol.scheme.contexts) {
                for (int value = 3; value < 10; ++value) {
                    context.setRole(QString::number(value), static_cast<Role>(random.below(3)));
                }
            }
            const Split split = makeSplit(m_data, protocol, trial);
            std::map<SampleId, const void*> sideOf;
            for (const auto* side : {&split.training, &split.validation, &split.test}) {
                for (std::size_t i = 0; i < side->size(); ++i) {
                    const Case source = (*side)[i];
                    const bool isTest = side == &split.test;
                    QVERIFY(sideOf.emplace(source.sample, side).first->second == side);
                    QCOMPARE(roleOf(protocol, source), isTest ? split.roles[i] : Role::Normal);
                    QVERIFY(protocol.split == SplitKind::Random ||
                            isTest == (m_data.parts[source.sample.index()] == Part::Test));
                }
            }
        }
    }

    void noveltyLabelsDoNotMoveTheTrainingSet()
    {
        for (const SplitKind kind : {SplitKind::Given, SplitKind::Random}) {
            const Split one = makeSplit(m_data, protocolOf("0,1:2 2,3:9", kind), 4);
            QCOMPARE(makeSplit(m_data, protocolOf("0,1 2,3:0,5", kind), 4).training, one.training);
            QVERIFY(makeSplit(m_data, protocolOf("0,1:2 2,3:9", kind), 5).training != one.training);
        }
    }

    void theRandomSplitTestsAFifthAndAllNovelties()
    {
        const ContextCounts counts = reviewProtocol(m_data, protocolOf("0:9", SplitKind::Random)).counts.front();
        QCOMPARE((std::array{counts.training, counts.validation, counts.testNormal, counts.testNovel}),
                 (std::array{58, 6, 16, 80}));
    }

    void copiesOfAnImageStayOnOneSide()
    {
        QMap<QString, QByteArray> files = ToyImages().files();
        files["train-images-idx3-ubyte"] = idxBytes({1200, 8, 8}, files["train-images-idx3-ubyte"].mid(16).repeated(2));
        files["train-labels-idx1-ubyte"] = idxBytes({1200}, files["train-labels-idx1-ubyte"].mid(8).repeated(2));
        const QTemporaryDir folder;
        writeFiles(folder.path(), files);
        for (const SplitKind kind : {SplitKind::Given, SplitKind::Random}) {
            const Split split = makeSplit(*load(folder.path()), protocolOf("0,1:2", kind), 0);
            for (const auto* side : {&split.training, &split.validation, &split.test}) {
                QVERIFY(!side->empty());
                for (const Case& source : *side) {
                    const Case copy{SampleId((source.sample.index() + 600) % 1200), source.context};
                    QVERIFY(source.sample.index() >= 1200 || std::ranges::count(*side, copy) == 1);
                }
            }
        }
    }

    void faultsOfASchemeAreNamed()
    {
        const auto review = [this](const QString& groups) { return reviewProtocol(m_data, protocolOf(groups)); };
        VERIFY_CONTAINS(review("0,1:1").errors.join(' '), "both normal and novel");
        VERIFY_CONTAINS(review("0:11").errors.join(' '), "\"11\"");
        VERIFY_CONTAINS(review("0 1:2").notes.join(' '), "Context 1 has no novel");
        VERIFY_CONTAINS(review("0,1:2 1:2").notes.join(' '), "several contexts");
        VERIFY_CONTAINS(errorOf([&] { review("0:1:2"); }), "not a context");
        VERIFY_CONTAINS(errorOf([&] { review("0,1: 2,3"); }), "\"0,1:\" is not a context");
        VERIFY_CONTAINS(errorOf([&] { review(""); }), "not a context");
        const ToyProject tiny({.trainingCount = 10});
        VERIFY_CONTAINS(reviewProtocol(*tiny.experiment.dataset, protocolOf("0:1")).errors.join(' '), "too few");
    }

    void onlyMeaningChangesTheFingerprint()
    {
        const QString original = experimentFingerprint(m_data, protocolOf("0,1:2"));
        Protocol respelled = protocolOf("1,0:2");
        respelled.scheme.contexts.front().name = "Other";
        QCOMPARE(experimentFingerprint(m_data, respelled), original);
        QVERIFY(experimentFingerprint(m_data, protocolOf("0,1:3")) != original);
        QVERIFY(experimentFingerprint(m_data, protocolOf("0,1:2", SplitKind::Random)) != original);
        QVERIFY(experimentFingerprint(*ToyProject({.testSeed = 2}).experiment.dataset, protocolOf("0,1:2")) !=
                original);
    }
};

QTEST_GUILESS_MAIN(SplitTest)
#include "split_test.moc"
