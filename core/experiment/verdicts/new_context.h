#pragma once

#include "core/numeric/job_control.h"
#include "core/numeric/settings.h"
#include "core/project/model_file.h"

#include <string>

namespace oddscope {

/// Why no context can be added to a model of that method, or nothing if one can.
QString whyNoNewContext(const std::string& method);

struct GrownModel {
    ModelFile model;
    /// How many samples were left out, since they are labelled as novel.
    std::size_t novelCount = 0;
};

/// The model with one more context, learned from the normal samples at `paths`. The other contexts keep their scores
/// and thresholds; the new one's threshold comes from cross-validation. Without a `name`, the samples' path or context
/// columns give it. Throws Error, naming the cause, if any of the samples cannot be used.
GrownModel withNewContext(const ModelFile& model, const QString& name, const QStringList& paths,
                          const SettingValues& changes, JobControl& control);

} // namespace oddscope
