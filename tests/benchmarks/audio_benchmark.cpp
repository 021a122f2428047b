// generate FOLDER COUNT   writes that many distinct 10 s clips in MIMII's layout
// extract FOLDER          prints milliseconds per file from WAV to features
// list FOLDER             prints the seconds that listing the tree takes

#include "core/data/audio/feature_cache.h"
#include "core/data/audio/synthetic_machines.h"
#include "core/data/load.h"
#include "core/numeric/parallel.h"

#include <QCoreApplication>
#include <QDir>

#include <iostream>

using namespace oddscope;

namespace {

void generate(const QDir& folder, int count)
{
    std::vector<int> threads(usableCores());
    forEachInParallel(threads, count, [&folder](int /*thread*/, std::size_t index) {
        const int machine = static_cast<int>(index % 48);
        const int clip = static_cast<int>(index / 48);
        // MIMII has about 18 abnormal clips in 100.
        const bool faulty = clip % 11 < 2;
        const QString place = QString("%1_dB/%2/id_0%3/%4")
                                  .arg((machine / 16 * 6) - 6)
                                  .arg(QStringList{"fan", "pump", "slider", "valve"}.at(machine / 4 % 4))
                                  .arg(machine % 4 * 2)
                                  .arg(faulty ? "abnormal" : "normal");
        QDir().mkpath(folder.filePath(place));
        QFile file(folder.filePath(place + QString("/%1.wav").arg(clip, 8, 10, QChar('0'))));
        if (!file.open(QIODevice::WriteOnly) ||
            file.write(encodeWav(syntheticMachineSound(machine, clip, faulty, 10))) < 0) {
            throw std::runtime_error(file.errorString().toStdString());
        }
    });
}

double secondsOf(const std::function<void(JobControl&)>& work)
{
    JobControl control;
    control.startClock();
    work(control);
    return control.activeTime().count();
}

void extract(const QString& folder)
{
    JobControl control;
    const std::vector<SourceFile> files = scanTree(folder, control).files;
    const double perFile = 1000 / static_cast<double>(files.size());
    for (const auto& [name, threads] : {std::pair("one_core", 1), {"all_cores", usableCores()}}) {
        std::vector<std::pair<Extractor, std::vector<float>>> workers;
        std::generate_n(std::back_inserter(workers), threads, [] {
            return std::pair(Extractor(featureSettings({{"rate", "16000"}})), std::vector<float>());
        });
        const auto pass = [&](JobControl& /*control*/) {
            forEachInParallel(workers, files.size(), [&](auto& worker, std::size_t index) {
                worker.first.extract(files[index], worker.second);
            });
        };
        std::cout << name << ' ' << std::min({secondsOf(pass), secondsOf(pass), secondsOf(pass)}) * perFile << '\n';
    }
    std::cout << "into_cache " << secondsOf([&](JobControl& own) { loadDataset(folder, own); }) * perFile << '\n';
}

} // namespace

int main(int argc, char** argv)
try {
    const QCoreApplication application(argc, argv);
    const QStringList words = QCoreApplication::arguments();
    if (words.value(1) == "generate") {
        generate(words.value(2), words.value(3).toInt());
    } else if (words.value(1) == "extract") {
        extract(words.value(2));
    } else {
        std::cout << "list " << secondsOf([&](JobControl& control) { scanTree(words.value(2), control); }) << '\n';
    }
    return 0;
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
}
