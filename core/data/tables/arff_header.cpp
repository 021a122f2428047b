#include "core/data/tables/arff_header.h"

#include "core/data/failure.h"

#include <QObject>
#include <QRegularExpression>

namespace oddscope {
namespace {

QRegularExpression linePattern(const QString& pattern)
{
    return QRegularExpression("(*ANYCRLF)^[ \\t]*" + pattern,
                              QRegularExpression::CaseInsensitiveOption | QRegularExpression::MultilineOption);
}

} // namespace

bool isArff(const QByteArray& start)
{
    static const QRegularExpression firstLine = linePattern("([^%\\s]\\S*)");
    return firstLine.match(QString::fromUtf8(start)).captured(1).compare("@relation", Qt::CaseInsensitive) == 0;
}

TextLayout takeArffHeader(QByteArray& start)
{
    static const QRegularExpression dataLine = linePattern("@data\\b.*");
    static const QRegularExpression attribute = linePattern(R"(@attribute\s+('[^']*'|"[^"]*"|[^\s{]+)\s*(\{|\w+))");
    static const QRegularExpression comment = linePattern("%.*");
    static const QRegularExpression sparseRow = linePattern("\\{");
    static const QRegularExpression inLine("[^\r\n]");
    const QString text = QString::fromUtf8(start);
    const qsizetype end = dataLine.match(text).capturedEnd();
    if (end < 0) {
        fail(QObject::tr("has no @data line in its first megabytes."));
    }
    TextLayout layout;
    QString declarations = text.left(end);
    for (const QRegularExpressionMatch& match : attribute.globalMatch(declarations)) {
        const QString type = match.captured(2).toLower();
        if (type == "relational") {
            fail(QObject::tr("has the relational attribute %1, which is a table of its own.").arg(match.captured(1)));
        }
        layout.headings.push_back({.name = match.captured(1), .isCategorical = type == "{"});
        layout.cells.push_back({.areText = type == "string" || type == "date"});
    }
    const QString rows = text.mid(end).remove(comment);
    if (layout.headings.empty() || rows.contains(sparseRow)) {
        fail(layout.headings.empty() ? QObject::tr("declares no attribute.")
                                     : QObject::tr("is sparse ARFF. Save it in the usual, dense form."));
    }
    start = (declarations.remove(inLine) + rows).toUtf8();
    layout.dialect.quote = rows.count('"') > rows.count('\'') ? '"' : '\'';
    layout.dialect.separator = findSeparator(start, layout.dialect.quote);
    return layout;
}

} // namespace oddscope
