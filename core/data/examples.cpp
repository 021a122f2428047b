#include "core/data/examples.h"

#include "core/data/audio/synthetic_machines.h"

#include <QDir>
#include <QStandardPaths>

namespace oddscope {

qint64 Example::missingBytes() const
{
    qint64 bytes = 0;
    for (const RemoteFile& file : downloads) {
        bytes += QDir(folder).exists(file.name) ? 0 : file.bytes;
    }
    return bytes;
}

std::vector<Example> builtInExamples()
{
    const auto mnistFile = [](const QString& name, qint64 bytes, const QByteArray& md5) {
        return RemoteFile{
            .url = "https://ossci-datasets.s3.amazonaws.com/mnist/" + name, .name = name, .bytes = bytes, .md5 = md5};
    };
    const auto mimiiFile = [](const QString& name, qint64 bytes, const QByteArray& md5) {
        return RemoteFile{.url = "https://zenodo.org/record/3384388/files/" + name + "?download=1",
                          .name = name,
                          .bytes = bytes,
                          .md5 = md5};
    };
    const QString store = QStandardPaths::writableLocation(QStandardPaths::AppDataLocation) + "/examples/";
    return {
        {.title = "Fashion-MNIST",
         .description = QObject::tr("70,000 small photos of clothes in ten classes."),
         .credit = QObject::tr("Zalando Research, MIT licence"),
         .folder = "/usr/share/datasets/fashion-mnist",
         .installHint = QObject::tr("Fashion-MNIST is not installed. Install Debian's package dataset-fashion-mnist.")},
        {.title = "MNIST",
         .description = QObject::tr("70,000 handwritten digits, as in the CANDE paper."),
         .credit = QObject::tr("LeCun, Cortes and Burges, CC BY-SA 3.0"),
         .folder = store + "mnist",
         .downloads = {mnistFile("train-images-idx3-ubyte.gz", 9'912'422, "f68b3c2dcbeaaa9fbdd348bbdeb94873"),
                       mnistFile("train-labels-idx1-ubyte.gz", 28'881, "d53e105ee54ea40749a09fcbcd1e9432"),
                       mnistFile("t10k-images-idx3-ubyte.gz", 1'648'877, "9fb629c4189551a2d022fa330f9573f3"),
                       mnistFile("t10k-labels-idx1-ubyte.gz", 4'542, "ec29112dd5afa0611ce80d1b7f02629c")}},
        {.title = QObject::tr("Synthetic machines"),
         .description = QObject::tr("Four made-up machines that hum, knock and whine."),
         .credit = QObject::tr("Generated here; not real recordings"),
         .folder = store + "Synthetic machines",
         .generate = writeSyntheticMachines},
        {.title = "MIMII",
         .description = QObject::tr("Real fans, pumps, slide rails and valves in factory noise."),
         .credit = QObject::tr("Purohit et al., Hitachi, CC BY-SA 4.0"),
         .folder = store + "MIMII",
         .downloads = {mimiiFile("-6_dB_fan.zip", 10'878'096'548, "f02ae808a58d84b6815b7ec38ff30879"),
                       mimiiFile("-6_dB_pump.zip", 8'236'951'723, "d20b783a0ff9c93d58f452f98c37b112"),
                       mimiiFile("-6_dB_slider.zip", 7'951'254'230, "49913eda7d37f182cbf8ed5c984140e0"),
                       mimiiFile("-6_dB_valve.zip", 8'037'536'346, "fdfaf185fea61b21e11952a070a4ada7"),
                       mimiiFile("0_dB_fan.zip", 10'411'902'283, "6354d1cc2165c52168f9ef1bcd9c7c52"),
                       mimiiFile("0_dB_pump.zip", 7'869'431'302, "488748295c3f60b25de07b58fe75b049"),
                       mimiiFile("0_dB_slider.zip", 7'508'958'315, "4d674c21474f0646ecd75546db6c0c4e"),
                       mimiiFile("0_dB_valve.zip", 7'486'536'802, "178478eb0d11c79080a35562bfdeee71"),
                       mimiiFile("6_dB_fan.zip", 10'158'673'161, "0890f7d3c2fd8448634e69ff1d66dd47"),
                       mimiiFile("6_dB_pump.zip", 7'659'077'508, "a09ba6060c10fc09cd4c8770213b0b9f"),
                       mimiiFile("6_dB_slider.zip", 7'129'464'289, "838c2b3441858359c4704ef13a1b27ff"),
                       mimiiFile("6_dB_valve.zip", 6'915'951'837, "fe5fb7c337cd701b1d31dc641e621892")},
         .offersChoice = true},
    };
}

} // namespace oddscope
