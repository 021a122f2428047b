#pragma once

#include "core/data/dataset.h"
#include "core/detectors/detector.h"
#include "core/experiment/experiment.h"
#include "core/experiment/results/comparison.h"
#include "core/experiment/review/reconstructor.h"
#include "core/experiment/run_result.h"
#include "core/numeric/ids.h"
#include "core/numeric/job_control.h"
#include "core/project/decisions.h"

#include <QJsonObject>
#include <QJsonValue>

#include <optional>

namespace oddscope {

/// All that figures are drawn from. It holds copies, for a worker.
struct FigureSources {
    Experiment experiment;
    /// The current ones.
    RunList runs;
    Decisions decisions;
};

/// For a recipe's options.
QJsonObject referenceTo(const RunResult& run);
QJsonObject referenceTo(const Experiment& experiment, ContextId context);
QJsonObject referenceTo(const Experiment& experiment, Case source);
QJsonObject referenceTo(Measure measure);

/// Finds what a recipe refers to. Its members throw Error, saying what is missing.
class RecipeReader {
public:
    /// All must outlive the reader.
    RecipeReader(const FigureRecipe& recipe, const FigureSources& sources, Reconstructor& models, JobControl& control)
        : m_recipe(&recipe), m_sources(&sources), m_models(&models), m_control(&control)
    {
    }

    [[nodiscard]] QJsonValue operator[](const char* key) const { return m_recipe->options[key]; }
    [[nodiscard]] const FigureSources& sources() const { return *m_sources; }
    [[nodiscard]] const Experiment& experiment() const { return m_sources->experiment; }
    [[nodiscard]] const Dataset& dataset() const { return *experiment().dataset; }
    [[nodiscard]] QStringList contextNames() const { return experiment().protocol().scheme.names(); }
    [[nodiscard]] JobControl& control() const { return *m_control; }

    /// The run of that method with those settings and that seed, or else the most like it. Null without any.
    [[nodiscard]] RunPointer findRun(const char* key) const;
    [[nodiscard]] RunPointer run(const char* key = "run") const;
    [[nodiscard]] Detector& detector() const { return m_models->detectorOf(experiment(), run()); }
    /// By what it is made of, or once that has changed, by its name.
    [[nodiscard]] ContextId contextOf(const QJsonValue& reference) const;
    /// Nothing for all.
    [[nodiscard]] std::optional<ContextId> context() const;
    [[nodiscard]] Case sample(const char* key = "sample") const;
    [[nodiscard]] Measure measure() const;

private:
    const FigureRecipe* m_recipe;
    const FigureSources* m_sources;
    Reconstructor* m_models;
    JobControl* m_control;
};

} // namespace oddscope
