#pragma once

#include "core/numeric/job_control.h"
#include "widgets/figures/recipe.h"
#include "widgets/report/report_contents.h"

#include <vector>

namespace oddscope {

/// One file that needs no other, and has no script.
QByteArray reportAsHtml(const std::vector<ReportPart>& parts);
/// On A4, without the sounds.
QByteArray reportAsPdf(const std::vector<ReportPart>& parts);

/// Whether the ending is that of HTML or PDF.
bool isReportPath(const QString& path);
/// In the format that the ending names. Throws Error, and then leaves an existing file as it was.
void writeReport(const QString& path, const FigureSources& sources, JobControl& control);

} // namespace oddscope
