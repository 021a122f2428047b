#include "tests/support/fixtures.h"

#include "core/data/files.h"
#include "core/data/load.h"
#include "core/detectors/registry.h"
#include "core/numeric/random.h"

#include <QDir>
#include <QtEndian>

#include <zlib.h>

namespace oddscope::testing {

QString realData(const QString& name)
{
    const QString folder = qEnvironmentVariable("ODDSCOPE_TEST_DATA");
    return folder.isEmpty() ? QString() : QDir(folder).absoluteFilePath(name);
}

QByteArray idxBytes(const std::vector<quint32>& dimensions, const QByteArray& values)
{
    QByteArray header(4 * (std::ssize(dimensions) + 1), 0);
    header[2] = 8;
    header[3] = static_cast<char>(dimensions.size());
    qToBigEndian<quint32>(dimensions.data(), std::ssize(dimensions), header.data() + 4);
    return header + values;
}

QByteArray npyBytes(const QByteArray& type, const QByteArray& shape, const QByteArray& values, bool columnMajor)
{
    const QByteArray header = "{'descr': '" + type + "', 'fortran_order': " + (columnMajor ? "True" : "False") +
                              ", 'shape': (" + shape + "), }\n";
    return QByteArray("\x93NUMPY\1\0", 8).append(static_cast<char>(header.size())).append('\0') + header + values;
}

QByteArray gzipped(const QByteArray& bytes)
{
    const QTemporaryDir folder;
    gzFile file = gzopen(qPrintable(folder.filePath("a.gz")), "wb");
    gzfwrite(bytes.constData(), 1, bytes.size(), file);
    gzclose(file);
    return readFile(folder.filePath("a.gz"));
}

QMap<QString, QByteArray> ToyImages::files() const
{
    const int pixelCount = side * side;
    Random patternRandom(0, "toy patterns");
    std::vector<int> patterns(static_cast<std::size_t>(classCount) * pixelCount);
    std::ranges::generate(patterns, [&] { return patternRandom.below(3) == 0 ? 200 : 0; });

    QMap<QString, QByteArray> files;
    for (const auto& [part, count, seed] :
         {std::tuple(QString("train"), trainingCount, 0U), {QString("t10k"), testCount, testSeed}}) {
        Random noise(seed, "toy noise");
        QByteArray images;
        QByteArray labels;
        for (int image = 0; image < count; ++image) {
            const int label = image % classCount;
            labels += static_cast<char>(label);
            for (int pixel = 0; pixel < pixelCount; ++pixel) {
                images += static_cast<char>(patterns[(label * pixelCount) + pixel] + noise.below(40));
            }
        }
        files[part + "-images-idx3-ubyte"] =
            idxBytes({static_cast<quint32>(count), static_cast<quint32>(side), static_cast<quint32>(side)}, images);
        files[part + "-labels-idx1-ubyte"] = idxBytes({static_cast<quint32>(count)}, labels);
    }
    return files;
}

QString ToyImages::writeTo(const QString& folder) const
{
    writeFiles(folder, files());
    return folder;
}

void writeFiles(const QString& folder, const QMap<QString, QByteArray>& files)
{
    for (auto file = files.begin(); file != files.end(); ++file) {
        const QFileInfo target(QDir(folder), file.key());
        QDir().mkpath(target.path());
        writeFile(target.filePath(), file.value());
    }
}

std::shared_ptr<const Dataset> load(const QString& path)
{
    JobControl control;
    return loadDataset(path, control);
}

ToyProject::ToyProject(const ToyImages& images)
    : experiment(createInLibrary(folder.filePath("projects"), load(images.writeTo(folder.filePath("toy")))))
{
}

RunInventory ToyProject::inventory() const
{
    JobControl control;
    return listRuns(experiment.store, control);
}

TableProject::TableProject(const QByteArray& bytes, const QString& name)
    : experiment([&] {
          writeFiles(path(), {{name, bytes}});
          return createInLibrary(filePath("projects"), load(filePath(name)));
      }())
{
}

RunList TableProject::train(const TrainingRequest& request) const
{
    for (const JobPointer& job : trainAll(experiment, request)) {
        if (!job->result()) {
            throw Error(job->spec().method + ": " + job->failure().toStdString());
        }
    }
    JobControl control;
    return listRuns(experiment.store, control).current(experiment);
}

void TableProject::setRole(const QString& column, ColumnRole role)
{
    const Dataset& dataset = *experiment.dataset;
    experiment.project.protocol = withRole(dataset, experiment.protocol(), tableColumnNamed(dataset, column), role);
}

QByteArray pumpTable(int rowCount)
{
    Random random(0, "pumps");
    QString text = "pump,speed,flow,heat,shift,state\n";
    for (int row = 0; row < rowCount; ++row) {
        const bool isFault = row % 25 == 24;
        const double speed = random.uniform(1, 2);
        const double flow = (((row % 2 == 0) != isFault ? 3 : 5) * speed) + (0.05 * random.normal());
        text += QString("%1,%2,%3,%4,%5,%6\n")
                    .arg(row % 2 == 0 ? "left" : "right", QString::number(speed, 'f', 3), QString::number(flow, 'f', 2),
                         QString::number((20 * speed) + random.normal(), 'f', 1),
                         std::array{"early", "late", "night"}.at(random.below(3)), isFault ? "fault" : "ok");
    }
    return text.toUtf8();
}

TrainingRequest briefRequest(std::vector<std::string> methods, SettingValues changes)
{
    SettingValues brief{{"layers", "32,8"},
                        {"batch", "32"},
                        {"discriminator_layers", "16"},
                        {"discriminator_steps", "96"},
                        {"discriminator_batch", "32"},
                        {"frequencies", "24"},

                        {"draws", "6"}};
    if (!changes.contains("epochs")) {
        brief["steps"] = "320";
    }
    for (const std::string& name : methods) {
        for (const SettingSpec& spec : methodNamed(name).settings) {
            changes.insert(brief.extract(spec.key));
        }
    }
    return {.methods = std::move(methods), .changes = std::move(changes)};
}

std::vector<JobPointer> trainAll(const Experiment& experiment, const TrainingRequest& request, int threads)
{
    RunQueue queue(threads);
    std::vector<JobPointer> jobs = queue.submit(experiment, request.specs(experiment.dataset->kind), {Device()});
    while (!queue.status().isIdle()) {
        std::this_thread::sleep_for(std::chrono::milliseconds(5));
    }
    return jobs;
}

bool eventually(const std::function<bool()>& condition)
{
    return QTest::qWaitFor(condition, 120'000);
}

QString errorOf(const std::function<void()>& action)
{
    try {
        action();
    } catch (const Error& error) {
        return error.what();
    }
    return "(nothing was thrown)";
}

} // namespace oddscope::testing
