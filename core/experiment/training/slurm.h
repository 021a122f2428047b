#pragma once

#include "core/experiment/experiment.h"
#include "core/project/run_record.h"

#include <span>
#include <vector>

namespace oddscope {

struct SlurmRequest {
    /// The path of this program, as the nodes see it.
    QString program;
    /// As for resolveDevices(), on the nodes.
    QString device;
    /// They go to sbatch as they are, after Oddscope's own.
    QStringList options;
};

/// Those of the runs that no job of this project is waiting to train or training. Throws Error if squeue fails.
std::vector<RunSpec> notInSlurmQueue(std::vector<RunSpec> specs, const Experiment& experiment);

/// As many as a job array may have in Slurm's usual configuration.
constexpr std::size_t mostSlurmTasks = 1000;

/// Submits a job array with a task for each run, and returns its id. The logs, and the list of its runs, go into the
/// project's folder `slurm`. Throws Error with what sbatch says.
QString submitToSlurm(std::span<const RunSpec> specs, const Experiment& experiment, const SlurmRequest& request);

} // namespace oddscope
