#include "widgets/report/report_file.h"

#include "core/data/failure.h"
#include "core/data/files.h"

#include <QFileInfo>

namespace oddscope {

bool isReportPath(const QString& path)
{
    return QStringList{"html", "htm", "pdf"}.contains(QFileInfo(path).suffix(), Qt::CaseInsensitive);
}

void writeReport(const QString& path, const FigureSources& sources, JobControl& control)
{
    if (!isReportPath(path)) {
        failUsage(QObject::tr("%1: the name of a report ends in .html or .pdf.").arg(path));
    }
    const std::vector<ReportPart> parts = composeReport(sources, control);
    writeFile(path, path.endsWith(".pdf", Qt::CaseInsensitive) ? reportAsPdf(parts) : reportAsHtml(parts));
}

} // namespace oddscope
