#include "core/experiment/model_inputs.h"

#include "core/data/audio/audio_file.h"
#include "core/data/audio/extractor.h"
#include "core/data/audio/feature_settings.h"
#include "core/data/context_scheme.h"
#include "core/data/failure.h"
#include "core/data/folders/file_facts.h"
#include "core/data/folders/image_file.h"
#include "core/data/folders/source_file.h"
#include "core/data/idx/mnist_layout.h"
#include "core/data/load.h"
#include "core/data/tables/table_column.h"
#include "core/numeric/data_kind.h"
#include "core/numeric/error.h"
#include "core/numeric/ids.h"

#include <QDir>
#include <QFileInfo>
#include <QHash>

#include <limits>

namespace oddscope {
namespace {

/// What the model's table had in that column for the same value.
std::function<float(SampleId)> cellsFor(const ModelColumn& wanted, const Dataset& table, std::size_t position)
{
    const TableColumn& column = table.table[position];
    const auto cellOf = [&table, position](SampleId row) { return table.samples.frames(row)[position]; };
    if (wanted.holdsNumbers && (column.type == TableColumn::Type::Number || column.missingCount == table.size())) {
        return [cellOf, shift = column.offset - wanted.offset](SampleId row) {
            return static_cast<float>(cellOf(row) + shift);
        };
    }
    if (!wanted.field.isCategorical) {
        fail(QObject::tr("its column %1 holds text, where the model learned numbers.").arg(column.name));
    }
    // By text, since a part of a column can be read as another type than the whole. The exact spelling goes first.
    QHash<QString, float> known;
    for (const auto& [cell, text] : wanted.categories) {
        known[text.toCaseFolded()] = cell;
    }
    for (const auto& [cell, text] : wanted.categories) {
        known[text] = cell;
    }
    return [&table, position, known](SampleId row) {
        const QString text = table.cellText(row, position);
        constexpr float unseen = std::numeric_limits<float>::lowest();
        return text.isEmpty() ? NAN : known.value(text, known.value(text.toCaseFolded(), unseen));
    };
}

/// Columns go by name, so their order and any further ones do not matter.
SampleArray rowsFor(const ModelFile& model, const Dataset& table)
{
    std::vector<float> values(table.size() * model.frameWidth, NAN);
    for (const ModelColumn& column : model.columns) {
        const auto cellOf = cellsFor(column, table, positionOfColumn(columnNamesOf(table), column.name));
        for (std::size_t row = 0; row < table.size(); ++row) {
            values[(row * model.frameWidth) + column.field.column] = cellOf(SampleId(row));
        }
    }
    return {std::move(values), model.frameWidth};
}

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
    const QStringList& by = model.run.protocol.scheme.by;
    const QStringList names = columnNamesOf(data);
    std::vector<std::size_t> positions;
    for (const QString& name : kind == DataKind::Table ? by : QStringList()) {
        if (names.contains(name, Qt::CaseInsensitive)) {
            positions.push_back(positionOfColumn(names, name));
        }
    }
    batch.groups.resize(data.size());
    for (std::size_t index = 0; index < data.size(); ++index) {
        batch.names << path + ": " + data.nameOf(SampleId(index));
        for (const std::size_t position :
             std::span(positions).first(std::cmp_equal(positions.size(), by.size()) ? positions.size() : 0)) {
            batch.groups[index] << data.cellText(SampleId(index), position);
        }
    }
    return batch;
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
            m_extractor = std::make_unique<Extractor>(featureSettings(model.run.features));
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
    FileOpener m_opener;
};

} // namespace

std::vector<Problem> readInputs(const ModelFile& model, const QString& path, JobControl& control,
                                const std::function<void(const InputBatch&)>& take)
{
    const DataKind kind = model.run.spec.kind;
    if (!QFileInfo::exists(path) || isTableFile(path) || findMnistFiles(path)) {
        const std::shared_ptr<const Dataset> data = loadDataset(path, control);
        InputBatch batch;
        try {
            batch = batchOf(model, *data, path);
        } catch (const Error& error) {
            fail(path, error.what());
        }
        take(batch);
        return data->problems;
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
