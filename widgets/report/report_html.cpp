#include "core/experiment/text_table.h"
#include "widgets/export/sheet.h"
#include "widgets/report/report_contents.h"

#include "widgets/report/report_file.h"

namespace oddscope {
namespace {

constexpr const char* styleSheet = R"(
body { font: 15px/1.5 Inter, Helvetica, Arial, sans-serif; color: #1b1f27; background: #fff; max-width: 62rem; margin: 2rem auto; padding: 0 1rem; overflow-wrap: break-word; }
h2 { margin-top: 2.2rem; border-bottom: 1px solid #e2e5eb; }
h3 { margin-bottom: 0; }
figure { margin: 1.4rem 0; overflow-x: auto; break-inside: avoid; }
figcaption, label { color: #5f6776; font-size: 0.9em; }
svg { display: block; max-width: 100%; height: auto; zoom: 1.25; }
table { border-collapse: collapse; border-block: 2px solid #1b1f27; font-size: 0.9em; font-variant-numeric: tabular-nums; margin-bottom: 0.5rem; }
th { border-bottom: 1px solid #1b1f27; }
th, td { padding: 0.2rem 0.6rem; }
td { white-space: nowrap; }
pre { background: #f4f5f8; padding: 0.7rem; white-space: pre-wrap; font-size: 0.85em; }
label { display: inline-block; margin: 0 1rem 1rem 0; }
audio { display: block; }
)";

QString markupOf(const ReportPart& part)
{
    const QString text = part.text.toHtmlEscaped();
    const QString caption = "<figcaption>" + text + "</figcaption></figure>";
    switch (part.kind) {
    case ReportPart::Kind::Title:
        return "<h1>" + text + "</h1>";
    case ReportPart::Kind::Heading:
        return "<h2>" + text + "</h2>";
    case ReportPart::Kind::Subheading:
        return "<h3>" + text + "</h3>";
    case ReportPart::Kind::Code:
        return "<pre>" + text + "</pre>";
    case ReportPart::Kind::Table:
        return "<figure>" + toHtml(part.table) + caption;
    case ReportPart::Kind::Figure: {
        const QByteArray svg = part.sheet->bytesAs(FigureFormat::Svg);
        return "<figure>" + svg.mid(svg.indexOf("<svg")) + caption;
    }
    case ReportPart::Kind::Sound:
        return "<label>" + text + R"(<audio controls src="data:audio/wav;base64,)" + part.sound.toBase64() +
               R"("></audio></label>)";
    case ReportPart::Kind::Paragraph:
        break;
    }
    return "<p>" + text + "</p>";
}

} // namespace

QByteArray reportAsHtml(const std::vector<ReportPart>& parts)
{
    QString html =
        R"(<!DOCTYPE html><html lang="en"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width"><title>)" +
        parts.front().text.toHtmlEscaped() + "</title><style>" + styleSheet + "</style></head><body>\n";
    for (const ReportPart& part : parts) {
        html += markupOf(part) + '\n';
    }
    return (html + "</body></html>\n").toUtf8();
}

} // namespace oddscope
