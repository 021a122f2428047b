#pragma once

#include "core/experiment/run_result.h"
#include "core/project/model_file.h"

namespace oddscope {

/// A trained model: a run of a project, or a model file. A copy is cheap, and is a snapshot that a worker can keep.
struct TrainedModel {
    RunPointer run{};
    /// The project that it trained in. Null for a file whose project is not open.
    std::shared_ptr<const Experiment> experiment{};
    /// Null where the weights are to be read from the project.
    std::shared_ptr<const ModelFile> file{};

    /// Tables only.
    [[nodiscard]] std::vector<Field> fields() const;
    /// Whether the samples that it learned this context from are at hand.
    [[nodiscard]] bool hasSamplesOf(ContextId context) const
    {
        return experiment && context.index() < experiment->contexts().size();
    }
};

/// Rebuilds samples with stored runs, on the CPU. It keeps the last run's model loaded, so use it on one thread.
class Reconstructor {
public:
    /// `run` must be current in `experiment`. Throws Error if its weights cannot be read.
    Detector& detectorOf(const Experiment& experiment, const RunPointer& run)
    {
        return detectorOf({.run = run, .experiment = std::make_shared<const Experiment>(experiment)});
    }
    Detector& detectorOf(const TrainedModel& model);

    Reconstruction reconstruct(const Experiment& experiment, const RunPointer& run, Case source)
    {
        return detectorOf(experiment, run).reconstruct(experiment.dataset->samples, source);
    }

private:
    RunPointer m_run;
    std::unique_ptr<Detector> m_detector;
};

} // namespace oddscope
