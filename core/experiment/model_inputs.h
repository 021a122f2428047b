#pragma once

#include "core/data/dataset.h"
#include "core/numeric/job_control.h"
#include "core/numeric/sample_array.h"
#include "core/project/model_file.h"

#include <functional>
#include <vector>

namespace oddscope {

/// Some new samples, in the form of those that a model trained on.
struct InputBatch {
    SampleArray samples;
    QStringList names;
    /// For each sample, its values in the model's context columns. Empty where the input does not have them.
    std::vector<QStringList> groups;
    /// The rows in which every cell that the model uses is missing.
    std::vector<bool> isBlank{};
    /// Of a file, its whole path, in which a context may be named. Empty for rows.
    QString path{};
};

/// Hands `take` the samples at `path`, a file of sound or an image at a time. Returns what could not be used.
/// `changes` are to the settings that the model's own table was read with.
/// Throws Error, naming the path and the cause, if it is not of the model's kind or shape.
std::vector<Problem> readInputs(const ModelFile& model, const QString& path, const SettingValues& changes,
                                JobControl& control, const std::function<void(const InputBatch&)>& take);

} // namespace oddscope
