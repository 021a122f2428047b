#include "core/experiment/verdicts/model_inputs.h"

#include "core/data/audio/audio_file.h"
#include "core/data/audio/extractor.h"
#include "core/data/audio/feature_settings.h"
#include "core/data/audio/log_mel.h"
#include "core/data/failure.h"
#include "core/data/folders/file_facts.h"
#include "core/data/folders/image_file.h"
#include "core/data/idx/mnist_layout.h"
#include "core/data/load.h"
#include "core/data/source_file.h"
#include "core/data/tables/table_column.h"
#include "core/data/tables/table_reader.h"
#include "core/experiment/verdicts/model_rows.h"
#include "core/numeric/data_kind.h"
#include "core/numeric/error.h"
#include "core/numeric/ids.h"
#include "core/numeric/settings.h"

#include <QDir>
#include <QFileInfo>

#include <algorithm>
#include <array>
#include <cmath>

namespace oddscope {
namespace {

QString describeShape(DataKind kind, QSize size)
{
    return kind == DataKind::Images ? QObject::tr("images of %1 x %2").arg(size.width()).arg(size.height())
                                    : (kind == DataKind::Audio ? QObject::tr("sounds") : QObject::tr("a table"));
}

/// From a table, or an array of images.
InputBatch batchOf(const ModelFile& model, const std::shared_ptr<const Dataset>& data, const Input& input)
{
    const DataKind kind = model.run.spec.kind;
    if (data->kind != kind || (kind == DataKind::Images && data->imageSize != model.imageSize)) {
        fail(QObject::tr("it holds %1, and the model is for %2.")
                 .arg(describeShape(data->kind, data->imageSize), describeShape(kind, model.imageSize)));
    }
    if (kind == DataKind::Table) {
        return {.input = input,
                .data = std::make_shared<const Dataset>(rowsFor(model, *data)),
                .groups = groupsFor(model, *data),
                .labels = labelsFor(model, *data)};
    }
    if (data->samples.frameWidth() != model.frameWidth || data->samples.framesPerRow() != model.framesPerRow) {
        fail(QObject::tr("its frames do not have the model's width."));
    }
    return {.input = input, .data = data, .groups = std::vector<QStringList>(data->size())};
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
QStringList groupOf(const ModelFile& model, const FileFacts& facts)
{
    QStringList group;
    for (const QString& column : model.run.protocol.scheme.by) {
        group << facts.values.front().value(column);
    }
    return facts.layout == Layout::Folders || group.contains(QString()) ? QStringList() : group;
}

} // namespace

std::vector<Input> listInputs(const ModelFile& model, const QString& path, std::vector<Problem>& problems,
                              JobControl& control)
{
    const QFileInfo top(path);
    if (isTableFile(path) || findMnistFiles(path)) {
        return {{.file = {.path = top.absoluteFilePath(), .name = top.fileName()}, .name = path, .holdsRows = true}};
    }
    const FileTree tree = scanTree(path, control);
    const auto nameOf = [folder = top.isDir() ? path : top.path()](const QString& name) {
        return QDir::cleanPath(folder + '/' + name);
    };
    for (const Problem& problem : tree.problems) {
        problems.push_back({nameOf(problem.where), problem.cause});
    }
    const DataKind kind = model.run.spec.kind;
    QStringList suffixes =
        std::array{imageSuffixes(), audioSuffixes(), tableSuffixes()}.at(static_cast<std::size_t>(kind));
    if (kind == DataKind::Images || (kind == DataKind::Audio && model.run.features.empty())) {
        suffixes << "npy" << "npz";
    }
    std::vector<Input> inputs;
    for (const SourceFile& file : withSuffix(tree.files, suffixes)) {
        const bool holdsRows = tableSuffixes().contains(QFileInfo(file.name).suffix(), Qt::CaseInsensitive);
        if (!holdsRows || file.member.isEmpty()) {
            inputs.push_back({.file = file, .name = nameOf(file.name), .holdsRows = holdsRows});
        }
    }
    return inputs;
}

std::vector<Input> requireInputs(const ModelFile& model, const QString& path, std::vector<Problem>& problems,
                                 JobControl& control)
{
    if (!QFileInfo::exists(path)) {
        fail(path, QObject::tr("there is no such file or folder."));
    }
    const std::size_t known = problems.size();
    std::vector<Input> inputs = listInputs(model, path, problems, control);
    if (inputs.empty() && problems.size() == known) {
        fail(path, QObject::tr("the model is for %1, and this holds none that it can read.")
                       .arg(describeShape(model.run.spec.kind, model.imageSize)));
    }
    return inputs;
}

QString InputBatch::nameOf(SampleId sample) const
{
    if (input.holdsRows) {
        return input.name + ": " + data->nameOf(sample);
    }
    return input.name + (groups.size() > 1 ? '#' + QString::number(sample.index()) : QString());
}

bool InputBatch::isBlank(SampleId sample) const
{
    return std::ranges::all_of(data->samples.frames(sample), [](float value) { return std::isnan(value); });
}

InputReader::InputReader(const ModelFile& model, SettingValues changes) : m_model(&model), m_changes(std::move(changes))
{
    if (model.run.spec.kind == DataKind::Table) {
        m_changes.insert(model.run.features.begin(), model.run.features.end());
    } else if (model.run.spec.kind == DataKind::Audio && !model.run.features.empty()) {
        m_features = featureSettings(model.run.features);
        m_extractor = std::make_unique<Extractor>(m_features, Extractor::Tail::InOverlappingClip);
    }
}

InputBatch InputReader::read(const Input& input, std::vector<Problem>& problems, JobControl& control)
{
    const std::shared_ptr<const Dataset> rows = input.holdsRows ? loadDataset(input.name, control, m_changes) : nullptr;
    try {
        if (rows) {
            InputBatch batch = batchOf(*m_model, rows, input);
            problems.append_range(problemsOf(*m_model, *rows, input.name));
            return batch;
        }
        const auto data = std::make_shared<const Dataset>(
            m_model->run.spec.kind == DataKind::Audio ? readSound(input.file) : readImage(input.file));
        const FileFacts facts = factsFromNames({&input.file, 1});
        return {.input = input,
                .data = data,
                .groups = std::vector(data->size(), groupOf(*m_model, facts)),
                .labels = QStringList(static_cast<qsizetype>(data->size()), facts.values.front().value("label"))};
    } catch (const Error& error) {
        fail(input.name + (rows ? ": " : " ") + error.what());
    }
}

Dataset InputReader::readSound(const SourceFile& file)
{
    if (!m_extractor) {
        fail(QObject::tr("is a sound, and the model learned from arrays of frames."));
    }
    const auto values = std::make_shared<std::vector<float>>();
    const ExtractedFile extracted = m_extractor->extract(file, *values);
    if (!extracted.problem.isEmpty()) {
        fail(extracted.problem);
    }
    // Either would be flagged for that alone.
    if (m_extractor->fileRate() < m_features.integer("rate")) {
        fail(QObject::tr("has %1 samples a second, and lacks the high frequencies of the model's %2.")
                 .arg(m_extractor->fileRate())
                 .arg(m_features.integer("rate")));
    }
    if (std::cmp_less(2 * extracted.framesPerClip, m_model->fewestFrames)) {
        fail(QObject::tr("is less than half as long as the shortest sound that the model learned from."));
    }
    Dataset data;
    data.kind = DataKind::Audio;
    data.features = m_features;
    std::vector<std::size_t> offsets{0};
    for (qint64 clip = 0; clip < extracted.clipCount; ++clip) {
        offsets.push_back(offsets.back() + extracted.framesPerClip);
        data.clips.push_back({.file = file, .number = clip});
    }
    if (values->size() != offsets.back() * m_model->frameWidth) {
        fail(QObject::tr("does not give features of the model's width."));
    }
    data.samples = {std::shared_ptr<const float>(values, values->data()), std::move(offsets), m_model->frameWidth,
                    m_model->framesPerRow};
    data.valueRange = usualRangeOfBands(data.samples);
    return data;
}

Dataset InputReader::readImage(const SourceFile& file)
{
    Dataset data;
    data.imageSize = m_model->imageSize;
    std::vector<float> values;
    appendPixels(m_opener.contentsOf(file, largestImageFile), data.imageSize, values);
    if (values.size() != m_model->frameWidth) {
        fail(QObject::tr("does not give features of the model's width."));
    }
    data.samples = SampleArray(std::move(values), m_model->frameWidth);
    return data;
}

} // namespace oddscope
