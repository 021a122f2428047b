#include "tests/fuzz/parsers.h"

#include "core/data/context_scheme.h"
#include "core/data/dataset.h"
#include "core/data/files.h"
#include "core/data/folders/attribute_tables.h"
#include "core/data/folders/file_facts.h"
#include "core/data/idx/mnist_layout.h"
#include "core/data/protocol.h"
#include "core/data/protocol_review.h"
#include "core/data/sample_search.h"
#include "core/data/tables/table_reader.h"
#include "core/experiment/verdicts/judge.h"
#include "core/experiment/verdicts/model_rows.h"
#include "core/numeric/data_kind.h"
#include "core/numeric/ids.h"
#include "core/numeric/job_control.h"
#include "core/numeric/named_arrays.h"
#include "core/numeric/sample_array.h"
#include "core/project/decisions.h"
#include "core/project/model_file.h"
#include "core/project/project_file.h"
#include "core/project/project_store.h"
#include "core/project/safetensors.h"
#include "tests/support/fixtures.h"
#include "tests/support/sounds.h"
#include "widgets/export/export_layout.h"

#include <QBuffer>
#include <QFile>
#include <QIODevice>
#include <QJsonObject>

#include <algorithm>
#include <numeric>

#include "core/data/audio/cache_file.h"
#include "core/data/idx/mnist_reader.h"
#include "core/data/tables/text_layout.h"
#include "core/data/tables/text_table_reader.h"

namespace oddscope::testing {
namespace {

/// Without the wait for the disk that writeFile() has.
QString placed(const QString& path, const QByteArray& bytes)
{
    QFile file(path);
    if (!file.open(QIODevice::WriteOnly) || file.write(bytes) != bytes.size()) {
        throw std::runtime_error("The scratch folder cannot be written.");
    }
    return path;
}

void review(const Dataset& dataset)
{
    reviewProtocol(dataset, defaultProtocol(dataset));
    for (std::size_t column = 0; column < dataset.table.size(); ++column) {
        static_cast<void>(dataset.table[column].summary() + dataset.cellText(SampleId(dataset.size() - 1), column));
    }
}

QByteArray formatOneFile(const QString& name)
{
    return readFile(ODDSCOPE_SOURCE_DIR "/tests/project/format1/" + name);
}

const Dataset& pumps()
{
    static const std::shared_ptr<const Dataset> dataset = load(ODDSCOPE_SOURCE_DIR "/tests/project/format1/pumps.csv");
    return *dataset;
}

/// The images, then a mark, then the labels.
QByteArrayList idxSeeds()
{
    const auto files = ToyImages{.trainingCount = 20, .side = 2}.files();
    const QByteArray images = files["train-images-idx3-ubyte"];
    const QByteArray labels = files["train-labels-idx1-ubyte"];
    return {images + "LABELS" + labels,
            gzipped(images) + "LABELS" + gzipped(labels.first(9)) + gzipped(labels.sliced(9))};
}

void parseIdx(const QByteArray& bytes, const QString& scratch)
{
    const qsizetype cut = std::max<qsizetype>(0, bytes.indexOf("LABELS"));
    const QString images = placed(scratch + "/images", bytes.first(cut));
    const QString labels = placed(scratch + "/labels", bytes.mid(cut + 6));
    JobControl control;
    MnistFiles files;
    files.trainingImages = files.testImages = images;
    files.trainingLabels = files.testLabels = labels;
    review(readMnist(files, control));
}

QByteArrayList textSeeds()
{
    return {pumpTable(30),
            "\xef\xbb\xbfReport;;\r\n\r\nid;Date;\"a "
            "\"\"b\"\"\"\r\n[1];[d];[m/s]\r\n1;01.02.2020;1.234,5\r\n2;02.02.2020;?\r\n3;3 Feb 20;(5%)\r\nTotal;;7\r\n",
            "# x y part\n1e3  -2 train\n2000001\t3 test\n",
            "% note\n@relation r\n@attribute 'a b' numeric\n@attribute class {ok,bad}\n@attribute s "
            "string\n@data\n1,ok,'x'\n?,bad,y\n"};
}

void parseText(const QByteArray& bytes, const QString& /*scratch*/)
{
    QBuffer file;
    file.setData(bytes);
    file.open(QIODevice::ReadOnly);
    JobControl control;
    review(readTextTable(file, tableSettings({}), control));
}

QByteArrayList arraySeeds()
{
    const QByteArray values = QByteArray::fromHex("0000803f0000004000004040").repeated(8);
    return {npyBytes("<f4", "12, 2", values), npyBytes(">i2", "2, 6, 4", values, true),
            npyBytes("<U2", "6, 2", QByteArray("a\0\0\0", 4).repeated(24))};
}

/// Also as each member of an archive, whose checksums would stop almost any change.
void parseArrays(const QByteArray& bytes, const QString& scratch)
{
    JobControl control;
    const QByteArray plain = npyBytes("|u1", "12, 1", "abcdefghijkl");
    const qsizetype way = bytes.size() % 4;
    review(way == 0 ? readTable(placed(scratch + "/a.npz",
                                       zipped({{"X.npy", plain}, {"y.npy", bytes}, {"context.npy", plain}})),
                                {}, control)
                    : readTable(placed(scratch + "/a.npy", bytes), {}, control));
}

/// A model's description, then a zero, then its arrays.
QByteArrayList modelSeeds()
{
    QByteArrayList seeds;
    for (const QString name : {"auto", "cande-onehot", "dgp-film", "iforest"}) {
        QJsonObject metadata;
        const NamedArrays arrays = fromSafetensors(formatOneFile(name + ".safetensors"), &metadata);
        seeds << metadata["oddscope"].toString().toUtf8() + '\0' + toSafetensors(arrays);
    }
    return seeds;
}

/// With the right checksum, as a file that was made to do harm would have. A run's files have the same parsers.
void parseModel(const QByteArray& bytes, const QString& scratch)
{
    const qsizetype cut = std::max<qsizetype>(0, bytes.indexOf('\0'));
    const QString text = bytes.first(cut);
    const NamedArrays arrays = fromSafetensors(bytes.mid(cut + 1));
    const auto model = std::make_shared<const ModelFile>(readModelFile(
        placed(scratch + "/model", toSafetensors(arrays, {{"oddscope", text}, {"sha256", checksumOf(text, arrays)}}))));
    Judge judge(model);
    if (model->run.spec.kind == DataKind::Table) {
        std::vector<Problem> problems;
        JobControl control;
        judge.judge({.input = {.file = {}, .name = {}, .holdsRows = true},
                     .data = std::make_shared<const Dataset>(rowsFor(*model, pumps())),
                     .groups = groupsFor(*model, pumps())},
                    {}, problems, control);
    }
}

QByteArrayList projectSeeds()
{
    return {formatOneFile("project/project.toml"), formatOneFile("project/review.json"),
            "format=1\ndata='d'\nsplit='contaminated'\nlabel='state'\nmost_novel=2\ncolumns.heat='ignored'\nexclude."
            "shift=['late']\n[[context]]\nname='a'\nnormal=['ok']\nnovel=['fault']\n"};
}

/// review.json if it starts as JSON does, and otherwise project.toml.
void parseProject(const QByteArray& bytes, const QString& scratch)
{
    if (bytes.startsWith('{')) {
        placed(scratch + "/review.json", bytes);
        for (const auto& [id, pin] : readDecisions(ProjectStore(scratch)).pinsInOrder()) {
            static_cast<void>(ExportLayout::fromJson(pin.layout));
        }
        return;
    }
    const ProjectFile project = fromToml(bytes);
    if (fromToml(toToml(project)) != project) {
        throw std::logic_error("The project does not read back as it was written.");
    }
    experimentFingerprint(pumps(), project.protocol);
    reviewProtocol(pumps(), project.protocol);
}

/// Two bands. One file has two clips of three frames, and one has a problem.
QByteArrayList cacheSeeds()
{
    std::array<CacheEntry, 2> entries{};
    entries[0].extracted = {.problem = {}, .content = "a", .clipCount = 2, .framesPerClip = 3};
    entries[0].length = 12;
    entries[1].extracted.problem = "is empty.";
    QBuffer file;
    file.open(QIODevice::WriteOnly);
    file.write(QByteArray(12 * sizeof(float), 1));
    appendCacheIndex(file, entries);
    return {file.data()};
}

void parseCache(const QByteArray& bytes, const QString& scratch)
{
    const CacheFile cache = readCacheFile(placed(scratch + "/frames", bytes), 2);
    if (cache.entries.empty()) {
        throw Error("The cache would be made anew.");
    }
    std::vector<float> frames;
    for (const CacheEntry& entry : cache.entries) {
        cache.copy(entry, frames);
    }
}

/// A search, the contexts of --contexts, and then the paths of files, up to a mark after which a table describes them.
QByteArrayList nameSeeds()
{
    return {"flow>3 \"pump=left\" late\n0,1:2 3:4\n-6_dB/fan/id_00/normal/00.wav\nmin6dB/fan/id_00/abnormal/01.wav\n",
            "row\n\nfan/train/section_00_source_train_normal_0000_v_1.wav\nfan/test/"
            "section_00_target_test_anomaly_0001.wav\nTABLEfile_name,d1p,d1v\nfan/train/"
            "section_00_source_train_normal_0000_v_1.wav,v,1\n",
            "shift!=late\n:\na/ok/x_1.wav\nb/test/bad/y_2.wav\nb/"
            "normal_id_00_00000000.wav\nTABLETitle\nfile;site\nx_1;north\ny_2.wav;south\n"};
}

void parseNames(const QByteArray& bytes, const QString& scratch)
{
    const qsizetype cut = bytes.contains("TABLE") ? bytes.indexOf("TABLE") : bytes.size();
    const QStringList lines = QString(bytes.first(cut)).split('\n');
    errorOf([&] { static_cast<void>(SampleSearch(pumps(), lines.front()).matches(SampleId(), {})); });
    errorOf([&] { parseScheme(lines.value(1), "state"); });
    std::vector<SourceFile> files;
    Dataset dataset;
    QByteArrayList contents;
    for (const QString& name : lines.mid(2)) {
        if (name.endsWith(".wav")) {
            files.push_back({.path = "/data/" + name, .name = name});
            dataset.names << name;
            contents << QByteArray::number(name.size());
        }
    }
    if (files.empty()) {
        return;
    }
    std::ranges::sort(files, {}, &SourceFile::name);
    FileFacts facts = factsFromNames(files);
    const QByteArray text = bytes.mid(cut + 5);
    const SourceFile table{.path = placed(scratch + "/a.csv", text), .name = "a.csv", .bytes = text.size()};
    JobControl control;
    addAttributeTables(facts, files, {&table, 1}, control);
    std::vector<std::size_t> fileOfSample(files.size());
    std::ranges::iota(fileOfSample, 0);
    dataset.samples = SampleArray(std::vector<float>(files.size()), 1);
    applyFacts(dataset, facts, fileOfSample, contents);
    review(dataset);
}

} // namespace

const std::vector<Parser>& allParsers()
{
    static const std::vector<Parser> parsers{{.name = "idx", .seeds = idxSeeds, .parse = parseIdx},
                                             {.name = "text", .seeds = textSeeds, .parse = parseText},
                                             {.name = "arrays", .seeds = arraySeeds, .parse = parseArrays},
                                             {.name = "model", .seeds = modelSeeds, .parse = parseModel},
                                             {.name = "project", .seeds = projectSeeds, .parse = parseProject},
                                             {.name = "cache", .seeds = cacheSeeds, .parse = parseCache},
                                             {.name = "names", .seeds = nameSeeds, .parse = parseNames}};
    return parsers;
}

} // namespace oddscope::testing
