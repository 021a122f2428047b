#pragma once

#include "core/experiment/run_result.h"
#include "widgets/plot/figure.h"

namespace oddscope {

enum class CurveKind : std::uint8_t { Roc, PrecisionRecall };

/// One run, a curve per context. `focus` is drawn bold.
Figure curvesByContext(CurveKind kind, const RunResult& run, const QStringList& contexts,
                       std::optional<ContextId> focus);

/// A curve per method and set of settings in `runs`, from the seed of `focus` where it has that one. The curves are
/// those of `context`, or the mean over the contexts.
Figure curvesByMethod(CurveKind kind, const RunList& runs, const RunPointer& focus, std::optional<ContextId> context);

} // namespace oddscope
