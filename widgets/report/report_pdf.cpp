#include "core/experiment/text_table.h"
#include "widgets/export/export_layout.h"
#include "widgets/plot/plot_style.h"
#include "widgets/report/report_contents.h"

#include <QAbstractTextDocumentLayout>
#include <QBuffer>
#include <QEventLoop>
#include <QFont>
#include <QIODevice>
#include <QPageLayout>
#include <QPageSize>
#include <QPainter>
#include <QPalette>
#include <QPdfWriter>
#include <QTextDocument>

#include <algorithm>
#include <array>

#include "widgets/report/report_file.h"

namespace oddscope {
namespace {

using Kind = ReportPart::Kind;

constexpr int dotsPerInch = 600;
constexpr double dotsPerMillimetre = dotsPerInch / ExportLayout::millimetresPerInch;

/// A table in pieces that fit the page, each with the heading and the first column.
std::vector<TextTable> piecesOf(const TextTable& table)
{
    constexpr qsizetype mostLetters = 128;
    constexpr std::size_t mostRows = 36;
    std::vector<TextTable> pieces;
    for (std::size_t next = 1; next < table.rows.front().size();) {
        TextTable piece{.rows = std::vector<std::vector<TextTable::Cell>>(table.rows.size())};
        qsizetype letters = 0;
        for (std::size_t column = 0; column < table.rows.front().size(); column = column == 0 ? next : ++next) {
            qsizetype widest = std::min<qsizetype>(table.rows.front()[column].text.size(), 14);
            for (const std::vector<TextTable::Cell>& row : std::span(table.rows).subspan(1)) {
                widest = std::max(widest, std::min(row[column].text.size(), mostLetters / 3));
            }
            letters += widest + 2;
            if (letters > mostLetters && piece.rows.front().size() > 1) {
                break;
            }
            for (std::size_t row = 0; row < table.rows.size(); ++row) {
                piece.rows[row].push_back(table.rows[row][column]);
            }
        }
        for (std::size_t first = 1; first < piece.rows.size(); first += mostRows) {
            pieces.push_back({.rows = {piece.rows.front()}});
            pieces.back().rows.append_range(
                std::span(piece.rows).subspan(first, std::min(mostRows, piece.rows.size() - first)));
        }
    }
    return pieces;
}

/// Something that no page break divides.
struct Box {
    double height = 0;
    std::function<void(QPainter&)> paint;
    /// In millimetres.
    double gapAbove = 3;
    bool staysWithNext = false;
};

QFont fontFor(Kind kind)
{
    QFont font = Lettering::forFiles(kind == Kind::Code ? "monospace" : ExportLayout().font).font();
    font.setPointSizeF(std::array{18.0, 13.0, 10.0, 9.0, 7.0, 7.5, 8.0, 8.0}.at(static_cast<std::size_t>(kind)));
    font.setBold(kind < Kind::Paragraph);
    return font;
}

Box textBox(const QString& html, Kind kind, QPdfWriter& writer)
{
    const auto text = std::make_shared<QTextDocument>();
    text->documentLayout()->setPaintDevice(&writer);
    text->setDefaultFont(fontFor(kind));
    text->setDocumentMargin(0);
    text->setDefaultStyleSheet(
        "table { border-collapse: collapse; } th, td { padding: 2px 4px; } p { margin: 0; white-space: pre-wrap; } "
        "th { border-bottom: 1px solid black; } td { border-bottom: 1px solid #e4e4e4; }");
    text->setHtml(html);
    text->setTextWidth(writer.width());
    return {.height = text->size().height(), .paint = [text](QPainter& painter) {
                QAbstractTextDocumentLayout::PaintContext context;
                context.palette.setColor(QPalette::Text, Qt::black);
                text->documentLayout()->draw(&painter, context);
            }};
}

void addBoxes(std::vector<Box>& boxes, const ReportPart& part, QPdfWriter& writer)
{
    const std::size_t first = boxes.size();
    if (part.sheet) {
        const QSizeF size = part.sheet->millimetres() * dotsPerMillimetre;
        const QRectF target(QPointF((writer.width() - size.width()) / 2, 0), size);
        boxes.push_back({.height = size.height(),
                         .paint = [sheet = part.sheet, target](QPainter& painter) { sheet->paint(painter, target); },
                         .gapAbove = 5});
    }
    for (const TextTable& piece : part.kind == Kind::Table ? piecesOf(part.table) : std::vector<TextTable>()) {
        boxes.push_back(textBox(toHtml(piece), part.kind, writer));
    }
    if (boxes.size() > first) {
        boxes.back().staysWithNext = !part.text.isEmpty();
    }
    for (const QString& line : part.text.split('\n', Qt::SkipEmptyParts)) {
        Box box = textBox("<p>" + line.toHtmlEscaped() + "</p>", part.kind, writer);
        box.staysWithNext = part.kind < Kind::Paragraph;
        if (boxes.size() > first) {
            box.gapAbove = part.kind == Kind::Code ? 0 : 1.5;
        } else {
            box.gapAbove = part.kind == Kind::Heading ? 7 : 2;
        }
        boxes.push_back(std::move(box));
    }
}

} // namespace

QByteArray reportAsPdf(const std::vector<ReportPart>& parts)
{
    constexpr double side = (210 - reportWidth) / 2;
    // A text's layout starts timers, which complain on a thread that has never had an event loop.
    const QEventLoop unused;
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    QPdfWriter writer(&buffer);
    writer.setCreator("Oddscope " ODDSCOPE_VERSION);
    writer.setTitle(parts.front().text);
    writer.setResolution(dotsPerInch);
    writer.setPageLayout(
        {QPageSize(QPageSize::A4), QPageLayout::Portrait, {side, 18, side, 12}, QPageLayout::Millimeter});
    std::vector<Box> boxes;
    for (const ReportPart& part : parts) {
        if (part.sheet && (&part - 1)->kind == Kind::Paragraph) {
            boxes.back().staysWithNext = true;
        }
        if (part.kind != Kind::Sound) {
            addBoxes(boxes, part, writer);
        }
    }

    QPainter painter(&writer);
    painter.setFont(fontFor(Kind::Figure));
    const double bottom = writer.height() - (8 * dotsPerMillimetre);
    double top = 0;
    int page = 0;
    for (std::size_t index = 0; index < boxes.size(); ++index) {
        double needed = 0;
        for (std::size_t last = index; last < boxes.size() && (last == index || boxes[last - 1].staysWithNext);
             ++last) {
            needed += (boxes[last].gapAbove * dotsPerMillimetre) + boxes[last].height;
        }
        if (page == 0 || top + (needed > bottom ? boxes[index].height : needed) > bottom) {
            if (page++ > 0) {
                writer.newPage();
            }
            painter.drawText(QRect(0, 0, writer.width(), writer.height()), Qt::AlignHCenter | Qt::AlignBottom,
                             QString::number(page));
            top = 0;
        } else {
            top += boxes[index].gapAbove * dotsPerMillimetre;
        }
        painter.save();
        painter.translate(0, top);
        boxes[index].paint(painter);
        painter.restore();
        top += boxes[index].height;
    }
    painter.end();
    return buffer.data();
}

} // namespace oddscope
