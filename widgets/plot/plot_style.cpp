#include "widgets/plot/plot_style.h"

#include <QFontInfo>
#include <QGuiApplication>
#include <QPolygonF>
#include <QTransform>

#include <algorithm>
#include <array>

#include "widgets/theme/theme.h"

namespace oddscope {

Lettering Lettering::forFiles(const QString& family)
{
    // Large, since a font's size and metrics come in whole pixels.
    constexpr int pixels = 64;
    QFont font(QFontInfo(QFont(family)).family());
    font.setPixelSize(pixels);
    font.setHintingPreference(QFont::PreferNoHinting);
    // Shaping puts in glyphs that a PDF reader cannot turn back into text.
    font.setStyleStrategy(static_cast<QFont::StyleStrategy>(QFont::PreferNoShaping | QFont::NoSubpixelAntialias));
    return Lettering(font, unitsPerEm / pixels);
}

Lettering Lettering::bold() const
{
    QFont font = m_font;
    font.setBold(true);
    return Lettering(font, m_scale);
}

QString Lettering::elided(const QString& text, double width) const
{
    return m_metrics.elidedText(printable(text), Qt::ElideMiddle, (width + 1) / m_scale);
}

void Lettering::draw(QPainter& painter, QPointF anchor, Qt::Alignment side, const QString& text, const QColor& colour,
                     double degrees) const
{
    if (text.isEmpty()) {
        return;
    }
    const auto shareOf = [side](Qt::AlignmentFlag start, Qt::AlignmentFlag end) {
        return side.testFlag(start) ? 0 : 0.5 + (side.testFlag(end) ? 0.5 : 0);
    };
    painter.save();
    painter.translate(anchor);
    painter.rotate(degrees);
    painter.translate(-shareOf(Qt::AlignLeft, Qt::AlignRight) * widthOf(text),
                      -shareOf(Qt::AlignTop, Qt::AlignBottom) * height());
    painter.scale(m_scale, m_scale);
    painter.setFont(m_font);
    painter.setPen(colour);
    painter.drawText(QPointF(0, m_metrics.ascent()), printable(text));
    painter.restore();
}

QString Lettering::printable(QString text)
{
    std::ranges::replace_if(
        text, [](QChar each) { return each.category() == QChar::Other_Control || each.isNonCharacter(); }, QChar(' '));
    return text;
}

PlotStyle PlotStyle::ofScreen(double pixelRatio)
{
    QFont small = QGuiApplication::font();
    small.setPointSizeF(small.pointSizeF() * 0.85);
    const Theme& colours = theme();
    return {.lettering = Lettering(small),
            .background = colours.surface,
            .text = colours.text,
            .labels = colours.muted,
            .axes = colours.outline,
            .grid = colours.border,
            .pixelRatio = pixelRatio};
}

PlotStyle PlotStyle::forFiles(const QString& family, double pixelRatio, bool readsInGrey)
{
    return {.lettering = Lettering::forFiles(family),
            .background = Qt::white,
            .text = Qt::black,
            .labels = Qt::black,
            .axes = 0x404040,
            .grid = 0xe4e4e4,
            .pixelRatio = pixelRatio,
            .isForFile = true,
            .readsInGrey = readsInGrey};
}

std::size_t PlotStyle::rankOf(const Figure& figure, QRgb colour)
{
    QList<QRgb> colours;
    for (const Figure::Series& series : figure.series) {
        if (!series.name.isEmpty() && !colours.contains(series.colour.rgb())) {
            colours << series.colour.rgb();
        }
    }
    return std::max<qsizetype>(0, colours.indexOf(colour));
}

QPen PlotStyle::penOf(const Figure& figure, const Figure::Series& series) const
{
    using Line = Figure::Series::Line;
    static const std::array<QList<double>, 7> patterns{
        {{}, {5, 2.5}, {0.5, 2.2}, {6, 2.5, 0.5, 2.5}, {10, 3}, {6, 2.5, 0.5, 2, 0.5, 2.5}, {2, 2.5, 2, 6}}};
    const double bold = isForFile ? 2 : 2.6;
    QPen pen(series.colour, series.line == Line::Bold ? bold : 1.4,
             series.line == Line::Dashed ? Qt::DashLine : Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin);
    if (readsInGrey) {
        const std::size_t rank = rankOf(figure, series.colour.rgb());
        // Dashes mean something of their own, so such a line is told apart by being thin.
        if (series.line == Line::Dashed) {
            pen.setWidthF(0.7);
        } else if (rank % patterns.size() > 0) {
            pen.setDashPattern(patterns.at(rank % patterns.size()));
        }
    }
    return pen;
}

QPainterPath PlotStyle::shapeOf(const Figure& figure, QRgb colour, Role role) const
{
    static const std::array<QPolygonF, 7> outlines{
        QPolygonF({{-1.2, 0}, {0, 1.2}, {1.2, 0}, {0, -1.2}}),
        QPolygonF(QRectF(-0.75, -0.75, 1.5, 1.5)),
        QPolygonF({{0, -1.1}, {1.05, 0.75}, {-1.05, 0.75}}),
        QPolygonF({{0, 1.1}, {1.05, -0.75}, {-1.05, -0.75}}),
        QPolygonF(
            {{0, -1.3}, {0.35, -0.35}, {1.3, 0}, {0.35, 0.35}, {0, 1.3}, {-0.35, 0.35}, {-1.3, 0}, {-0.35, -0.35}}),
        QPolygonF({{-1.1, 0}, {0.75, 1.05}, {0.75, -1.05}}),
        QPolygonF({{-1, -1}, {0, -0.45}, {1, -1}, {0.45, 0}, {1, 1}, {0, 0.45}, {-1, 1}, {-0.45, 0}})};
    // Without dots, the points of series have their shapes everywhere.
    const std::size_t rank = readsInGrey || figure.dots.empty() ? rankOf(figure, colour) % outlines.size() : 0;
    QPainterPath path;
    if (role != Role::Novel && rank == 0) {
        path.addEllipse(QPointF(), 0.85, 0.85);
    } else {
        path.addPolygon(outlines.at(role == Role::Novel ? 0 : rank));
        path.closeSubpath();
    }
    return path;
}

ColourScale PlotStyle::scaleFor(const ColourScale& scale) const
{
    return readsInGrey ? scale.fromDarkToLight() : scale;
}

void fillShape(QPainter& painter, const QPainterPath& shape, QPointF centre, double radius, const QColor& colour)
{
    painter.fillPath(QTransform(radius, 0, 0, radius, centre.x(), centre.y()).map(shape), colour);
}

} // namespace oddscope
