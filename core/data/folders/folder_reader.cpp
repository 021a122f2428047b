#include "core/data/folders/folder_reader.h"

#include "core/data/audio/audio_file.h"
#include "core/data/audio/feature_cache.h"
#include "core/data/audio/log_mel.h"
#include "core/data/failure.h"
#include "core/data/folders/attribute_tables.h"
#include "core/data/folders/image_file.h"
#include "core/numeric/large_memory.h"
#include "core/numeric/parallel.h"

#include <QCryptographicHash>
#include <QDir>

#include <cmath>
#include <cstring>

namespace oddscope {
namespace {

constexpr std::size_t mostImageValues = 4'000'000'000;

/// Which file each sample came from, and a hash of each usable file's contents.
struct Provenance {
    std::vector<std::size_t> fileOfSample;
    QByteArrayList contentOfFile;
};

/// The commonest among some files from all over the tree.
int usualRate(std::span<const SourceFile> files)
{
    std::map<int, int> counts{{16'000, 0}};
    FileOpener opener;
    for (std::size_t index = 0; index < files.size(); index += (files.size() / 32) + 1) {
        try {
            ++counts[sampleRateOf(*opener.open(files[index]))];
        } catch (const Error&) {
            continue; // Extraction lists it.
        }
    }
    return std::ranges::max_element(counts, {}, [](const auto& entry) { return entry.second; })->first;
}

/// From 2023 on, DCASE has one section a machine.
std::string presetFor(const FileFacts& facts)
{
    if (facts.layout != Layout::Dcase) {
        return "mimii";
    }
    const auto isInFirstSection = [](const auto& values) {
        return values.isEmpty() || values.value("section") == "section_00";
    };
    return std::ranges::all_of(facts.values, isInFirstSection) ? "dcase2023" : "dcase2020";
}

Provenance readSounds(Dataset& dataset, std::span<const SourceFile> files, const FileFacts& facts,
                      SettingValues changes, JobControl& control)
{
    changes.emplace("preset", presetFor(facts));
    dataset.kind = DataKind::Audio;
    dataset.features = featureSettings(changes);
    if (dataset.features.integer("rate") == 0) {
        changes["rate"] = std::to_string(usualRate(files));
        dataset.features = featureSettings(changes);
    }
    const ExtractedFeatures extracted = cachedFeatures(dataset.path, files, dataset.features, control);

    Provenance provenance;
    std::vector<std::size_t> offsets{0};
    for (std::size_t index = 0; index < files.size(); ++index) {
        const ExtractedFile& file = extracted.files[index];
        provenance.contentOfFile << file.content;
        if (!file.problem.isEmpty()) {
            dataset.problems.push_back({files[index].name, file.problem});
        }
        for (qint64 clip = 0; clip < file.clipCount; ++clip) {
            provenance.fileOfSample.push_back(index);
            offsets.push_back(offsets.back() + file.framesPerClip);
            dataset.names << files[index].name + (file.clipCount > 1 ? '#' + QString::number(clip) : QString());
            dataset.clips.push_back({.file = files[index], .number = clip});
        }
    }
    dataset.samples = SampleArray(extracted.frames, std::move(offsets), dataset.features.integer("bands"),
                                  dataset.features.integer("frames"));
    if (dataset.size() > 0) {
        dataset.valueRange = usualRangeOfBands(dataset.samples);
    }
    return provenance;
}

/// All at the size that the first one gets.
Provenance readImages(Dataset& dataset, std::span<const SourceFile> files, JobControl& control)
{
    Provenance provenance{.fileOfSample = {}, .contentOfFile = QByteArrayList(std::ssize(files))};
    const std::span contents(provenance.contentOfFile.data(), files.size());
    std::vector<QString> problems(files.size());
    // Empty for a file that has a problem.
    const auto pixelsOf = [&](FileOpener& opener, std::size_t index) {
        control.checkpoint();
        control.setProgress(static_cast<double>(index) / static_cast<double>(files.size()));
        std::vector<float> pixels;
        try {
            const QByteArray bytes = opener.contentsOf(files[index], largestImageFile);
            appendPixels(bytes, dataset.imageSize, pixels);
            contents[index] = QCryptographicHash::hash(bytes, QCryptographicHash::Blake2b_160);
        } catch (const Error& error) {
            problems[index] = error.what();
        }
        return pixels;
    };
    std::vector<FileOpener> openers(usableCores());
    std::size_t width = 0;
    for (std::size_t index = 0; index < files.size() && width == 0; ++index) {
        width = pixelsOf(openers.front(), index).size();
    }
    if (files.size() * width > mostImageValues) {
        fail(dataset.path,
             QObject::tr("its images have more than the limit of %1 pixels in all.").arg(mostImageValues));
    }
    const std::shared_ptr<float> pixels = allocateLarge<float>(files.size() * width);
    forEachInParallel(openers, width > 0 ? files.size() : 0, [&](FileOpener& opener, std::size_t index) {
        std::ranges::copy(std::span<const float>(pixelsOf(opener, index)), pixels.get() + (index * width));
    });

    std::vector<std::size_t> offsets{0};
    for (std::size_t index = 0; index < files.size(); ++index) {
        if (!problems[index].isEmpty()) {
            dataset.problems.push_back({files[index].name, problems[index]});
            continue;
        }
        std::memmove(pixels.get() + (offsets.back() * width), pixels.get() + (index * width), width * sizeof(float));
        offsets.push_back(offsets.size());
        provenance.fileOfSample.push_back(index);
        dataset.names << files[index].name;
    }
    dataset.samples = SampleArray(pixels, std::move(offsets), width, 1);
    return provenance;
}

/// Of the contents, the settings and the columns; not of where the files are.
void addFingerprints(Dataset& dataset, const Provenance& provenance)
{
    QCryptographicHash hash(QCryptographicHash::Blake2b_256);
    for (const auto& [key, value] : dataset.features.values()) {
        hash.addData(QByteArray().append(key).append('=').append(value).append('\n'));
    }
    for (const std::size_t file : provenance.fileOfSample) {
        hash.addData(provenance.contentOfFile[static_cast<qsizetype>(file)]);
    }
    for (const Column& column : dataset.columns) {
        QCryptographicHash own(QCryptographicHash::Blake2b_256);
        own.addData((column.name + '\n' + column.values.join('\n')).toUtf8());
        own.addData(QByteArrayView(std::as_bytes(std::span(column.codes))));
        if ((dataset.contextColumns + QStringList{"part", "snr", "domain"}).contains(column.name)) {
            hash.addData(own.result());
        } else {
            dataset.columnFingerprints[column.name] = own.result().toHex();
        }
    }
    dataset.fingerprint = hash.result().toHex();
}

} // namespace

std::optional<Dataset> readFolder(const QString& path, const SettingValues& features, JobControl& control)
{
    const FileTree tree = scanTree(path, control);
    const std::vector<SourceFile> sounds = withSuffix(tree.files, audioSuffixes());
    const std::vector<SourceFile> images = withSuffix(tree.files, imageSuffixes());
    // Sounds often come with a picture each; images come with a stray sound at most.
    const bool isAudio = sounds.size() * 10 > images.size();
    const std::vector<SourceFile>& files = isAudio ? sounds : images;
    if (files.empty() && tree.problems.empty()) {
        return std::nullopt;
    }

    Dataset dataset;
    dataset.path = QDir::cleanPath(QFileInfo(path).absoluteFilePath());
    dataset.title = QFileInfo(path).isDir() ? QFileInfo(dataset.path).fileName() : QFileInfo(path).completeBaseName();
    dataset.problems = tree.problems;
    FileFacts facts = factsFromNames(files);
    const Provenance provenance =
        isAudio ? readSounds(dataset, files, facts, features, control) : readImages(dataset, files, control);
    if (dataset.size() == 0) {
        const Problem& first = dataset.problems.front();
        fail(path, QObject::tr("no file here can be used. %1 %2").arg(first.where, first.cause));
    }
    for (const std::size_t stray : facts.strays) {
        dataset.problems.push_back(
            {files[stray].name, QObject::tr("is not named or placed as the others are, so it has no context.")});
    }
    dataset.problems.append_range(addAttributeTables(facts, files, withSuffix(tree.files, {"csv", "tsv"}), control));
    applyFacts(dataset, facts, provenance.fileOfSample, provenance.contentOfFile);
    addFingerprints(dataset, provenance);
    return dataset;
}

} // namespace oddscope
