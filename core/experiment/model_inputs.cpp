#include "core/experiment/model_inputs.h"

#include "core/data/audio/audio_file.h"
#include "core/data/audio/extractor.h"
#include "core/data/audio/feature_settings.h"
#include "core/data/failure.h"
#include "core/data/folders/file_facts.h"
#include "core/data/folders/image_file.h"
#include "core/data/folders/source_file.h"
#include "core/data/idx/mnist_layout.h"
#include "core/data/load.h"
#include "core/data/tables/table_column.h"
#include "core/experiment/model_rows.h"
#include "core/numeric/data_kind.h"
#include "core/numeric/error.h"
#include "core/numeric/ids.h"
#include "core/numeric/settings.h"

#include <QDir>
#include <QFileInfo>

#include <algorithm>
#include <cmath>

namespace oddscope {
namespace {

QString describeShape(DataKind kind, QSize size)
{
    return kind == DataKind::Images ? QObject::tr("images of %1 x %2").arg(size.width()).arg(size.height())
                                    : (kind == DataKind::Audio ? QObject::tr("sounds") : QObject::tr("a table"));
}

/// A table, or an array of images.
InputBatch batchOf(const ModelFile& model, const Dataset& data, const QString& path)
{
    const DataKind kind = model.run.spec.kind;
    if (data.kind != kind || (kind == DataKind::Images && data.imageSize != model.imageSize)) {
        fail(QObject::tr("it holds %1, and the model is for %2.")
                 .arg(describeShape(data.kind, data.imageSize), describeShape(kind, model.imageSize)));
    }
    InputBatch batch{
        .samples = kind == DataKind::Table ? rowsFor(model, data) : data.samples, .names = {}, .groups = {}};
    batch.groups = kind == DataKind::Table ? groupsFor(model, data) : std::vector<QStringList>(data.size());
    for (std::size_t index = 0; index < data.size(); ++index) {
        batch.names << path + ": " + data.nameOf(SampleId(index));
        batch.isBlank.push_back(
            std::ranges::all_of(batch.samples.frames(SampleId(index)), [](float value) { return std::isnan(value); }));
    }
    return batch;
}

/// Without the reader's remarks on which columns are worth learning from, or on columns that the model does not use.
std::vector<Problem> problemsOf(const ModelFile& model, const Dataset& data, const QString& path)
{
    std::vector<Problem> problems = data.problems;
    for (const TableColumn& column : data.table) {
        const bool isUsed = std::ranges::any_of(model.columns, [&column](const ModelColumn& own) {
            return own.name.compare(column.name, Qt::CaseInsensitive) == 0;
        });
        std::erase_if(problems, [&](const Problem& problem) {
            return problem.where == column.name &&
                   (!isUsed || (!column.remark.isEmpty() && problem.cause.startsWith(column.remark)));
        });
    }
    for (Problem& problem : problems) {
        problem.where.prepend(path + ": ");
    }
    return problems;
}

/// Empty unless the layout is one whose columns mean the same everywhere.
QStringList groupOf(const ModelFile& model, const SourceFile& file)
{
    const FileFacts facts = factsFromNames({&file, 1});
    QStringList group;
    for (const QString& column : model.run.protocol.scheme.by) {
        group << facts.values.front().value(column);
    }
    return facts.layout == Layout::Folders || group.contains(QString()) ? QStringList() : group;
}

/// The samples of one file. Throws Error with the cause alone.
class FileReader {
public:
    explicit FileReader(const ModelFile& model) : m_model(&model)
    {
        if (model.run.spec.kind == DataKind::Audio) {
            const Settings features = featureSettings(model.run.features);
            m_extractor = std::make_unique<Extractor>(features, Extractor::Tail::InOverlappingClip);
            m_rate = features.integer("rate");
        }
    }

    SampleArray read(const SourceFile& file)
    {
        const auto values = std::make_shared<std::vector<float>>();
        std::vector<std::size_t> offsets{0};
        if (m_extractor) {
            const ExtractedFile extracted = m_extractor->extract(file, *values);
            if (!extracted.problem.isEmpty()) {
                fail(extracted.problem);
            }
            // Either would be flagged for that alone.
            if (const int rate = sampleRateOf(*m_opener.open(file)); rate < m_rate) {
                fail(QObject::tr("has %1 samples a second, and lacks the high frequencies of the model's %2.")
                         .arg(rate)
                         .arg(m_rate));
            }
            if (std::cmp_less(2 * extracted.framesPerClip, m_model->fewestFrames)) {
                fail(QObject::tr("is less than half as long as the shortest sound that the model learned from."));
            }
            for (qint64 clip = 0; clip < extracted.clipCount; ++clip) {
                offsets.push_back(offsets.back() + extracted.framesPerClip);
            }
        } else {
            QSize size = m_model->imageSize;
            appendPixels(m_opener.open(file)->readAll(), size, *values);
            offsets.push_back(1);
        }
        if (values->size() != offsets.back() * m_model->frameWidth) {
            fail(QObject::tr("does not give features of the model's width."));
        }
        return {std::shared_ptr<const float>(values, values->data()), std::move(offsets), m_model->frameWidth,
                m_model->framesPerRow};
    }

private:
    const ModelFile* m_model;
    std::unique_ptr<Extractor> m_extractor;
    std::int64_t m_rate = 0;
    FileOpener m_opener;
};

} // namespace

std::vector<Problem> readInputs(const ModelFile& model, const QString& path, const SettingValues& changes,
                                JobControl& control, const std::function<void(const InputBatch&)>& take)
{
    const DataKind kind = model.run.spec.kind;
    if (!QFileInfo::exists(path) || isTableFile(path) || findMnistFiles(path)) {
        SettingValues settings = changes;
        if (kind == DataKind::Table) {
            settings.insert(model.run.features.begin(), model.run.features.end());
        }
        const std::shared_ptr<const Dataset> data = loadDataset(path, control, settings);
        InputBatch batch;
        try {
            batch = batchOf(model, *data, path);
        } catch (const Error& error) {
            fail(path, error.what());
        }
        take(batch);
        return problemsOf(model, *data, path);
    }

    FileTree tree = scanTree(path, control);
    const std::vector<SourceFile> files =
        kind == DataKind::Table ? std::vector<SourceFile>()
                                : withSuffix(tree.files, kind == DataKind::Audio ? audioSuffixes() : imageSuffixes());
    if (files.empty() && tree.problems.empty()) {
        fail(path, QObject::tr("the model is for %1, and this holds none that it can read.")
                       .arg(describeShape(kind, model.imageSize)));
    }
    FileReader reader(model);
    for (const SourceFile& file : files) {
        control.checkpoint();
        const QString name = QDir::cleanPath(QFileInfo(path).isDir() ? path + '/' + file.name
                                                                     : QFileInfo(path).path() + '/' + file.name);
        InputBatch batch{.samples = {},
                         .names = {},
                         .groups = {},
                         .path = file.member.isEmpty() ? file.path : file.path + '/' + file.member};
        try {
            batch.samples = reader.read(file);
        } catch (const Error& error) {
            tree.problems.push_back({name, error.what()});
            continue;
        }
        const std::size_t count = batch.samples.sampleCount();
        batch.groups.assign(count, groupOf(model, file));
        for (std::size_t clip = 0; clip < count; ++clip) {
            batch.names << name + (count > 1 ? '#' + QString::number(clip) : QString());
        }
        take(batch);
    }
    return tree.problems;
}

} // namespace oddscope
