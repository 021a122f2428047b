#pragma once

#include "core/data/tables/column_roles.h"
#include "core/experiment/training/run_queue.h"
#include "core/experiment/training/training_request.h"

#include <QTemporaryDir>
#include <QTest>

namespace oddscope::testing {

/// The folder or file `name` in ODDSCOPE_TEST_DATA, or empty if that is not set.
QString realData(const QString& name);

QByteArray idxBytes(const std::vector<quint32>& dimensions, const QByteArray& values);
QByteArray npyBytes(const QByteArray& type, const QByteArray& shape, const QByteArray& values,
                    bool columnMajor = false);
QByteArray gzipped(const QByteArray& bytes);

/// Generated data in MNIST's format: each class is its own random pattern, with noise.
struct ToyImages {
    int trainingCount = 600;
    int testCount = 200;
    int classCount = 10;
    int side = 8;
    /// Changes the test images alone.
    std::uint32_t testSeed = 1;

    /// The four files' bytes by name.
    [[nodiscard]] QMap<QString, QByteArray> files() const;
    /// Returns `folder`.
    QString writeTo(const QString& folder) const; // NOLINT(modernize-use-nodiscard): the result is a convenience.
};

void writeFiles(const QString& folder, const QMap<QString, QByteArray>& files);
std::shared_ptr<const Dataset> load(const QString& path);

/// A project with the default contexts, on toy data, in a temporary folder.
struct ToyProject {
    explicit ToyProject(const ToyImages& images = {});

    [[nodiscard]] RunInventory inventory() const;

    QTemporaryDir folder;
    Experiment experiment;
};

/// A project on the table `bytes`, saved under `name` in a temporary folder.
struct TableProject : QTemporaryDir {
    explicit TableProject(const QByteArray& bytes, const QString& name = "table.csv");

    /// Every current run, after those of `request` have trained.
    RunList train(const TrainingRequest& request) const; // NOLINT(modernize-use-nodiscard): it is a convenience.
    void setRole(const QString& column, ColumnRole role);

    Experiment experiment;
};

/// Pumps whose flow follows their speed in a way of their own. In every 25th row, labelled fault, it follows the
/// other's.
QByteArray pumpTable(int rowCount = 500);

/// Settings under which a run on toy data takes a fraction of a second.
TrainingRequest briefRequest(std::vector<std::string> methods, SettingValues changes = {});
/// Trains on the CPU, and returns once every job is over.
std::vector<JobPointer> trainAll(const Experiment& experiment, const TrainingRequest& request, int threads = 2);

/// Runs the event loop until `condition` holds. The limit only keeps a broken test from hanging.
[[nodiscard]] bool eventually(const std::function<bool()>& condition);

/// The message of the Error that `action` throws, or a text that says it threw none.
QString errorOf(const std::function<void()>& action);

/// Empty if the text contains the part.
template <typename Part>
QString complaintUnlessIn(const QString& text, const Part& part)
{
    return text.contains(part) ? QString() : "The text is: " + text;
}

} // namespace oddscope::testing

#define VERIFY_CONTAINS(text, part)                                                                                    \
    do {                                                                                                               \
        const QString complaint = oddscope::testing::complaintUnlessIn(text, part);                                    \
        QVERIFY2(complaint.isEmpty(), qPrintable(complaint));                                                          \
    } while (false)
