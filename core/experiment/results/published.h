#pragma once

#include "core/experiment/experiment.h"
#include "core/experiment/results/comparison.h"

#include <map>
#include <string>
#include <vector>

namespace oddscope {

/// What a paper reports on the data and protocol of an experiment.
struct Published {
    /// Says where the figures are from, and what differs.
    QString note{};
    /// By method, a value for each of the experiment's contexts. Empty where no paper matches.
    std::map<std::string, std::vector<double>> values{};
};

/// It knows the data by its counts of samples, so any way of saving it matches.
Published publishedFor(const Experiment& experiment, Measure measure);

} // namespace oddscope
