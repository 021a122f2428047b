#pragma once

#include "core/data/audio/extractor.h"
#include "core/data/dataset.h"
#include "core/data/source_file.h"
#include "core/numeric/ids.h"
#include "core/numeric/job_control.h"
#include "core/numeric/settings.h"
#include "core/project/model_file.h"

#include <memory>
#include <vector>

namespace oddscope {

/// A file of new samples. An IDX set counts as one.
struct Input {
    SourceFile file;
    /// As the user would know it.
    QString name;
    /// It is a table, an array or an IDX set, and not one sound or image.
    bool holdsRows = false;
};

/// The inputs of the model's kind at or below `path`. What cannot be listed goes to `problems`. Text tables count
/// in a folder only for a model of a table.
std::vector<Input> listInputs(const ModelFile& model, const QString& path, std::vector<Problem>& problems,
                              JobControl& control);
/// The same, but it throws Error, naming the path, if there is nothing.
std::vector<Input> requireInputs(const ModelFile& model, const QString& path, std::vector<Problem>& problems,
                                 JobControl& control);

/// An input's samples, in the form of those that a model trained on.
struct InputBatch {
    Input input;
    /// It has what scoring and explaining need, but no metadata columns and no parts.
    std::shared_ptr<const Dataset> data;
    /// For each sample, its values in the model's context columns. Empty where the input does not have them.
    std::vector<QStringList> groups;
    /// Their values in the model's label column, if the input has it.
    QStringList labels{};

    /// Only rows need the data for it.
    [[nodiscard]] QString nameOf(SampleId sample) const;
    /// Every cell that the model uses is missing.
    [[nodiscard]] bool isBlank(SampleId sample) const;
};

/// Use one per thread.
class InputReader {
public:
    /// `model` must outlive the reader. `changes` are to the settings that the model's own table was read with.
    InputReader(const ModelFile& model, SettingValues changes);

    /// A table's doubtful cells go to `problems`. Throws Error, naming the input and the cause, if it cannot be read or
    /// is not of the model's kind or shape.
    InputBatch read(const Input& input, std::vector<Problem>& problems, JobControl& control);

private:
    /// These two throw Error with the cause alone.
    Dataset readSound(const SourceFile& file);
    Dataset readImage(const SourceFile& file);

    const ModelFile* m_model;
    SettingValues m_changes;
    Settings m_features;
    std::unique_ptr<Extractor> m_extractor;
    FileOpener m_opener;
};

} // namespace oddscope
