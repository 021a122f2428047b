#pragma once

#include "core/data/context_scheme.h"
#include "core/detectors/detector.h"
#include "core/experiment/experiment.h"
#include "core/experiment/run_result.h"
#include "core/experiment/verdicts/model_inputs.h"
#include "core/numeric/ids.h"
#include "core/numeric/job_control.h"
#include "core/project/decisions.h"
#include "core/project/model_file.h"

#include <cstdint>
#include <memory>
#include <optional>
#include <vector>

namespace oddscope {

/// `run` must be current in the experiment. It gets the thresholds that the decisions give it.
ModelFile modelOf(const Experiment& experiment, const RunResult& run, const Decisions& decisions);

struct Verdict {
    /// How the context was found.
    enum class Basis : std::uint8_t { Given, Data, Model };

    SampleId sample;
    ContextId context;
    Basis basis = Basis::Given;
    float score = 0;
    bool isNovel = false;
    /// As Threshold::unusualness().
    float unusualness = 0;
};

/// For the user, where thresholds rest on too few samples. Otherwise empty.
QString doubtOnThresholds(const ModelFile& model);

/// Reads the file and checks that its weights fit its description. Throws Error, naming the file and the cause.
std::shared_ptr<const ModelFile> openModel(const QString& path);

/// Gives verdicts on new samples with an exported model, on the CPU. Use it on one thread.
class Judge {
public:
    /// Throws Error if the weights do not fit the description.
    explicit Judge(std::shared_ptr<const ModelFile> model);

    [[nodiscard]] const ModelFile& model() const { return *m_model; }
    [[nodiscard]] const std::vector<Context>& contexts() const { return m_model->contexts(); }
    /// In any letter case. Throws Error, listing the known ones.
    [[nodiscard]] ContextId contextNamed(const QString& name) const;

    /// Without a `given` context, a sample has the one that its columns or its path name, or else the one in which it
    /// is least unusual. One that names an unknown context or several, or has nothing to score, goes to `problems`
    /// instead.
    std::vector<Verdict> judge(const InputBatch& batch, std::optional<ContextId> given, std::vector<Problem>& problems,
                               JobControl& control);

private:
    /// Throws Error with the cause alone.
    [[nodiscard]] std::optional<ContextId> contextIn(const InputBatch& batch, std::size_t sample) const;
    [[nodiscard]] QString whyUnknown(const QString& name) const;

    std::shared_ptr<const ModelFile> m_model;
    std::unique_ptr<Detector> m_detector;
    RunResult m_run;
};

/// input,context,score,threshold,verdict,context_from
QByteArray verdictsCsvHeader();
QByteArray verdictCsv(const ModelFile& model, const QString& input, const Verdict& verdict);

} // namespace oddscope
