#pragma once

#include "core/detectors/detector.h"

#include <functional>
#include <memory>

namespace oddscope {

/// A way to detect novelty: what users read about it, its settings, and how to make its detector.
struct Method {
    /// As typed on the command line and stored in runs.
    std::string name;
    std::string title;
    std::string summary;
    std::vector<SettingSpec> settings;
    /// Comparisons show the method as a reference and leave it out of the ranks.
    bool isReference = false;
    /// False where a sample gets the same score in every context.
    bool usesContext = true;
    std::size_t fewestContexts = 1;
    /// A score is minus the logarithm of a likelihood.
    bool givesLikelihood = false;
    bool runsOnGpu = true;
    /// It has Detector::extend().
    bool takesNewContexts = false;
    std::size_t fewestFramesPerRow = 1;
    /// Roughly how many multiply-adds the forward passes of a fit on so many rows take. Time estimates scale by it.
    std::function<double(const DetectorSetup&, std::size_t rowCount)> estimateWork;
    std::function<std::unique_ptr<Detector>(const DetectorSetup&)> makeDetector;

    /// Why the method cannot run on such data, or nothing if it can.
    [[nodiscard]] std::string whyUnusable(std::size_t contextCount, std::size_t framesPerRow) const;
};

/// In the order in which tables list them.
const std::vector<Method>& allMethods();

/// Throws UsageError, listing the known names, for any other.
const Method& methodNamed(std::string_view name);

/// The methods that the CANDE paper compares.
std::vector<std::string> candePaperMethods();

/// Those of the DGP autoencoder paper's table, in its order.
std::vector<std::string> dgpPaperMethods();

/// Those that a user gets without choosing, the recommended one first.
std::vector<std::string> defaultMethods();

} // namespace oddscope
