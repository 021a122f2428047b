#pragma once

#include "core/experiment/run_result.h"
#include "widgets/figures/recipe.h"

#include <QCommandLineParser>

namespace oddscope {

/// The project that a command's first argument names.
Experiment openProjectOf(const QCommandLineParser& call);

/// The newest current run of the method with the call's --seed. Throws Error if there is none.
RunPointer chosenRunOf(const QCommandLineParser& call, const std::string& method, const Experiment& experiment);

/// The experiment's current runs. Tells the user of any that are damaged or outdated, or that there are none.
RunList currentRunsOf(const Experiment& experiment);

/// Of the project that a command's first argument names. Throws Error if it has no current run.
FigureSources figureSourcesOf(const QCommandLineParser& call);

} // namespace oddscope
