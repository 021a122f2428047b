#pragma once

#include "core/experiment/experiment.h"
#include "core/experiment/run_result.h"

namespace oddscope {

/// A line or an object per run and context.
QString resultsCsv(const RunList& runs, const QStringList& contexts);
QString resultsJson(const RunList& runs, const QStringList& contexts);

/// A line per test case of `run`, to follow scoresCsvHeader().
QByteArray scoresCsv(const RunResult& run, const Experiment& experiment);
/// A table that has a column of ids gets those as a last column.
QByteArray scoresCsvHeader(const Dataset& dataset);

} // namespace oddscope
